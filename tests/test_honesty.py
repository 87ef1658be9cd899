"""Wording changes no die, a bet hides no risk, and the narrator is told all of a result."""

from pathlib import Path

import pytest

from solo_engine.story.phrases import as_aim
from tests.support.game import Game, scenario, solo


def faces(turn):
    return next(event["faces"] for event in turn["events"] if "faces" in event)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(("listed", "typed"), [("Read the notices", "I rummage for clues"), ("Vault", "I bribe him")])
def test_a_listed_way_and_other_words_roll_the_same_faces(seed, listed, typed):
    game = Game.start(seed=seed)
    picked = faces(game.pick(listed))
    assert faces(game.send("/undo", typed, "roll")) == picked


def test_a_bet_names_all_that_it_risks():
    way = "{try: Chant, roll: weirdness + ritualism vs hard, near_miss: {debt: true}, critical_failure: {hurt: true}}"
    game = Game.start(scenario(f"a: {{text: A., approaches: [{way}], then: {{end: won}}}}"))
    assert game.labels.splitlines()[0].endswith("risks Doom +1, a debt, exhaustion")


def test_a_critical_that_would_end_the_adventure_is_no_surprise():
    way = "{try: Leap, roll: brawn + athletics vs hard, critical_failure: {end: lost}}"
    game = Game.start(scenario(f"a: {{text: A., approaches: [{way}], then: {{end: won}}}}"))
    assert "risks Doom +1, the adventure, at worst" in game.labels


@pytest.mark.parametrize(
    ("stake", "risked", "paid"),
    [
        ("item", "Risks Case of forged seals.", "Lost by Zahra: Case of forged seals."),
        ("route", "Risks another way closing (Vault the bar).", "A way closes: Vault the bar."),
        ("condition", "Risks a condition (shaken).", "Zahra: shaken"),
    ],
)
def test_a_stake_is_named_and_then_paid(stake, risked, paid):
    game = Game.start()
    assert risked in game.send("/dice own", f"/check brawn lore {stake}")["text"]
    assert paid in game.send("roll", 2)["text"]


def test_a_models_wording_stays_out_of_the_state(server):
    scene = {"text": "It turns.", "approaches": ["Sing to the miller's geese"] * 4}
    server.otherwise = lambda _: {"prose": "So.", "scene": scene}
    narrated, offline = (Game.start("open-dna", seed=3, offline=offline) for offline in (False, True))
    assert narrated.pick("a clue")["state"] == offline.pick("a clue")["state"]
    assert narrated.roll("%", 1, 5)["state"] == offline.roll("%", 1, 5)["state"]
    assert any(site.failed for site in offline.state.sites.values())


def test_the_narrator_is_told_an_outcome_whatever_its_words(server):
    way = "{try: Run, roll: brawn + athletics vs easy, success: {bonus: a re-roll of fate, gain: bones}}"
    Game.start(
        scenario(f"a: {{text: A., approaches: [{way}], then: {{end: won}}}}", "items: {bones: {name: Oracle bones}}")
    ).roll("Run", 8)
    assert all(words in server.prompts[-1].partition("# Task")[2] for words in ("a re-roll of fate", "Oracle bones"))


def test_subjects_to_avoid_add_up_and_are_all_sent(server, monkeypatch):
    subjects = "пауки, утопление, пытки, насилие над детьми, жестокость к животным, самоубийство, рабство, иглы, голод"
    monkeypatch.setenv("SOLO_AVOID", subjects)
    Game.start().send("/style avoid drowning", "/style avoid Drowning, fire", "/ask So?")
    assert f"depict: {subjects}, Drowning, fire\n" in server.prompts[-1]


def test_the_player_is_told_of_any_subject_that_is_not_sent(server):
    game = Game.start()
    warning = game.send("/style avoid " + ", ".join(f"thing {n}" for n in range(150)))["text"].partition("! ")[2]
    game.send("/ask So?")
    assert all(
        (f"thing {n}," in warning + ",") != (f"thing {n}," in server.prompts[-1].replace("\n", ",")) for n in range(149)
    )
    assert "thing 149" in Game.resume(game.path).text


@pytest.mark.parametrize(
    ("name", "move"),
    [
        ("林婆婆", "我去找林婆婆问路"),
        ("ハル", "ハルに道を聞く"),
        ("민수", "민수에게 길을 묻는다"),
        ("Мария", "Я иду к Марии"),
        ("Павел", "ищу павла"),
        ("Pekka", "Kysyn Pekalta tietä"),
        ("דוד", "אני הולך לדוד"),
    ],
)
def test_a_name_is_recalled_in_any_form(server, name, move):
    game = Game.start()
    server.will({"prose": "So.", "facts": [{"subject": name, "text": "Keeps bees."}]})
    game.send("/ask So?", move)
    assert f"{name}: Keeps bees." in server.prompts[-1]


@pytest.mark.parametrize(("name", "typed"), [("Éloïse", "éloïse"), ("Will", "Will"), ("Мария", "мария")])
def test_a_subject_is_found_and_forgotten_as_it_is_typed(name, typed):
    game = Game.start()
    assert "keeps bees" in game.send(f"/fact {name}: keeps bees", f"/recall {typed}")["text"]
    assert "Forgotten" in game.send(f"/forget {typed}")["text"]


@pytest.mark.parametrize(
    ("goal", "aim"),
    [
        ("I want to pay back everyone", "pay back everyone"),
        ("To find my sister.", "find their sister"),
        ("My goal is to prove that I am right", "prove that they are right"),
        ("I want revenge", "get revenge"),
        ("see the sea", "see the sea"),
    ],
)
def test_a_goal_reads_on_from_to(goal, aim):
    assert as_aim(goal) == aim


def test_an_unknown_placeholder_fails_validate_and_still_plays():
    path = scenario("a: {text: A., then: {end: won}}")
    Path(path).write_text(Path(path).read_text().replace("Won.", "'So long, {hero}.'"))
    done = solo("validate", path)
    assert (done.returncode, "Nothing fills {hero}" in done.stderr) == (1, True)
    assert Game.start(path).play_out()["ending"]
