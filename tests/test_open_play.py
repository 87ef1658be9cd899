"""Open campaigns: the premise, the region, clues, days, people, endings and what comes next."""

import re
from random import Random

import pytest

from benchmarks import open_play
from solo_engine.session.lobby import Lobby, NewGame
from solo_engine.storage.scenarios import load
from solo_engine.story.premise import read_premise
from solo_engine.tools.bots import sensible
from tests.support.game import FIXTURES, ROOT, Game
from tests.support.rulings import act, change, wager

MAREN = "Find my sister Maren"
TABLES = str(FIXTURES / "tables.1.yaml")


def start(premise=MAREN, seed=1, scenario="open-dunes", **how):
    return Game.start(scenario, premise=premise, seed=seed, offline=True, **how)


def sensibly(game, until, most=300):
    """Plays until the test holds, and returns all that was printed."""
    random, texts = Random(1), [game.text]
    while not until(game):
        assert len(texts) < most
        command = sensible(game.inner.game, random)
        line = next((each.row.input for each in game.inner.options() if each.command == command), "/auto")
        texts.append(game.send(line)["text"])
    return "\n".join(texts)


def ended(game):
    return game.state.ending


def pass_a_day(game):
    game.send("I sleep")
    return game.send("yes") if game.bet else game.last


def region(game):
    return game.state.campaign.region


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (MAREN, {"shape": "find", "sought": "Maren", "sought_is": "person", "aim": "find your sister Maren"}),
        ("FIND MY SISTER MAREN", {"shape": "find", "sought": "Maren"}),
        ("Win the royal baking contest", {"shape": "win", "sought": "the royal baking contest", "rival": ""}),
        ("Steal the rain back from the prince who bought it", {"sought": "the rain", "rival": "the prince"}),
        (
            "Rescue Amara from the Glass Tower before Lord Vex weds her",
            {"place": "the Glass Tower", "rival": "Lord Vex"},
        ),
        ("A keeper smuggles letters across a border", {"shape": "deliver", "aim": "smuggle letters across a border"}),
        ("My brother Idris has been kidnapped by bandits", {"sought": "Idris", "rival": "the chief of the bandits"}),
        ("I want to get revenge on Captain Holt", {"shape": "defeat", "sought": "Captain Holt"}),
        ("Build a school in Kesh with Rukh", {"shape": "build", "place": "Kesh", "friend": "Rukh"}),
        ("Find out who killed the mayor", {"shape": "solve", "sought": "the killing of the mayor"}),
        ("Learn who poisoned my old partner Eddie Marsh", {"sought": "the poisoning of Eddie Marsh", "friend": ""}),
        ("Find out why the bees left", {"shape": "solve", "sought": "the mystery"}),
        ("Get Peanut a proper job", {"shape": "other", "aim": "get Peanut a proper job"}),
        ("Take the Crown back from Hakim", {"shape": "steal", "sought": "the Crown", "rival": "Hakim"}),
        ("Get Lale back", {"shape": "rescue", "sought": "Lale"}),
        ("Bury my father Tom at sea", {"friend": ""}),
        ("Win back the bakery from the tax collector Grubb", {"rival": "Grubb"}),
        ("Save my daughter from the cult", {"shape": "rescue", "rival": "the chief of the cult"}),
        ("f\u0131nd my sister", {"shape": "other"}),
        ("Find Iş\u0131k before İ leave", {"sought": "Iş\u0131k", "deadline": "İ leave"}),
        ("Find out who k\u0131lled Tom", {"sought": "the mystery"}),
        ("妹を探す", {"shape": "other", "aim": "see this through"}),
    ],
)
def test_a_premise_is_read(text, expected):
    assert expected.items() <= vars(read_premise(text)).items()


def test_the_premises_names_are_in_the_world_and_decide_the_ending():
    game = start("Rescue Amara from the Glass Tower before Lord Vex weds her", seed=7)
    assert {"Amara", "Lord Vex"} <= game.world["people"].keys()
    assert game.world["places"]["the Glass Tower"]["exits"] == []
    story = sensibly(game, ended)
    assert game.state.ending == "won"
    assert "You bring Amara out" in story
    assert game.world["people"]["Amara"]["at"] == game.world["places"]["the Glass Tower"]["id"]


def test_two_premises_on_one_seed_are_two_games():
    one, other = start(), start("Win the royal baking contest")
    assert one.world["places"].keys() != other.world["places"].keys()
    assert "which caravan Maren went with" in one.text
    assert "wins every year" in other.text


class Answers:
    def __init__(self, *answers):
        self.answers, self.asked = list(answers), []

    def ask_text(self, question, default="", longest=200):
        self.asked.append(question)
        return self.answers.pop(0) or default


