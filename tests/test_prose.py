import re
from collections import Counter
from itertools import cycle
from pathlib import Path
from random import Random

import pytest

from solo_engine.games import GAMES
from solo_engine.games.dunes.rules.powers import POWERS, Branch
from solo_engine.storage.prose_tables import prose_tables
from solo_engine.storage.scenarios import load
from solo_engine.story.phrases import PLACEHOLDER
from solo_engine.view.writing import line_id
from tests.support.game import Game, scenario, solo

AUTHORED = ("the-last-water", "the-walking-city", "night-deposit", "ferry-at-low-tide", "the-last-bell")
NAMES = {"who", "whose", "onlooker", "thing", "other", "goal", "actor", "actors", "you", "your", "foe", "foes"}
TRIES = ("I climb the wall", "I sneak past", "I talk my way out", "I pick the lock", "I shove it", "I cast a spell")
IDLE = (
    *("talk to Hadda", "ask Hadda about dragons", "ask Mossop about the moon", "talk to Mossop", "talk to Borun"),
    *("look at the sky", "look at the clouds", "listen", "take the chock", "drop the chock", "I wave", "wait"),
    *("look at the ground", "I sing"),
)


def written(turn):
    return [event["text"] for event in turn["events"] if event["type"] == "written"]


def tried(game, words, *faces):
    game.send("/dice own", words)
    return game.send("roll", *faces)


def is_from(table, text, rules="dunes"):
    patterns = (".+".join(map(re.escape, PLACEHOLDER.split(line)[::2])) for line in prose_tables(rules).lines[table])
    return any(re.search(pattern, text) for pattern in patterns)


def wall(obstacle="", rules="dunes", people=""):
    roll, hard = ("brawn + athletics vs 6", "normal") if rules == "dunes" else ("standard", "standard")
    path = scenario(
        f"""
        a:
          text: A wall.
          people: [{people}]
          obstacle: {{goal: Get over the wall, difficulty: {hard}, {obstacle}}}
          approaches: [{{try: Recite the password, roll: {roll}}}]
          then: b
          revisit: The wall again.
        b: {{text: A field., exits: [{{try: Go home, success: {{end: won}}}}]}}
        """,
        "people: {ada: {name: Ada}}" + ("\nparty: [{name: Vesna, tier: basic}]" if rules == "dna" else ""),
        rules,
    )
    Path(path).write_text(Path(path).read_text("utf-8").replace("format: 1", "format: 2"), "utf-8")
    return path


def many_walls(rules):
    """One wall after another, with a Doom that eases whenever it fills."""
    path = Path(wall(rules=rules))
    head, scene, tail = re.split(r"(?m)^  [ab]:", path.read_text("utf-8"))
    walls = "".join(f"  w{n}:{scene.replace('then: b', f'then: w{n + 1}')}" for n in range(120))
    path.write_text(f"{head.replace('{end: lost}', '{untick: [doom, doom]}')}{walls}  w120:{tail}", "utf-8")
    return str(path)


@pytest.mark.parametrize("rules", GAMES)
def test_every_line_is_a_whole_sentence_with_known_names_and_is_written_once(rules):
    lines = [line for table in prose_tables(rules).lines.values() for line in table]
    assert [line for line in lines if not re.fullmatch(r'["{A-Z].*[.?!]"?', line)] == []
    assert {name.lower() for line in lines for name in PLACEHOLDER.findall(line)} <= NAMES
    assert [line for line, times in Counter(lines).items() if times > 1] == []


@pytest.mark.parametrize("rules", GAMES)
def test_every_kind_of_try_has_lines_for_any_scene(rules):
    tables = prose_tables(rules)
    assert {action for actions in tables.by_traits.values() for action in actions} <= set(tables.actions)
    for table in (f"{action}.{went}" for action in tables.actions for went in ("won", "lost")):
        assert any(not PLACEHOLDER.search(line) for line in tables.lines[table]), table


