"""Open campaigns, read as stories: nothing stale, garbled or contradictory."""

import re

import pytest

from solo_engine.storage.packs import PackFolder
from solo_engine.story.premise import read_premise
from tests.support.game import Game, solo
from tests.test_open_play import ended, pass_a_day, region, sensibly, start

CROWN = "Steal the Glass Crown back from Vizier Hakim before my sister Lale's wedding at Qasr Amun"
SETTINGS = ("desert", "borderland", "noir", "space")
SHIPPED = PackFolder(None)


def walk(game, place):
    return game.send(f"go to {place}")["text"] + (game.send("yes")["text"] if game.bet else "")


def give_up(game):
    text = game.send("/dice game", "I give up", "yes")["text"]
    while game.state.pending:
        text += game.send("1")["text"]
    return text


@pytest.mark.parametrize("reason", ["knows a clue", "· a clue"])
def test_a_models_words_for_a_place_last_until_the_party_leaves(server, reason):
    game = Game.start("open-dunes", premise=CROWN, seed=12)
    server.will({"prose": "You walk.", "scene": {"text": "An inspector shouts."}})
    here = game.pick(reason)["world"]["here"]
    assert "An inspector shouts." in game.send("/look")["text"]
    game = Game.resume(game.path, offline=True)
    place = game.inner.game.world.entities[here]
    walk(game, "Giant's Heel")
    for text in (walk(game, place.name), game.send("/look")["text"]):
        assert (place.text in text, "An inspector shouts." in text) == (True, False)


@pytest.mark.parametrize("named", [True, False])
def test_someone_whom_a_model_has_brought_in_is_not_introduced_again(server, named):
    game = Game.start("open-dunes", premise=CROWN, seed=12)
    holder = game.inner.game.world.entities[region(game).trails[0].holder]
    server.will({"prose": "You walk.", "scene": {"text": f"{holder.name if named else 'A goat'} looks up."}})
    assert (holder.text in game.pick("knows a clue")["text"]) is not named


def test_the_status_line_and_the_threads_agree_on_the_rivals_day():
    game = start(CROWN)
    assert "Day 2   Vizier Hakim moves tomorrow" in pass_a_day(game)["text"]
    assert "(happens on day 3)" in game.send("/threads")["text"]


@pytest.mark.parametrize("name", [*SETTINGS, "common"])
def test_a_question_follows_a_verb_of_knowing_and_nothing_agrees_with_what_is_sought(name):
    pack = SHIPPED.load(name)
    for line in (line for lines in pack.lines.values() for line in lines if "{seek}" in line):
        assert re.search(r"\b(knows?|knowing|learns?|out|ask(ed)?|tell(s|ing)? you) \{seek\}[.,]", line), line
    for clue in (clue for story in (*pack.goals, *pack.quests) for clue in story.clues or ()):
        assert re.fullmatch(r"(wh|how)[^,]+", clue.seek)
    subject = r"(?:\{(?:Sought|Thing)\}|\b(?:and|but|that|how|why|if|when) \{(?:sought|thing)\})"
    assert re.findall(rf"{subject} (?:is|was|has|[a-z]+s)\b", repr(pack)) == []


@pytest.mark.parametrize("setting", SETTINGS)
def test_a_lost_thing_and_a_lost_person_are_two_stories(setting):
    def story(premise):
        game = start(premise, packs=[setting])
        return game.inner.game.scenario.stock.goals[region(game).story]

    assert story("Find Hadil's good pliers").only_for != "person"
    assert story("Find my sister Maren").only_for != "thing"


def promising(**how):
    game = start(**how)
    game.pick("knows a clue")
    game.pick("Promise ")
    [errand] = region(game).errands
    return game, errand


def test_a_promise_outlasts_the_adventure_and_can_be_kept_in_the_next():
    game, errand = promising()
    assert "Given up" not in give_up(game)
    assert game.inner.game.world.entities[errand.person].attitude == "neutral"
    assert "Due on day" in game.send("1", "1")["text"]
    thing = game.inner.game.world.entities[f"errand_{errand.number}"]
    assert f"the {thing.name} ·" in game.labels
    assert region(game).errands == (errand,)


