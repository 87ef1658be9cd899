"""Free text: what a model may do, and what the offline Dunemaster makes of it."""

import pytest

from tests.support.game import SORTIE, Game, scenario


def check(**changes):
    return {"kind": "check", "talent": "brains", "proficiency": "craft", "difficulty": "hard", **changes}


def offered(game, server, *rulings, move="I try something new"):
    server.will(*rulings)
    game.send(move)
    return game.bet


def test_the_bet_is_shown_and_nothing_changes_until_it_is_confirmed(server):
    game = Game.start()
    before = game.last["state"]
    offered(game, server, check(reason="the hinge is rusted solid", stake="item"))
    assert "Brains + Craft +0 vs Hard 8" in game.text
    assert "The hinge is rusted solid\n22% (33% with a token). Risks Case of forged seals." in game.text
    assert (game.last["state"], game.last["turn"], game.last["choices"][-1]["input"]) == (before, 0, "roll")
    assert any("faces" in event for event in game.send("")["events"])


def test_a_listed_choice_costs_one_call_free_text_two_and_an_answer_one(server):
    game = Game.start(seed=3)
    server.will({"kind": "act", "prose": "He chews.", "facts": [{"subject": "Mabry", "text": "Likes onions."}]})
    assert game.send("What is he eating?")["text"] == "He chews."
    assert (len(server.requests), game.last["turn"]) == (1, 1)
    game.send("/dice own", "I look at the posters")
    server.requests.clear()
    offered(game, server, {"kind": "choice", "choice": 4})
    game.send("", 8)
    assert len(server.requests) == 2
    game.roll("Vault", 2)
    assert len(server.requests) == 3


@pytest.mark.parametrize(("asked", "given"), [("easy", "hard"), ("HARD", "hard"), ("doomful", "doomful")])
def test_a_new_way_is_at_least_as_hard_as_the_obstacle(server, asked, given):
    assert offered(Game.start(), server, check(difficulty=asked)).roll.difficulty == given


def test_rephrasing_keeps_the_tn_even_across_a_quit(server):
    game = Game.start()
    offered(game, server, check(difficulty="extreme"))
    assert offered(Game.resume(game.path), server, check(), move="pretty please").roll.difficulty == "extreme"


def test_a_held_item_makes_it_one_step_easier_once(server):
    game = Game.start()
    game.send("/dice own")
    assert offered(game, server, check(difficulty="easy", cites="case of forged seals")).roll.difficulty == "normal"
    game.send("", 2)
    again = check(proficiency="lore", difficulty="easy", cites="Case of forged seals")
    offered(game, server, again, again)
    assert "no unused item or fact" in server.prompts[-1]
    assert "broke the rules twice" in game.text


def test_an_established_fact_may_be_cited_and_an_invented_one_may_not(server):
    game = Game.start()
    offered(game, server, check(difficulty="normal", cites="Mabry"), check())
    assert game.bet.roll.difficulty == "hard"
    game.send("/fact Mabry: owes me money")
    assert offered(game, server, check(difficulty="normal", cites="Mabry")).roll.difficulty == "normal"


def test_one_minor_obstacle_an_adventure_may_be_cleared_outright(server):
    scenes = "\n".join(
        f"{name}: {{text: A., obstacle: {{goal: Pass, difficulty: hard, major: {major}}}, then: {then}}}"
        for name, major, then in (("a", "true", "b"), ("b", "false", "c"), ("c", "false", "{end: won}"))
    )
    game = Game.start(scenario(scenes))
    game.send("/fact Key: fits", "/fact Map: is true")
    assert not offered(game, server, check(cites="Key", outright=True)).outright
    game.pick("slow way")
    assert offered(game, server, check(cites="Key", outright=True)).outright
    assert (game.send("")["state"]["scene"], game.state.draws) == ("c", {})
    assert not offered(game, server, check(cites="Map", outright=True)).outright


def test_after_one_failure_doom_is_always_at_stake(server):
    game = Game.start()
    game.roll("Vault", 2)
    assert offered(game, server, check(stake="attitude")).stake == "doom"


def test_only_the_obstacle_earns_progress(server):
    game = Game.start()
    game.send("/dice own")
    offered(game, server, check(aim="advantage", difficulty="easy"))
    game.send("", 8)
    assert (game.state.scene, game.state.clocks) == ("gate", {})
    assert "your groundwork +1" in game.labels


def test_a_refused_ruling_gets_one_repair(server):
    game = Game.start()
    assert offered(game, server, {"kind": "choice", "choice": 99}, check())
    assert "There is no choice 99" in server.prompts[1]
    assert "!" not in game.text


@pytest.mark.parametrize(
    ("move", "roller"), [("I bribe him", "Zahra"), ("Borun bribes him", "Borun"), ("have borun bribe him", "Borun")]
)
def test_a_move_in_your_own_words_is_your_heros_even_twice_running(move, roller):
    game = Game.start(companions=["borun"])
    game.send("/dice own", "2 zahra", 2)
    assert f": {roller}, Swagger" in game.send(move)["text"]
    assert f"{roller}: " in game.send("", 2)["text"]