@pytest.mark.parametrize(
    ("words", "face", "tables"),
    [
        ("I climb it", 7, ("climb.won", "obstacle.won")),
        ("I try climbing it", 2, ("climb.lost", "obstacle.lost")),
        ("I smash it", 4, ("smash.lost", "degree.near_miss")),
        ("I sneak round", 8, ("sneak.won", "degree.strong")),
    ],
)
def test_a_try_is_told_by_its_kind_and_its_degree(words, face, tables):
    (text,) = written(tried(Game.start(wall()), words, face))
    assert all(is_from(table, text) for table in tables), text


def test_an_obstacle_words_its_own_results():
    game = Game.start(wall("passed: The wall is behind you., held: The wall stands."))
    assert written(tried(game, "I smash it", 2))[0].endswith("The wall stands.")
    assert written(tried(game, "I sneak round", 8))[0].endswith("The wall is behind you.")


def test_an_undo_or_a_resume_gives_the_same_words():
    game = Game.start(wall())
    first = written(game.send("look at the sky", "I sing"))
    assert first == written(game.send("/undo", "I sing"))
    game.send("/undo")
    assert first == written(Game.resume(game.path).send("I sing")) != []


def recurring(game, read):
    tables = prose_tables(game.inner.game.rules.id).lines
    table_of = {line_id(line): name for name, lines in tables.items() for line in lines}
    return [table_of.get(line, "an author's") for line, times in Counter(read).items() if times > 1]


def read_in(game, moves, next_line):
    """The ids of the written lines in this many moves, or up to the story's end."""
    read = []
    for _ in range(2 * moves):
        if game.last["turn"] >= moves or game.state.over:
            break
        turn = game.send("roll" if game.bet else "1" if game.state.pending else next_line(game))
        read += [line for event in turn["events"] if event["type"] == "written" for line in event["lines"]]
    return read


def test_no_line_recurs_in_200_moves_of_talking_looking_and_handling():
    game, lines = Game.start("the-last-water", companions=["borun"]), cycle(IDLE)
    read = read_in(game, 200, lambda _: next(lines))
    assert len(read) > 190
    assert recurring(game, read) == []


@pytest.mark.parametrize("rules", GAMES)
def test_no_line_recurs_in_200_moves_of_tries_and_fights(rules):
    game, random = Game.start(many_walls(rules)), Random(1)

    def next_line(game):
        if game.state.fight:
            return "1"
        return random.choices((*TRIES, "/fight Bandit", "look at the sky", "I sit", "1"), (*[2] * 6, 2, 10, 4, 20))[0]

    read = read_in(game, 200, next_line)
    assert game.last["turn"] == 200
    assert len(read) > 120
    assert recurring(game, read) == []


def test_someone_says_each_thing_once_and_a_companion_remarks_on_the_scene():
    game = Game.start("the-last-water", companions=["borun"])
    for who in ("Mossop", "Borun"):
        answers = [game.send(f"talk to {who}")["text"].splitlines()[0] for _ in range(6)]
        assert len(set(answers)) == 6
    remarks = [line.replace("{name}", "Borun") for lines in game.inner.game.scene.remarks.values() for line in lines]
    assert answers[0] in remarks


@pytest.mark.parametrize(("faces", "attitude"), [((9, 9), "friendly"), ((1, 1), "wary")])
def test_a_witness_remembers_a_critical(faces, attitude):
    game = Game.start(wall(people="ada"))
    told = " ".join(written(tried(game, "I climb it", *faces)))
    assert is_from("critical_success.body" if faces[0] == 9 else "critical_failure.body", told)
    assert Game.resume(game.path).world["people"]["Ada"]["attitude"] == attitude


def test_with_no_witness_the_place_keeps_the_marks_of_a_critical():
    game = Game.start(wall())
    tried(game, "I climb it", 9, 9)
    assert is_from("back.triumph", game.send("go back")["text"])
    assert "how well it went" in game.send("look at the marks")["text"]


def test_a_critical_in_a_battle_leaves_its_marks_too():
    game = Game.start(wall(rules="dna"))
    game.send("/fight Bandit", "/dice own", "1", 97, 6)
    game.send("/dice game", *(["/auto"] if game.state.fight else []))
    assert "how well it went" in Game.resume(game.path).send("look at the marks")["text"]


