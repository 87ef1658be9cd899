"""A veiled passage leaves no word anywhere."""

import pytest

from solo_engine.view.updates import History
from tests.support.game import SORTIE, Game, solo

SPIDERS = {"prose": "Spiders pour out.", "facts": [{"subject": "Spiders", "text": "They are everywhere."}]}


def traces(game, server):
    server.script.clear()
    before = len(server.requests)
    resumed = Game.resume(game.path)
    resumed.send("/ask So?", "/why", "/look", "/highlights")
    texts = [game.stored().decode("latin-1"), solo("export").stdout, resumed.text, str(resumed.last)]
    return [text for text in (*texts, *server.prompts[before:]) if "pider" in text]


def test_the_next_scene_goes_back_to_the_tables_words(server):
    game = Game.start("open-dunes", seed=4)
    offline = Game.start("open-dunes", seed=4, offline=True)
    server.will(SPIDERS | {"scene": {"text": "A spider farm.", "approaches": ["Milk a spider"]}})
    assert "spider farm" in game.pick("a clue")["text"]
    assert game.send("/veil")["choices"] == offline.pick("a clue")["choices"]
    offline.path.unlink()
    assert traces(game, server) == []


@pytest.mark.parametrize("start", [Game.start, lambda: Game.start(SORTIE)])
def test_a_foe_that_the_move_named_loses_its_name(server, start):
    game = start()
    server.will(SPIDERS)
    game.send("/fight Spider queen")
    while game.state.pending:
        game.send("n")
    assert "Stranger" in game.send("/veil", "/look")["text"]
    assert traces(game, server) == []


def test_the_typed_line_goes_however_many_questions_followed(server):
    game = Game.start(heroes=["zahra", "borun", "odo"], seed=2)
    game.send("/fight", "/dice own")
    while game.state.pending:
        game.send("1", "/dice own")
    first = game.last["turn"]
    game.send("I stab the spiders", "roll")
    while game.state.pending:
        game.send("n" if game.state.pending.question.topic != "die" else "5")
    game.send("/veil")
    assert game.last["turn"] > first + 1
    assert traces(game, server) == []


def test_the_arrow_keys_forget_it():
    game = Game.start()
    game.send("/inspire", "I bribe the spiders", "no", "I bribe him with spiders", "roll", "n")
    assert [each.typed for each in game.session.send("/veil") if isinstance(each, History)] == [["/inspire"]]


def test_a_second_veil_says_that_it_erases_nothing(server):
    game = Game.start()
    server.will("A heron falls.", SPIDERS)
    game.send("/ask So?", "/ask And?", "/veil")
    assert "veiled already" in game.send("/veil")["error"]
    assert "A heron falls." in solo("export").stdout


def test_the_overruled_mark_stays():
    game = Game.start()
    game.send("/dice own", "/check brawn lore easy: I ride the spider", "roll", 8, "/veil")
    export = solo("export").stdout
    assert ("(overruled)" in export, "spider" in export) == (True, False)
