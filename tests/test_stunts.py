"""Fights as they are played: edges, stunts, terms, powers, prose and the menu, in both games."""

import re
from itertools import takewhile

import pytest

from solo_engine import games
from solo_engine.core.errors import Refused
from solo_engine.story.stunts import StuntMove, stunt_options, vet_stunt, written_for
from solo_engine.view.bets import bet_card
from tests.support.game import Game, scenario

THINGS = """[
  {name: the chain, aka: counterweight, try: Cut the chain, does: wound, text: It comes down on him.},
  {name: the brazier, does: stun}]"""


def dunes(foes="[{name: Ogre, rank: boss, hits: 4, danger: 1}]", keys="", before="", companions=(), hero="zahra"):
    fight = f"{{foes: {foes}, things: {THINGS}, lost: {{tick: [doom, doom], hurt: true}}, {keys}}}"
    scenes = f"""
s: {{text: S., approaches: [{{try: Enter, success: {{{before}}}}}], then: a}}
a: {{text: A., details: [{{name: loose sand, text: Fine.}}], fight: {fight}, then: b}}
b: {{text: B., approaches: [{{try: End, success: {{end: won}}}}]}}"""
    return Game.start(scenario(scenes), [hero], companions, seed=4)


def entered(game):
    game.pick("Enter")
    while game.state.pending:
        game.send("n")
    return game


def roll(game, move, face):
    """Roll this face, and then a 7 for every other die, and spend nothing."""
    text = game.roll(move, face)["text"]
    while game.state.pending:
        text += game.send(7 if game.state.asks_for_a_die else "n")["text"]
    return text


def row(game, words):
    return next(each for each in game.last["choices"] if words in each["label"])


def vetted(game, effect, **more):
    return vet_stunt(game.inner.game, StuntMove(intent="I try it", effect=effect, **more))


def test_an_edge_counts_on_the_first_action_and_a_condition_until_a_success():
    game = entered(dunes(before="bonus: groundwork"))
    assert row(game, "Attack")["label"] == "Attack Ogre · 56% · groundwork +1"
    roll(game, "Attack", 2)
    assert "44%" in row(game, "Attack")["label"]
    game = entered(dunes(before="condition: limping"))
    roll(game, "Impose", 2)
    assert "limping −1" in game.labels
    roll(game, "Impose", 8)
    assert "limping" not in game.labels


def test_a_thing_is_listed_is_a_step_easier_and_serves_once():
    game = entered(dunes())
    assert "Cut the chain (1 Hit to Ogre) · 78% · if it fails, Ogre strikes back at once" in game.labels
    numbers = {each["label"].split()[0]: each["input"] for each in game.last["choices"]}
    assert "It comes down on him." in roll(game, "Cut the chain", 5)
    assert game.state.fight.fighters[1].hits == 3
    assert "chain" not in game.labels
    assert {each["label"].split()[0]: each["input"] for each in game.last["choices"]} == numbers
    assert "There is no choice 2" in game.send("2")["error"]
    with pytest.raises(Refused, match="worked once"):
        vetted(game, "wound", using="loose sand")
    with pytest.raises(Refused, match="used once"):
        vetted(game, "stun", using="counterweight")


def test_a_stunts_card_names_its_win_and_its_loss():
    game = entered(dunes())
    options = stunt_options(game.inner.game)
    assert options.effects["disarm"] == ("Ogre",)
    assert "loose sand" in [each.name for each in options.usable]
    card = bet_card(game.inner.game, games.voice("dunes"), "", vetted(game, "disarm", target="the ogre"))
    assert card.lines[1].text == "56%. Win: Ogre attacks at −1 from now on. Lose: Ogre has +1 on their next action."


@pytest.mark.parametrize(
    ("effect", "more", "reason"),
    [
        ("stun", {"target": "dragon"}, "no fighter called 'dragon'"),
        ("stun", {"using": "cannon"}, "no thing here called 'cannon'"),
        ("wound", {}, "Only an attack can finish Ogre"),
        ("scatter", {}, "nothing here"),
        ("stun", {"target": "Zahra"}, "cannot stun Zahra"),
        ("kill", {}, "no effect called"),
    ],
)
def test_a_stunt_is_refused_with_a_reason(effect, more, reason):
    game = entered(dunes("[{name: Ogre, rank: boss, hits: 1, danger: 0}]"))
    assert "Master of Disguise" not in game.labels
    with pytest.raises(Refused, match=reason):
        vetted(game, effect, **more)


def test_yielding_is_a_gentler_loss():
    game = entered(dunes())
    assert "YOU YIELD" in game.pick("Yield")["text"]
    assert (game.doom, game.hero.hits, game.state.scene) == (1, 3, "b")


def test_a_parley_waits_for_weaker_foes_and_ends_in_a_deal():
    game = entered(dunes("[{name: Ogre, rank: boss, hits: 3, danger: 0}]"))
    assert "33%" in row(game, "Parley")["label"]
    assert "until they are weaker" in roll(game, "Parley", 2)
    roll(game, "Cut the chain", 5)
    assert "56%" in row(game, "Parley")["label"]
    assert "DEAL" in roll(game, "Parley", 6)
    assert (game.state.scene, game.state.debts, game.state.clocks["progress"]) == ("b", 1, 1)