@pytest.mark.parametrize(("words", "table"), [("I climb it", "Tactical.body"), ("I pick the lock", "Tactical.hands")])
def test_a_chart_entry_is_worded_for_the_action(words, table):
    game = Game.start(wall(rules="dna", people="ada"))
    assert is_from(table, tried(game, words, 97, 6)["text"], "dna")
    assert game.world["people"]["Ada"]["attitude"] == "friendly"


@pytest.mark.parametrize(
    ("rules", "result", "tables"),
    [
        ("dunes", "critical_failure", ("lock.lost", "critical_failure.hands")),
        ("dunes", "success", ("lock.won",)),
        ("dna", "clean", ("lock.won", "Clean.hands")),
    ],
)
def test_describe_gives_a_passage_with_no_model(rules, result, tables):
    text = " ".join(solo("describe", rules, "pick the vault", "--result", result).stdout.split())
    assert all(is_from(table, text, rules) for table in tables)


def test_terse_shows_results_alone_and_still_answers_a_look():
    game = Game.start(wall())
    game.send("/style length terse")
    turn = tried(game, "I smash it", 2)
    assert "FAILURE" in turn["text"]
    assert written(turn)[0] not in turn["text"]
    assert is_from("look", game.send("look at the sky")["text"])


def test_a_narrator_is_not_told_the_written_lines_and_narration_off_shows_them(server):
    server.otherwise = lambda _: {"prose": "The model tells it."}
    game = Game.start(wall())
    turn = tried(game, "/check brawn athletics: I smash it", 2)
    assert "The model tells it." in turn["text"]
    assert written(turn)[0] not in turn["text"] + " ".join(server.prompts)
    game.send("/undo", "/narration off")
    assert written(turn)[0] in tried(game, "/check brawn athletics: I smash it", 2)["text"]


def test_an_export_tells_typed_moves_and_every_round_outside_the_dice():
    game = Game.start(wall(), seed=2)
    told = written(tried(game, "I smash it", 2))
    game.send("/dice game", "/fight Bandit")
    while game.state.fight:
        lines = written(game.send("1"))
        told += lines
        assert lines or game.state.pending or not game.state.fight
    story = re.sub(r"(?m)^> \[!note\].*\n(?:>.*\n)*|\\", "", solo("export", "game").stdout)
    assert "d9" not in story
    assert len(told) > 3
    assert [text for text in told if text not in story] == []


@pytest.mark.parametrize("name", AUTHORED)
def test_an_authored_scenario_has_its_own_words_for_every_scene(name):
    story = load(name)
    assert all(person.says and person.knows for person in story.people.values())
    for key, scene in (each for part in story.parts for each in part.scenes.items()):
        assert scene.details and scene.remarks, key
        assert not scene.obstacle or (scene.obstacle.passed and scene.obstacle.held), key
        rolled = [way for _, way in scene.listed() if way.roll]
        assert not rolled or any(way.critical_success and way.critical_failure for way in rolled), key


@pytest.mark.parametrize(
    ("name", "told"), [("Salt louse", "the salt louse"), ("Ropeman", "the ropeman"), ("Grendel", "Grendel")]
)
def test_a_kind_of_foe_gets_its_article(name, told):
    fight = f"{{foes: [{{name: {name}, hits: 4, danger: 2, rank: boss}}], lost: {{end: lost}}}}"
    game = Game.start(scenario(f"a: {{text: Two ropemen wait., fight: {fight}, then: {{end: won}}}}"))
    text = " ".join(line for _ in range(3) for line in written(game.send("1")))
    assert re.findall(rf"(?i)(?:the )?{name}", text)
    assert {found.lower() for found in re.findall(rf"(?i)(?:the )?{name}", text)} == {told.lower()}


def test_a_power_has_its_usual_line_and_others_for_later():
    tables = prose_tables("dunes").lines
    assert all(tables[f"{kind}.{branch}"] for branch in Branch for kind in ("power", "blows.power"))
    game = Game.start(wall("kinds: guard"))
    assert written(game.pick("Master of Disguise")) == [POWERS[Branch.SPY].line]