def test_a_terminal_asks_for_what_the_premise_lacks_and_a_pipe_takes_the_defaults():
    def begun(asker):
        lobby = Lobby(offline=True)
        return Game(
            lobby, lobby.start(NewGame("open-dna", party=load("open-dna").party, seed=2, premise="Rescue"), asker)
        )

    assert begun(Answers("", "", "")).last["state"] == begun(None).last["state"]
    asker = Answers("my aunt Bo", "mr grice", "tam")
    assert {"Bo", "Mr Grice", "Tam"} <= begun(asker).world["people"].keys()
    assert len(asker.asked) == 3


def test_the_premise_picks_the_setting_unless_one_is_named():
    assert "The setting is The Borderland" in start("Smuggle a deserter over the border").text
    assert "The setting is The Dry Sea" in start("Find the lost camels", scenario="open-dna").text
    assert "The setting is The Dry Sea" in start("Smuggle a deserter over the border", packs=["desert"]).text


def test_another_pack_adds_its_people_and_places_to_the_setting(tmp_path):
    pack = tmp_path / "mine.yaml"
    pack.write_text(
        "{format: 1, pack: Mine, people: [{name: Oona, text: a tinker}], places: [{name: the Tin Mine}]}", "utf-8"
    )
    game = start(packs=[str(pack)])
    assert "The setting is The Dry Sea" in game.text
    assert "the Tin Mine" in game.world["places"]
    assert "Oona" in game.world["people"]


@pytest.mark.parametrize("seed", range(6))
def test_a_region_has_loops_and_havens(seed):
    game = start(seed=seed)
    places = game.last["world"]["places"]
    assert 8 <= len(places) < 12  # the lair is yet to be found
    assert sum(len(place["exits"]) for place in places) // 2 > len(places)
    assert len(region(game).havens) >= len(places) // 3
    drawn = game.send("/map")["text"]
    assert len(re.findall(r"\[[^]]+\]", drawn)) >= 2
    assert "──" in drawn
    assert max(map(len, drawn.partition("\nMap")[0].splitlines())) <= 80


def test_winning_never_moves_the_hero_and_a_place_is_found_as_it_was_left():
    game = start()
    home = game.last["world"]["here"]
    game.pick("· a clue")
    there = game.last["world"]["here"]
    sensibly(game, lambda game: game.state.clocks.get("progress"))
    assert game.last["world"]["here"] == there
    names = {place["id"]: name for name, place in game.world["places"].items()}
    for place in (home, there):
        game.send(f"let's head back to {names[place]}")
        game.send(*["yes"] * bool(game.bet), "/look")
        assert game.last["world"]["here"] == place
    assert not game.session.board().task


def test_going_back_is_to_where_you_came_from_and_home_is_home():
    game = start()
    home = game.last["world"]["here"]
    far = game.pick("knows a clue")["world"]["here"]
    for line, place in (("I go back", home), ("I go back", far), ("go home", home)):
        game.send(line)
        assert game.send(*["yes"] * bool(game.bet), "/look")["world"]["here"] == place
    assert "home already" in game.send("I go home")["text"]


def test_a_clue_can_be_had_from_its_person_instead():
    game = start()
    game.pick("knows a clue")
    assert "a salt caravan that carried no salt" in game.roll("Ask ", 8)["text"]
    assert game.state.clocks["progress"] == 1


def test_someone_who_has_refused_is_not_asked_again_and_the_place_remains():
    game = start()
    game.pick("knows a clue")
    game.roll("Ask ", 2)
    while game.state.pending:
        game.send("n")
    assert "Ask " not in game.labels
    assert "· a clue" in game.labels


def test_the_plan_can_be_spoiled():
    game = start()
    game.pick("the plan can be spoiled")
    assert "You have spoiled" in game.roll("spoils the plan", 8)["text"]
    pass_a_day(game)
    assert (game.state.day, game.doom, region(game).closed) == (3, 0, "")


def test_the_rival_moves_on_the_day_shown_after_a_yes_and_changes_the_map():
    game = start()
    assert "moves in 2 days" in game.text
    pass_a_day(game)
    assert "moves first: Doom +1" in game.send("I sleep")["text"]
    assert game.doom == 0
    game.send("yes")
    assert (game.state.day, game.doom) == (3, 1)
    assert "Closed by the rival" in game.send("/map")["text"]


def test_full_doom_leaves_one_try_and_losing_by_delay_takes_a_yes():
    game = start()
    while not region(game).last_day:
        pass_a_day(game)
    assert not game.state.ending
    assert "the end of the trail" in game.labels
    while "loses the adventure" not in game.send("I sleep")["text"]:
        assert not game.state.ending
    assert not game.state.ending
    game.send("yes")
    assert game.state.ending == "lost"


def test_a_promise_kept_makes_a_friend():
    game = start()
    game.pick("knows a clue")
    game.pick("Promise ")
    [errand] = region(game).errands
    thing = next(each for each in game.last["world"]["things"] if each["id"].startswith("errand"))
    game.pick(f"the {thing['name']} ·")
    sensibly(game, lambda game: "Take " in game.labels)
    game.pick("Take ")
    game.pick(f"wants the {thing['name']}")
    game.pick("Give ")
    assert next(each for each in game.last["world"]["people"] if each["id"] == errand.person)["attitude"] == "friendly"


