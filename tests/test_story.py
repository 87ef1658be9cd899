"""Scenes, tokens, powers, items, magic and parties, played through a session."""

from dataclasses import replace
from pathlib import Path

import pytest

from solo_engine.games.dunes.rules.items import BOOK_ITEMS
from solo_engine.games.dunes.rules.powers import POWERS
from solo_engine.games.dunes.rules.ready_made import READY_MADE
from tests.support.game import Game, scenario


def gate(obstacle="kinds: [guard]", scene="", extra=""):
    return scenario(
        f"""
        gate:
          text: A gate.
          secret: It is not locked.
          {scene}
          obstacle: {{goal: Pass, difficulty: hard, {obstacle}}}
          approaches:
            - {{try: Climb, roll: brawn + athletics vs hard, strong: Easily., failure: {{set: seen, tick: doom}}}}
            - {{try: Chant, roll: weirdness + ritualism vs normal}}
            - {{try: Recall, roll: brains + lore vs normal, hindered_by: seen}}
          asides:
            - {{try: Scry, roll: weirdness + ritualism vs easy, failure: Nothing.}}
            - {{try: Track, roll: weirdness + survival vs easy, failure: Nothing.}}
          exits:
            - {{try: Wander, go: lane}}
          then: yard
        lane: {{text: A lane., then: gate}}
        yard:
          text: A yard.
          obstacle: {{goal: Cross, difficulty: normal}}
          approaches: [{{try: Run, roll: brawn + athletics vs easy}}]
          then: {{end: won}}
        """,
        extra,
    )


def holding(*items, **changes):
    return [replace(READY_MADE[0], items=tuple(BOOK_ITEMS[item] for item in items), **changes)]


def test_success_earns_progress_and_moves_on():
    game = Game.start(gate())
    game.roll("Climb", 8)
    assert (game.state.scene, game.state.clocks) == ("yard", {"progress": 1})


def test_failure_raises_doom_closes_the_way_and_colours_the_rest():
    game = Game.start(gate())
    game.roll("Climb", 2)
    assert game.doom == 1
    assert "Climb" not in game.labels
    assert "seen −1" in game.labels
    assert "has been tried here" in game.send("I haul myself over")["error"]


def test_a_failure_in_the_players_own_words_closes_the_listed_way_with_those_traits():
    game = Game.start()
    game.send("/dice own", "/check finesse athletics: hop over it", "", 2)
    assert ("Vault" in game.labels, "Sneak" in game.labels) == (False, True)


def test_that_failure_spares_a_way_that_was_not_yet_listed():
    game = Game.start(
        scenario("""
        a:
          text: A.
          obstacle: {goal: Get in, difficulty: hard}
          approaches: [{try: Use the key, if: key, roll: brains + craft vs easy}]
          asides: [{try: Lift the mat, success: {set: key}}]
          then: {end: won}""")
    )
    game.send("/dice own", "/check brains craft", "", 2)
    game.pick("Lift the mat")
    assert "Use the key" in game.labels


def test_a_foes_tell_is_told_once_and_then_the_move_is_named():
    foe = "{name: Ox, count: 1, hits: 9, danger: 0, moves: [{name: Bellow, does: roar, tell: It fills its lungs.}]}"
    game = Game.start(scenario(f"a: {{text: A., fight: {{foes: [{foe}], hold: 4, lost: Lost.}}, then: {{end: won}}}}"))
    told = game.text
    while game.state.fight:
        told += (game.send("n") if game.state.pending else game.pick("Defend"))["text"]
    assert (told.count("gets ready: It fills its lungs."), told.count("gets ready: Bellow.")) == (1, 1)


def test_a_near_miss_is_the_failure_without_its_doom():
    game = Game.start(gate())
    game.roll("Climb", 6)
    assert (game.doom, game.state.flags) == (0, ("seen",))


@pytest.mark.parametrize(("die", "asked"), [(6, False), (7, True), (8, False)])
def test_a_token_is_offered_only_when_it_would_help(die, asked):
    game = Game.start(gate())
    game.roll("Climb", die)
    assert bool(game.state.pending) == asked


@pytest.mark.parametrize(
    ("answer", "tokens", "scene"), [("Y", 1, "yard"), ("1", 1, "yard"), ("no", 2, "gate"), ("", 2, "gate")]
)
def test_answering_the_token_question(answer, tokens, scene):
    game = Game.start(gate())
    game.roll("Climb", 7, answer)
    assert (game.hero.tokens, game.state.scene) == (tokens, scene)


def test_the_last_resort_leaves_no_dead_end():
    game = Game.start(gate())
    game.roll("Climb", 6)
    game.roll("Chant", 4)
    game.roll("Recall", 4)
    game.pick("slow way")
    assert (game.state.scene, game.state.clocks.get("progress")) == ("yard", None)