@pytest.mark.parametrize(
    "line", ["no way am I going that far for a lemon", "find your own lemon", "I can't get the lemon"]
)
def test_turning_an_errand_down_promises_nothing(line):
    game = start()
    game.pick("knows a clue")
    assert re.search("Promise .* lemon", game.labels)
    assert "promise" not in game.send(line)["text"].split("\n\n")[0].lower()


def test_an_errand_that_is_taken_on_in_other_words_waits_for_a_yes():
    game = start()
    game.pick("knows a clue")
    game.send("I'll fetch the lemon for you")
    assert game.bet
    assert "A new promise" in game.send("yes")["text"]


def test_a_promise_can_be_the_next_adventure():
    game, errand = promising(scenario="open-dna")
    give_up(game)
    game.pick("Set out: Find the ")
    sensibly(game, ended)
    assert game.state.ending == "won"
    assert game.inner.game.world.entities[f"errand_{errand.number}"].holder == errand.person


def test_the_premises_people_and_occasion_are_met_and_have_their_ending():
    assert vars(read_premise(CROWN)).items() >= {"friend": "Lale", "friend_is": "your sister"}.items()
    game = start(CROWN)
    assert "Lale, your sister, " in game.text
    assert "before your sister Lale's wedding at Qasr Amun" in (text := give_up(game))
    assert "Lale says that you did all" in text


@pytest.mark.parametrize(
    ("premise", "brief"),
    [
        (CROWN, "Steal the Glass Crown back"),
        ("Win the great annual all-comers royal baking contest", "Win the great annual all-comers royal…"),
    ],
)
def test_a_long_goal_is_short_in_the_status_line(premise, brief):
    game = start(premise)
    assert (game.session.board().status[1][-1], game.session.board().goal) == ((brief,), premise)


@pytest.mark.parametrize("lines", [["/next Rescue Spiderella", "1"], ["Rescue Spiderella", "yes", "1", "/threads"]])
def test_a_veil_erases_a_typed_goal(lines):
    game = start()
    give_up(game)
    assert "Spiderella" in game.send(*lines)["text"]
    game.send("/veil")
    assert game.state.ending == "lost"
    assert b"piderella" not in game.stored()
    assert "piderella" not in solo("export").stdout


def test_a_partial_success_at_asking_never_wounds():
    costs = set()
    for seed in range(7):
        game = start(scenario="open-dna", seed=seed)
        game.pick("knows a clue")
        assert "PARTIAL" in game.roll("Ask ", 30)["text"].upper()
        costs |= {each.name for each in game.state.circumstances}
        assert not game.hero.harm
    assert set() < costs <= {"shaken", "flustered", "weary"}


def test_a_fight_that_is_not_won_gives_no_clue():
    game = start(seed=next(seed for seed in range(20) if (it := region(start(seed=seed))).fight == it.sites[1]))
    game.pick("knows a clue")
    game.roll("Ask ", 8)
    game.send("/dice game")
    game.pick("· a clue")
    while game.state.pending:
        game.send("n")
    assert "carried off" in (text := game.send("I surrender", "yes")["text"]) or "The winners" in text
    [trail] = region(game).trails
    assert (trail.found, trail.site != region(game).fight) == (1, True)
    assert "· a clue" in game.labels


@pytest.mark.parametrize("name", SETTINGS[1:])
def test_a_setting_with_no_magic_asks_for_none(name):
    assert "'ritual'" not in repr(SHIPPED.load(name))
    assert "'ritual'" in repr(SHIPPED.load("desert"))


@pytest.mark.parametrize("setting", SETTINGS)
def test_a_rolled_quest_is_one_that_its_rival_would_be_behind(setting):
    game, quests = start("", packs=[setting]), {each.name: each for each in SHIPPED.load(setting).quests}
    for _ in range(2):
        assert game.state.campaign.rival in quests[game.state.campaign.goal].rivals
        give_up(game)
        game.send("1")