@pytest.mark.parametrize(("tags", "keys"), [("mindless", ""), ("vile", "won: {end: won}"), ("vile", "no_parley: No.")])
def test_mindless_and_final_foes_take_no_parley(tags, keys):
    game = entered(dunes(f"[{{name: Ogre, rank: boss, tags: [{tags}]}}]", keys))
    assert ("Parley" in game.labels, "No parley: " in game.text) == (False, True)


def test_a_power_must_suit_its_foe_and_a_companions_can_be_ordered():
    game = entered(dunes("[{name: Ogre, rank: boss, hits: 9, danger: 7, tags: [blind]}]", companions=["borun"]))
    assert "Master of Disguise" not in game.labels
    before = game.state.fight
    game.pick("Order Borun to use Mighty Heave on Ogre")
    assert (game.state.fight.fighters[2].hits, game.state.fight.actor) == (before.fighters[2].hits - 1, 0)
    assert "Borun attacks" not in roll(game, "Impose", 2)


def test_a_power_leaves_what_the_book_says():
    game = entered(dunes("[{name: Thug, count: 2}]", hero="bard"))
    game.pick("Ballad of Renown")
    assert [each.name for each in game.state.circumstances] == ["the song is on every lip"]


def test_each_round_is_told_and_a_critical_comes_before_the_enemys_turn():
    game = entered(dunes("[{name: Ogre, rank: boss, hits: 9, danger: 0, shows: It favours one knee.}]"))
    game.roll("Impose", 9, 9)
    text = game.text + game.send(8)["text"]
    assert text.index("** Critical success **") < text.index("Ogre attacks")
    rounds = []
    for _ in range(3):
        seen = game.last["turn"]
        roll(game, "Attack", 2)
        pages = takewhile(lambda page, seen=seen: page.number > seen, game.inner.save.pages_back(game.last["turn"]))
        rounds.append([line.text for page in pages for line in page.story])
    assert [len(lines) for lines in rounds] == [2, 2, 2]
    assert len({line for lines in rounds for line in lines}) == 6


def test_i_is_the_players_hero_who_may_always_roll():
    ways = "[{try: Lift the bar, roll: brawn + athletics vs normal}, {try: Sneak, roll: finesse + stealth vs normal}]"
    gate = f"a: {{text: A., obstacle: {{goal: In, difficulty: normal}}, approaches: {ways}, then: {{end: won}}}}"
    game = Game.start(scenario(gate), ["zahra"], ["borun"])
    roll(game, "Sneak", 2)
    assert game.state.last_roller == "Zahra"
    game.send("I lift the bar")
    assert game.bet.actor == 0


EXAMPLE = """
s: {text: S., approaches: [{try: Enter}], then: a}
a:
  text: A.
  fight:
    foes:
      - {name: Captain, rank: boss, hits: 4, danger: 2, moves: [{name: Rally, does: rally, sudden: true}]}
      - {name: Bandit, count: 3}
    lost: Oh.
  then: {end: won}
"""


def test_the_example_round_of_7_7():
    game = Game.start(scenario(EXAMPLE), ["warrior", "adept", "bard"], seed=352)
    warrior, adept, bard = (hero.name for hero in game.state.party)
    game.send(f"/row {adept} back", f"/row {bard} back", "/dice own")
    order = re.search(r"Turn order: (.*)", game.pick("Enter")["text"])[1]
    assert re.split(r" \d+,? ?", order)[:-1] == [warrior, "Bandit A", adept, bard, "Captain", "Bandit B", "Bandit C"]
    assert "Bandit A is Defeated" in game.roll("Attack Bandit A", 6)["text"]
    assert "against 8" in game.roll("Impose on Captain", 7)["text"]
    text = game.roll(f"Support {warrior}", 5, 1, 1)["text"]
    assert all(words in text for words in ("against 6", "Captain: Rally!", "Bandit B has +1", "Bandit C has +1"))
    fight = game.state.fight
    assert [hero.row for hero in fight.fighters[:3]] == ["front", "back", "back"]
    assert (fight.fighters[3].imposed, fight.fighters[0].supported, fight.round) == (False, True, 2)
    assert f"Bandit B attacks {warrior}" in text


def dna(foes="[{name: Chief, tier: skilled, leader: true}]", keys="", party="{name: Ann, tier: skilled}", before=""):
    scenes = f"""
s: {{text: S., approaches: [{{try: Enter, success: {{{before}}}}}], then: a}}
a: {{text: A., fight: {{foes: {foes}, things: {THINGS}, lost: Oh., {keys}}}, then: b}}
b: {{text: B., approaches: [{{try: End, roll: standard}}], then: {{end: won}}}}"""
    return entered(Game.start(scenario(scenes, f"party: [{party}]\nitems: {{bomb: {{name: Bomb}}}}", "dna")))


def test_an_edge_and_a_thing_count_in_a_battle():
    game = dna(before="condition: entangled")
    assert "Hard" in row(game, "Attack")["label"]
    assert "It comes down on him." in game.roll("Cut the chain", 50)["text"]
    assert (game.state.fight.pieces[1].unit.left, game.state.circumstances) == (2, ())