def test_a_vow_gets_leads_and_can_be_the_next_adventure():
    game = start()
    assert "pay off your mother's shop" in game.send("/vow Pay off my mother's shop")["text"]
    game.pick("knows a clue for your vow")
    game.roll("pay off your mother's shop", 8)
    assert game.session.board().clocks["Vow"].value == 1
    game.send("/dice game", "I give up", "yes")
    game.pick("Set out: Pay off")
    sensibly(game, lambda game: not game.state.pending)
    assert game.session.board().goal == "Pay off my mother's shop"


def test_an_authors_flags_outlast_an_adventure(tmp_path):
    written, mine = (ROOT / "scenarios" / "open-dunes.yaml").read_text("utf-8"), tmp_path / "mine.yaml"
    mine.write_text(
        written.replace('- "{rival_text}"', "- set: set out once").replace("if: won_last", "if: set out once"), "utf-8"
    )
    game = start(scenario=str(mine))
    sensibly(game, ended)
    game.pick("Begin the next")
    assert "measuring your footprints" in sensibly(game, lambda game: not game.state.pending)
    assert set(game.state.flags) - {"won_last"} == {"set out once", "premise"}


def test_a_vow_is_kept_by_its_third_clue():
    game = start(scenario="open-dna")
    game.send("/vow Pay off my mother's shop")
    while "Vow" in game.session.board().clocks:
        game.pick("knows a clue for your vow")
        [asking] = [each.row.name for each in game.inner.options() if each.row.name.startswith("Ask ")][-1:]
        game.roll(asking, 66)
    assert "You swore to pay off your mother's shop" in game.text
    assert not game.world["threads"]["Pay off my mother's shop"]["open"]


def test_the_next_goal_may_be_typed_and_the_world_plays_on_after_the_showdown():
    game = start(scenario="open-dna")
    assert game.send("/next Too soon")["error"]
    sensibly(game, ended)
    game.send("Steal the mayor's hat", "yes")
    assert game.session.board().goal == "Steal the mayor's hat"
    sensibly(game, lambda game: game.last["ending"])
    rival, people = game.state.campaign.rival, game.world["people"].keys()
    game = Game.resume(game.path, offline=True)
    assert not game.send("/next Build a bakery")["ending"]
    assert game.state.campaign.rival != rival
    assert people <= game.world["people"].keys()
    assert not next(iter(game.shelf.spines())).over


@pytest.mark.parametrize("scenario", ["open-dunes", "open-dna", TABLES])
def test_a_whole_campaign_leaves_no_braces_and_no_thread_of_its_own_open(scenario):
    game = start("", seed=5, scenario=scenario)
    assert "{" not in sensibly(game, lambda game: game.last["ending"])
    assert [each["name"] for each in game.last["world"]["threads"] if each["open"]] == []


def test_a_format_1_open_save_keeps_its_scene_as_the_first_place_of_a_map(home):
    (home / "saves").mkdir(parents=True)
    (path := home / "saves" / "old.solo").write_bytes((FIXTURES / "saves" / "open-campaign.1.solo").read_bytes())
    game = Game.resume(path, offline=True)
    here = game.last["world"]["here"]
    game.send("roll")
    assert game.last["world"]["here"] == here
    assert len(game.last["world"]["places"]) >= 8
    assert "· a clue" in game.labels


@pytest.mark.parametrize("scenario", open_play.SCENARIOS)
def test_thought_beats_chance_people_recur_and_every_clue_is_in_reach(scenario):
    thought, chance = (open_play.tally(load(scenario), range(6), bot, checking=True) for bot in ("sensible", "random"))
    assert thought["won"] > chance["won"] + 4
    assert thought["reunions"] > thought["later scenes"] / 3


def test_a_clue_that_is_told_with_no_roll_waits_for_a_yes(server):
    game = Game.start("open-dunes", premise=MAREN)
    game.pick("knows a clue")
    [trail] = region(game).trails
    server.will(wager(change("shift", who=trail.holder, by=1)))
    game.send("/dice own", "I flatter them", "roll", 8)
    server.will(act(change("tell", who=trail.holder, topic=trail.topic)))
    assert "Progress +1" in game.send("I ask again")["text"]
    assert not game.state.clocks.get("progress")
    assert game.send("roll")["state"]["clocks"]["progress"] == 1


def test_every_roll_at_a_climax_says_that_it_risks_a_try_and_then_the_adventure():
    game = Game.start("open-dunes", ("zahra",), seed=1, offline=True)
    sensibly(game, lambda game: game.state.scene == region(game).lair.scene)

    def all_risk(what):
        rows = [each.row for each in game.inner.options() if each.row.chance is not None]
        return len(rows) > 1 and all(what in row.detail for row in rows)

    assert all_risk("one of your two tries")
    game.send("/dice own", "/check brains lore hard", "/overrule advantage")
    assert "one of your two tries" in game.text
    assert "one chance left" in game.send("roll", "2")["text"]
    assert all_risk("the adventure")