def test_a_full_clock_overtakes_the_story():
    game = Game.start(scenario("a: {text: A., approaches: [{try: Wait, success: {tick: [doom, doom]}}], then: a}"))
    assert "which fills it" in game.send("1")["text"]
    assert game.send("1")["ending"] == {"won": False, "id": "lost"}


def test_a_fight_with_nobody_in_it_is_won():
    fight = "{foes: [{name: Guard, if: debt}], lost: Oh.}"
    assert Game.start(scenario(f"a: {{text: A., fight: {fight}, then: {{end: won}}}}")).last["ending"]["won"]


def test_clocks_that_fill_each_other_come_to_rest():
    path = Path(scenario("a: {text: {tick: day}, then: {end: won}}"))
    clocks = (
        "  day: {size: 1, full: {untick: day, tick: night}}\n  night: {size: 1, full: {untick: night, tick: day}}\n"
    )
    path.write_text(path.read_text().replace("scenes:", clocks + "scenes:"))
    assert Game.start(str(path)).state.clocks == {"day": 1, "night": 0}


def test_of_two_items_with_one_name_the_roller_loses_theirs():
    game = Game.start(gate(), ["zahra", "zahra"])
    game.send("/dice own", "/check brains craft hard item", "Zahra II", "", 2)
    assert [len(hero.items) for hero in game.state.party] == [1, 0]


def test_looking_shows_the_scene_as_it_was_entered():
    game = Game.start(
        scenario("a: {text: [{unless: met, text: New., set: met}, {if: met, text: Again.}], then: {end: won}}")
    )
    assert "A\nNew.\n\n" in game.send("/look")["text"]


def test_a_bad_face_cannot_be_burnt_on_an_aside_or_by_leaving():
    def face_after(*detour):
        game = Game.start(gate(), seed=3)
        for words in detour:
            game.pick(words)
            if game.state.pending:
                game.send("n")
        return next(event["faces"] for event in game.pick("Climb")["events"] if "faces" in event)

    assert face_after() == face_after("Track") == face_after("Wander", "Go on")


@pytest.mark.parametrize("branch", POWERS)
def test_every_power_clears_each_kind_that_it_answers_once(branch):
    for kind in POWERS[branch].answers:
        game = Game.start(gate(f"kinds: [{kind}]"), party=holding(branch=branch))
        game.pick(POWERS[branch].name)
        assert (game.state.scene, game.hero.power_ready, game.state.draws) == ("yard", False, {})
        assert ("It is not locked." in game.text) == (POWERS[branch].reveals or branch == "smuggler")


@pytest.mark.parametrize(
    ("branch", "kinds"), [("spy", "guard, intimate"), ("killer", "guard, wary"), ("bushi", "guard")]
)
def test_powers_keep_their_limits(branch, kinds):
    assert POWERS[branch].name not in Game.start(gate(f"kinds: [{kinds}]"), [branch]).labels


def test_a_major_obstacle_is_only_two_steps_easier():
    game = Game.start(gate("kinds: [price], major: true"), ["smuggler"])
    game.pick("Underworld Contact")
    assert (game.state.scene, game.state.debts) == ("gate", 1)
    assert "vs Easy 4" in game.last["choices"][0]["label"]


@pytest.mark.parametrize(("obstacle", "scene"), [("major: true", "yard"), ("final: true", "gate")])
def test_at_prominence_five_a_power_clears_all_but_the_final_foe(obstacle, scene):
    game = Game.start(gate(f"kinds: [guard], {obstacle}"), party=holding(prominence=5))
    game.send("1", "1")
    game.pick("Master of Disguise")
    assert game.state.scene == scene


def test_a_power_of_knowledge_reveals_any_secret():
    game = Game.start(gate(), ["scholar"])
    assert "It is not locked." in game.pick("Instant Recall")["text"]
    assert game.state.scene == "gate"


def test_magic_rewards_a_strong_success_and_resists_a_second_use():
    game = Game.start(gate())
    game.roll("Scry", 8)
    assert game.hero.rerolls == ("magic's favour",)
    assert "magic again −1" in game.labels


@pytest.mark.parametrize(("faces", "doom", "condition"), [([2], 0, "exhausted by magic"), ([1, 1], 1, "rattled")])
def test_failed_magic_has_a_cost(faces, doom, condition):
    game = Game.start(gate())
    game.roll("Scry", *faces)
    assert (game.doom, [each.name for each in game.state.circumstances]) == (doom, [condition])


def test_bonus_tokens_have_a_cap():
    game = Game.start(scenario("a: {text: {token: true}, approaches: [{try: Again, go: a}], then: {end: won}}"))
    game.send("1", "1", "1")
    assert game.hero.tokens == 4