def test_an_edge_is_won_once_a_scene(server):
    game = Game.start()
    game.send("/dice own", "/check brains lore advantage", "", 8)
    offered(game, server, check(aim="advantage"), {"kind": "act", "prose": "Nothing new."})
    assert ("no further edge" in server.prompts[-1], game.text) == (True, "Nothing new.")


def test_a_secret_keeps_its_authors_tn_and_cannot_be_retried():
    asides = "[{try: Peer, roll: brains + investigation vs 10, success: {reveal: true}}]"
    game = Game.start(scenario(f"a: {{text: A., secret: S., asides: {asides}, then: {{end: won}}}}"))
    assert "Extreme 10" in game.send("rummage in the bins")["text"]
    game.roll("Peer", 2)
    assert "has been tried" in game.send("rummage in the bins")["error"]


def test_in_dna_the_same_words_are_the_same_try(server):
    game = Game.start(SORTIE)
    offered(game, server, {"kind": "check", "difficulty": "impossible"}, move="leap clean over the fence")
    game.send("/inspire")
    easy = {"kind": "check", "difficulty": "easy"}
    assert offered(game, server, easy, move="please leap clean over the fence").roll.difficulty == "impossible"
    assert offered(game, server, easy, move="I crawl through the culvert").roll.difficulty == "hard"
    assert offered(game, server, easy, move="bribe a driver").roll.difficulty == "standard"


def test_the_party_cannot_be_cited_and_a_players_own_fact_is_marked(server):
    game = Game.start()
    game.send("/fact Zahra: always wins", "/fact Key: fits")
    assert offered(game, server, check(cites="zahra", outright=True), check(cites="KEY", outright=True)).cites == "Key"
    assert "(overruled)" in game.send("")["text"]


def test_offline_a_plain_choice_never_becomes_a_risky_roll():
    free = "[{try: Free him now, success: {end: won}}, {try: Free him later, success: {end: won}}]"
    game = Game.start(scenario(f"a: {{text: A., approaches: {free}}}"))
    assert "pick a number" in game.send("I pull off the collar")["text"].lower()
    assert "Do you mean 1 (Free him now) or 2" in game.send("set him free")["text"]


def test_overrule_passes_the_bounds_and_is_marked():
    game = Game.start()
    game.send("I rig the counterweight", "/overrule FINESSE + stealth vs Easy")
    assert "Finesse + Stealth +3 vs Easy 4" in game.text
    assert "(overruled)" in game.send("")["text"]


def test_ideas_are_vetted_listed_last_and_last_one_turn(server):
    game = Game.start()
    ideas = [check(text="Oil the hinge", difficulty="easy"), check(text="Fly", talent="wings"), "nonsense"]
    server.will({"prose": "No.", "ideas": ideas})
    game.roll("Read the notices", 2)
    assert game.last["choices"][-1]["label"].startswith("Oil the hinge · 22% · idea · Brains + Craft +0 vs Hard 8")
    assert "Fly" not in game.labels
    game.roll("Vault", 2)
    assert "Oil" not in game.labels


def test_a_dna_newcomer_is_within_one_tier_of_the_hero(server):
    ruling = {"kind": "check", "difficulty": "easy", "stake": "fight", "about": "A god", "rank": "legendary"}
    game = Game.start(SORTIE)
    assert offered(game, server, ruling).roll.difficulty == "standard"
    assert "a fight with A god (Elite)" in game.text


@pytest.mark.parametrize(
    ("move", "shown"),
    [
        ("I jump over the bar", "That is 1: Vault the bar"),
        ("HIDE among the goats!", "That is 2: Sneak through with the goats"),
        ("use my disguise", "That is 3: Master of Disguise"),
        ("I bribe the clerk", "Get onto the bridge: Swagger + Suggestion +3 vs Hard 8"),
        ("I threaten Mabry", "Brawn + Suggestion"),
        ("cast a spell of sleep", "Weirdness + Ritualism"),
        ("search his desk", "To find what is hidden here: Brains + Investigation"),
        ("look around", "eating an onion"),
        ("I refuse to vault the bar", "Not that, then."),
        ("sneek in with the gaots", "That is 2"),
        ("Who built this?", "/ask"),
        ("éperdument", "What do you do?"),
    ],
)
def test_offline_matching(move, shown):
    assert shown in Game.start().send(move)["text"]


@pytest.mark.parametrize(
    ("move", "shown"),
    [
        ("kick sand in his eyes", "Impose on Bailiff"),
        ("I stab the dog", "Attack Dog"),
        ("brace myself", "Defend"),
        ("I don't flee, I block", "Defend"),
        ("protect Borun", "Shield Borun"),
        ("help Borun", "Support Borun"),
        ("run away", "Flee"),
    ],
)
def test_offline_matching_in_a_fight(move, shown):
    game = Game.start(heroes=["zahra", "borun"], seed=2)
    game.pick("Mighty Heave")
    while "Zahra to act" not in game.text:
        game.pick("Defend")
    assert f": {shown}" in game.send(move)["text"].splitlines()[0]