def test_the_way_to_a_promised_thing_says_so():
    game, errand = promising()
    thing = game.inner.game.world.entities[f"errand_{errand.number}"]
    game.roll("Ask ", 8)
    game.pick(f"the {thing.name} ·")
    assert f"· for the {thing.name} ·" in game.labels


def test_the_person_of_a_mystery_can_be_asked_about_it():
    game = start(CROWN, seed=12)
    assert "mystery" not in game.pick("· a clue")["text"]
    assert "a description of you?" in game.roll("%", 8)["text"]
    lines = SHIPPED.load("common").lines["evading"]
    assert any(line.partition("says")[0] in game.send("I ask about the description")["text"] for line in lines)


@pytest.mark.parametrize(("sought", "recurs"), [("Amara", True), ("the crew of the Marigold", False)])
def test_one_who_is_rescued_comes_back_but_a_crew_does_not(sought, recurs):
    game = start(f"Rescue {sought}", scenario="open-dna", seed=2)
    sensibly(game, ended)
    assert (game.state.ending, "sought_1" in game.state.campaign.met) == ("won", recurs)


def test_a_walk_that_would_break_a_promise_says_so():
    game, errand = promising()
    assert "your promise" not in game.labels
    while "Due today" not in game.text:
        pass_a_day(game)
    assert f"too late for your promise to {game.inner.game.world.name_of(errand.person)}" in game.labels


def test_a_wait_that_would_fill_doom_says_so():
    game = start()
    while game.doom < 4:
        pass_a_day(game)
    pass_a_day(game)
    assert "moves first: Doom +1 (which fills it)." in game.send("I sleep")["text"]


def test_a_clue_that_costs_the_last_of_doom_is_still_had():
    game = start(scenario="open-dna")
    game.pick("· a clue")
    while game.doom < 5:
        pass_a_day(game)
    assert "Revealed: " in game.pick("costs Doom +1")["text"]
    assert region(game).last_day


def test_going_to_see_someone_is_going_where_they_are():
    game = start(CROWN, seed=12)
    holder = game.inner.game.world.entities[region(game).trails[0].holder]
    assert holder.name in game.send(f"where is {holder.name}?")["text"]
    assert "at the Dyers' Steps" in game.text
    assert game.send(f"let's go see {holder.name}")["world"]["here"] == holder.at


@pytest.mark.parametrize(
    "line",
    ["I get the dyers to sit down and refuse to leave", "I ask Dunya what happened to Lale", "I press Dunya to go on"],
)
def test_a_line_that_names_no_road_and_no_promise_makes_neither(line):
    game = start(CROWN, seed=12)
    here = game.pick("knows a clue")["world"]["here"]
    assert game.send(line)["world"]["here"] == here
    assert not re.search("Go to|romise", game.text.partition("Progress 0")[0])


def test_a_victory_keeps_the_promises_that_were_about_it():
    game = start(CROWN, scenario="open-dna", seed=2)
    game.send("I promise Lale to be back for the wedding", "I promise Lale to mend the roof")
    sensibly(game, ended)
    assert game.state.ending == "won"
    still_open = [name for name, each in game.world["threads"].items() if each["open"]]
    assert ("Mend the roof" in still_open, "Be back for the wedding" in still_open) == (True, False)


def test_a_typed_goal_may_name_the_rival_in_short_or_a_promised_thing():
    game = start(CROWN, scenario="open-dna")
    give_up(game)
    game.send("/next I want to take the Crown back from Hakim")
    assert (game.state.campaign.rival, game.state.campaign.goal) == ("Vizier Hakim", "Take the Crown back from Hakim")
    game, errand = promising(scenario="open-dna")
    give_up(game)
    game.send(f"/next Fetch that {game.inner.game.world.name_of(f'errand_{errand.number}')}")
    assert game.state.campaign.goal.endswith(f"for {game.inner.game.world.name_of(errand.person)}")