@pytest.mark.parametrize(("tags", "modifier"), [("", "+0"), ("tags: sand", "+1")])
def test_deserts_answer_gives_one_and_only_near_sand(tags, modifier):
    assert f"Weirdness + Survival {modifier}" in Game.start(gate(scene=tags), party=holding("deserts_answer")).labels


def test_item_bonuses_do_not_stack():
    game = Game.start(gate(scene="tags: sand"), party=holding("amulet", "deserts_answer"))
    assert "Weirdness + Ritualism +1" in game.labels


@pytest.mark.parametrize(
    ("item", "kind", "spent"),
    [("flying_cloak", "height", True), ("spirit_ring", "spirit", False), ("beacon_of_embers", "illusion", False)],
)
def test_items_with_narrative_effects(item, kind, spent):
    game = Game.start(gate(f"kinds: [{kind}]"), party=holding(item))
    game.pick(BOOK_ITEMS[item].name)
    assert (game.state.scene, game.hero.items[0].spent) == ("yard", spent)


def test_the_orb_rerolls_only_weirdness():
    game = Game.start(gate(), party=holding("calming_orb"))
    game.roll("Climb", 2)
    assert not game.state.pending
    game.roll("Chant", 2, "y", 7)
    assert game.state.scene == "yard"


def test_a_curse_bites_on_a_hard_failure():
    game = Game.start(gate(), party=holding("dream_idol"))
    game.roll("Climb", 2)
    assert "nightmares −1" in game.labels


def test_items_are_handed_over():
    game = Game.start(gate(), ["zahra", "odo"])
    game.send("/give forged SEALS to odo")
    assert [[item.name for item in hero.items] for hero in game.state.party] == [
        [],
        ["Brass listening rod", "Case of forged seals"],
    ]


def test_the_best_suited_is_suggested_and_nobody_rolls_twice_running():
    game = Game.start(gate(), ["zahra", "borun"])
    assert "Borun" in game.last["choices"][0]["label"]
    game.send("/dice own", "1 zahra", 2)
    assert game.state.last_roller == "Zahra"
    assert "nobody rolls twice running" in game.send("1 Zahra")["error"]


def test_a_party_needs_one_more_success_for_each_hero_beyond_two():
    game = Game.start(gate(), ["zahra", "borun", "senn"])
    game.roll("Climb", 8)
    assert game.state.scene == "gate"
    game.roll("Climb", 8)
    assert game.roll("Run", 8)["ending"]["won"]


@pytest.mark.parametrize(
    ("stake", "paid"),
    [
        ("doom", lambda game: game.doom == 1),
        ("item", lambda game: not game.hero.items),
        ("condition", lambda game: "shaken −1" in game.labels),
        ("debt", lambda game: game.roll("Climb", 2) and game.doom == 2),
        ("attitude", lambda game: "soured −1" in game.labels),
        ("route", lambda game: "Climb" not in game.labels),
        ("fight", lambda game: game.state.fight),
    ],
)
def test_every_stake_costs_something(stake, paid):
    game = Game.start(gate())
    game.send("/dice own", f"/check brains craft hard {stake}", "", 2)
    assert paid(game)


def test_a_lost_fight_leads_on_and_hits_refill():
    game = Game.start(
        scenario("""
        pit:
          text: A pit.
          fight: {foes: [{name: Ogre, hits: 40, danger: 7, count: 1}], lost: {tick: doom, go: cell}}
          then: {end: won}
        cell: {text: A cell., then: {end: won}}
        """)
    )
    while game.state.scene == "pit":
        game.send("n" if game.state.pending else "/auto")
    assert (game.state.scene, game.doom, game.hero.hits) == ("cell", 1, 3)


def test_auto_stops_at_a_last_hit_and_a_way_out_is_offered():
    pit = "pit: {text: A., fight: {foes: [{name: Ogre, hits: 40, danger: 7, count: 1}], lost: {tick: doom}}, then: b}"
    game = Game.start(scenario(pit + "\nb: {text: B., then: {end: won}}"), party=holding(tokens=0))
    while game.hero.hits > 1:
        game.send("n" if game.state.pending else "/auto")
    game.pick("Way out")
    assert (game.state.scene, game.doom, game.state.debts) == ("b", 0, 1)


def test_a_social_showdown_uses_other_words():
    game = Game.start(
        scenario("a: {text: A., fight: {social: true, foes: [{name: Aunt}], lost: Oh.}, then: {end: won}}")
    )
    assert "Argue with Aunt A" in game.labels
    assert "Zahra presses Aunt A" in game.send("1")["text"]


def test_the_oracle_and_the_spark_keep_off_the_games_dice():
    game = Game.start(gate())
    answers = {game.send("/ask sure Is it day?")["events"][0]["answer"].partition(",")[0] for _ in range(40)}
    assert answers == {"yes", "no"}
    assert "A spark" in game.send("/inspire")["text"]
    assert list(game.state.draws["gate"]) == ["oracle"]