def test_tier_adds_harm_and_spare_harm_passes_on():
    game = dna(str([{"name": f"Clerk {n}", "tier": "puny"} for n in "ABCD"]), party="{name: Ann, tier: legendary}")
    game.roll("Attack Clerk A", 40)
    assert [piece.unit.left for piece in game.state.fight.pieces[1:]] == [0, 0, 0, 1]
    assert row(game, "Attack Clerk D")["input"] == "4"


def test_from_two_tiers_below_only_a_critical_harms():
    game = dna("[{name: Tank, tier: legendary, ticks: doom}]")
    assert "can hardly harm it" in row(game, "Attack")["label"]
    assert "not enough to harm Tank" in game.roll("Attack", 80)["text"]


@pytest.mark.parametrize(("faces", "kept"), [((50,), 0), ((95, 1), 1)])
def test_an_objective_uses_up_its_item_unless_it_is_clean(faces, kept):
    game = dna(keys="objectives: [{name: Throw it, does: blast, uses: bomb}]", before="gain: bomb")
    game.roll("Throw it", *faces)
    assert len(game.hero.items) == kept
    assert "Throw it" not in dna(keys="objectives: [{name: Throw it, uses: bomb}]").labels


def test_a_split_squad_reunites_on_a_success():
    game = dna("[{name: Radio, tier: basic, count: 9, ticks: doom}]", party="{name: Orks, tier: basic, count: 5}")
    game.roll("Attack", 15)
    assert game.hero.split
    game.roll("Attack", 60)
    assert not game.hero.split


def test_a_lost_battle_leaves_you_battered_and_yielding_does_not():
    game = dna("[{name: Tank, tier: legendary, leader: true}]")
    game.roll("Attack", 50)
    assert (game.state.scene, "battered: harder" in game.labels) == ("b", True)
    game = dna()
    game.pick("Yield")
    assert (game.state.scene, game.hero.battered) == ("b", False)


def test_a_companion_unit_acts_for_itself():
    game = dna(party="{name: Ann, tier: skilled}, {name: Pim, tier: basic, leader: true, companion: true}")
    assert "Pim: " in game.roll("Use the brazier", 50, 50)["text"]
    assert game.state.fight.queue[0] == 0


def test_a_companion_unit_uses_up_no_gear():
    party = "{name: Ann, tier: skilled}, {name: Pim, tier: basic, leader: true, companion: true}"
    foes = str([{"name": f"Radio {n}", "tier": "basic", "count": 9, "ticks": "doom"} for n in "AB"])
    game = dna(foes, "objectives: [{name: Throw it, does: blast, uses: bomb}]", party, "gain: bomb")
    assert "Pim: attack" in game.roll("Use the brazier", 50, 50)["text"]
    assert "Throw it" in game.labels


def test_a_thing_is_aimed_where_its_author_meant():
    scenes = """a: {text: A., then: {end: won}, fight: {foes: [{name: Guard, tier: basic}, {name: Crew, tier: basic}],
      lost: Oh.,
      things: [{name: the winch, does: stun, on: Crew, text: The crew duck.}]}}"""
    game = Game.start(scenario(scenes, "party: [{name: Ann, tier: skilled}]", "dna"))
    meant, other = vetted(game, "stun", using="winch"), vetted(game, "stun", using="winch", target="guard")
    assert meant.target == "Crew"
    assert [written_for(game.inner.game, stunt) for stunt in (meant, other)] == ["The crew duck.", ""]


@pytest.mark.parametrize(
    ("keys", "line", "answer"),
    [
        ("manoeuvres: [{name: Shout, does: stun, words: [noise, scream]}]", "I scream at him", "Try: Shout"),
        ("manoeuvres: [{name: Look him in the eye, does: stun}]", "I look him in the eye", "Try: Look him"),
        ("reach: {name: Roll the star, words: [shaft]}", "I shove it towards the shaft", "Advance: Roll the star"),
        ("social: true", "I tell him that Sedge deserves to live", "Argue with Ogre"),
        ("", "Borun, use your power on him", "Order Borun to use Mighty Heave on Ogre"),
        ("", "can we talk about this?", "Parley"),
        ("", "stamp on the ogre", "Attack Ogre"),
    ],
)
def test_a_line_finds_the_action_that_it_means(keys, line, answer):
    assert answer in entered(dunes(keys=keys, companions=["borun"])).send(line)["text"]


@pytest.mark.parametrize(("traits", "warning"), [("", "2 Hits to Zahra with no roll"), ("twice", "Defeats Zahra")])
def test_the_warning_of_a_crush_says_what_it_would_do(traits, warning):
    ogre = f"{{name: Ogre, rank: boss, hits: 9, danger: 0, traits: [{traits}], moves: [{{name: Stamp, does: crush}}]}}"
    game = entered(dunes(f"[{ogre}]"))
    text = game.last["text"]
    while not game.state.fight.fighters[1].intent:
        text = roll(game, "Attack", 5)
    assert f"Next from Ogre, Stamp: {warning}" in text
