"""Sentences with no model. Each is tried by its words alone, and again with the embedding if that is there."""

import shutil

import pytest

from benchmarks.understanding import staged
from solo_engine.core.names import fold
from solo_engine.dunemaster.embedding import MODEL, load
from solo_engine.dunemaster.offline import fitted
from solo_engine.dunemaster.offline.sorting import CHOICE
from tests.support.game import ROOT, Game

WATER, DEPOSIT = "the-last-water", "night-deposit"


@pytest.fixture(params=["words", "embedding"])
def at(request):
    """A game that has just come to a scene."""
    if request.param == "embedding":
        request.getfixturevalue("embedding")

    def arrive(scene, scenario=WATER):
        game = Game.start(scenario, companions=("borun",) * (scenario == WATER))
        game.inner.game = staged(scenario, scene)
        return game

    return arrive


def said(game, *lines):
    return game.send(*lines)["text"]


@pytest.mark.parametrize(
    ("scene", "line", "label"),
    [
        ("milestone", "We avoid the salt road", "Go up the conduit"),
        ("cart", "Rather than leap aboard, I shout", "Shout the street into action"),
        ("cart", "Without hesitation I leap aboard", "Leap aboard and pin the brake"),
        ("cart", "LAEP ABAORD!", "Leap aboard and pin the brake"),
        ("door", "I put my ear to the door", "Lie down and listen at the sill"),
        ("shelter", "I take the rooftops", "Go by the roofs"),
        ("milestone", "take the tunnel", "Go up the conduit"),
        ("milestone", "take the salt road please", "Take the salt road"),
        ("milestone", "give the old woman a drink", "Pour Yeva a cup"),
        ("square", "I look for whoever this crowd would listen to", "Find the one they will listen to"),
        ("landing", "go upstairs", "Go up and see about Mr Lisle"),
        ("square", "I tiptoe away along the wall", "Slip round behind the stalls"),
        ("gate", "Borun, lift the gate off its hinges", "Mighty Heave"),
        ("gate", "Borun, knock the gate off its hinges", "Knock out the hinge pins"),
        ("office", "I crack the safe by ear", "Work the dial by touch"),
        ("boss", "kick sand in his eyes", "Impose on"),
        ("boss", "get out of here", "Flee"),
        ("boss", "throw a rock at the giant", "Attack"),
        ("boss", "I give up", "Yield"),
        ("boss", "can we make a deal?", "Parley"),
        ("boss", "Give up, giant, you're beaten!", "Parley"),
        ("boss", "I step in front of Borun", "Shield"),
    ],
)
def test_a_line_is_offered_as_the_listed_choice_that_it_means(at, scene, line, label):
    game = at(scene, DEPOSIT if scene in ("shelter", "landing", "office") else WATER)
    offer = said(game, line).split("\n")[0]
    assert offer.startswith("That is") and label in offer
    assert game.bet


@pytest.mark.parametrize(
    ("scene", "line", "answer"),
    [
        ("cart", "inventory", "thin knife"),
        ("cart", "i", "thin knife"),
        ("cart", "let me check my pack", "thin knife"),
        ("cart", "look at the jar", "two handles"),
        ("cart", "x jar", "two handles"),
        ("cart", "who is Hadda", "eleven empty cisterns"),
        ("cart", "asdf qwer", "What do you do?"),
        ("cart", "how do tokens work", "Tokens"),
        ("cart", "is there a way to undo that", "/undo takes back"),
        ("cart", "sure, spend it", "Nothing is waiting for a yes or no"),
        ("cart", "I do not leap aboard", "What do you do instead?"),
        ("cart", "use ladle on door", "You have no ladle"),
        ("milestone", "Ask Yeva why the pump stopped", "I swore not to speak of it"),
        ("roof", "I flap my arms and fly across", "You cannot fly"),
        ("vault", "throw the bucket at the boy", "no bucket here"),
        ("square", "talk to the zookeeper", "Whom do you mean?"),
        ("square", "who's the guy on the fountain", "cream linen"),
        ("gate", "I promise Bettany I'll bring water back", "Bettany is not here"),
        ("cart", "ok so what now", "The best odds"),
        ("cart", "who is Grubb", "You know nothing of grubb"),
        ("cart", "what happens if doom gets to 5", "Doom and Progress"),
        ("cart", "give me a clue", "The best odds"),
        ("passage", "I attack Lisle", "Mr Lisle is not in this fight"),
        ("boss", "attack the dragon", "There is no dragon in this fight"),
        ("boss", "Borun, hit the louse", "It is Zahra's turn"),
        ("boss", "stab Borun", "on your side"),
    ],
)
def test_a_line_that_tries_nothing_is_answered_with_no_roll(at, scene, line, answer):
    game = at(scene, DEPOSIT if scene in ("roof", "vault", "passage") else WATER)
    assert answer in said(game, line)
    assert not game.bet


@pytest.mark.parametrize("line", ["I roll up my sleeves", "talk to Hadda", "I bite my lip", "hug Borun", "listen"])
def test_a_gesture_or_a_greeting_gets_prose_and_no_roll(at, line):
    game = at("cart")
    turn = game.last["turn"]
    assert said(game, line) and not game.bet
    assert game.last["turn"] == turn + 1


def test_keeping_the_jar_never_pours_it(at):
    game = at("milestone")
    assert "Pour" not in said(game, "I keep the jar and go home")
    assert game.bet.kind == "abandon"
    assert "That is" not in said(game, "no", "I keep the jar")


def test_a_thing_that_is_used_is_part_of_the_bet(at):
    game = at("milestone")
    game.send("pour Yeva a cup", "yes")
    assert "ladle" in said(game, "i").lower()
    game.inner.game = staged(WATER, "door", game=game.inner.game)
    assert "Knock twice with the ladle" in said(game, "use ladle on door")


def test_it_and_her_are_the_last_named(at):
    game = at("cart")
    game.send("look at the chock", "take it", "look at Hadda", "give her my knife")
    assert game.world["things"]["The chock"]["holder"] == "hero_1"
    assert game.world["things"]["thin knife"]["holder"] == game.world["people"]["Warden Hadda"]["id"]


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("I put my knife down", "thin knife"),
        ("toss my knife to Pim", "Pim gets: thin knife"),
        ("buy some bread", "gets: bread"),
        ("I promise Pim that I will come back", "Come back"),
        ("I'll be back by dark, Pim, I promise", "to Pim: Be back by dark"),
        ("I vow to ruin the Company", "Ruin the Company"),
        ("Borun, what do you think", "Borun"),
        ("I punch Sool", "fight"),
        ("Pim, come with us", "Pim"),
    ],
)
def test_each_kind_of_move_in_plain_words(at, line, shown):
    assert shown in said(at("square"), line)


def test_another_word_for_someone_finds_them(at):
    assert said(at("square"), "talk to the kid") == said(at("square"), "talk to Pim")


def test_after_a_trade_it_is_the_thing_that_was_got(at):
    game = at("square")
    game.send("trade my boots for her cucumber")
    assert "Bettany gets" in (answer := said(game, "give it to the midwife")) and "cucumber" in answer


@pytest.mark.parametrize("line", ["I throw my coat under the wheel", "I chuck my coat at the wheel"])
def test_an_idea_that_uses_the_heros_own_thing_is_a_new_way(at, line):
    assert "Stop the cart before the stairs: Zahra" in said(at("cart"), line)


def test_a_question_about_him_is_about_the_last_one_named(at):
    game = at("square")
    game.send("look at Sool")
    assert "cream linen" in said(game, "what is he wearing")


def test_i_is_the_players_hero_and_a_companion_acts_when_told(at):
    game = at("cart")
    assert "Zahra" in said(game, "I run it down")
    assert "Borun" in said(game, "Borun, shout the street into action")


def test_a_line_that_opens_with_no_is_not_the_same_choice_again(at):
    game = at("cart")
    assert "That is 2" in said(game, "I jump aboard")
    assert "That is 2" not in said(game, "no, I jump aboard the cart and haul it over")
    assert game.bet


def test_after_no_an_idea_is_the_players_own_unless_it_opens_like_another_choice(at):
    game = at("cart")
    assert "Stop the cart before the stairs: Zahra" in said(game, "I jump aboard", "no, I shove a barrel into the road")
    assert "That is 3" in said(game, "I jump aboard", "no, I shout to the street")


@pytest.mark.parametrize(("answer", "tokens"), [("sure, spend it", 1), ("Yeah go on", 1), ("nah, keep it", 2)])
def test_yes_and_no_in_the_players_own_words(answer, tokens):
    game = Game.start()
    assert "Spend" in game.roll("Vault", 4)["text"]
    game.send(answer)
    assert game.hero.tokens == tokens


def test_of_two_steps_the_first_is_played_and_the_second_offered(at):
    game = at("boss")
    assert "Attack The Doomgiant" in said(game, "attack then flee").replace("the Doomgiant", "The Doomgiant")
    assert game.inner.offers.next_step == "flee"


def test_an_idea_in_a_fight_is_a_stunt(at):
    game = at("boss")
    game.send("I cut the chain so the counterweight falls on his head")
    assert (game.bet.effect, game.bet.using) == ("wound", "The chain")
    game.send("I give the giant the water")
    assert game.bet.using == "The jar"
    game = at("picket", "ferry-at-low-tide")
    game.send("I drag Old Pim to safety")
    assert (game.bet.effect, game.bet.target) == ("shield", "Old Pim")


def test_a_paraphrase_that_shares_no_word_needs_the_embedding(embedding):
    game = Game.start(DEPOSIT)
    game.inner.game = staged(DEPOSIT, "door")
    assert "Grease the grille" in said(game, "I smear butter on the runners of that portcullis")


@pytest.mark.parametrize("line", ["Borun", "let Borun do it", "no, Borun should try"])
def test_a_waiting_roll_is_handed_to_a_companion(at, line):
    game = at("cart")
    assert "Borun" in said(game, "I run it down", line)
    assert game.bet.actor == 1


@pytest.mark.parametrize("line", ["drop the slab on his head", "knock the salt down from the ceiling"])
def test_a_stunt_that_the_author_wrote_is_played_as_written(at, line):
    game = at("boss")
    game.send(line)
    assert game.bet.intent == "Bring the slab down on him"


def test_two_things_are_taken_at_once(at):
    game = at("tent")
    game.send("take the biscuit and the mint")
    assert all(name in said(game, "i") for name in ("biscuit", "mint"))


def test_a_guess_at_a_promise_waits_for_a_yes(embedding):
    game = Game.start(WATER)
    turn = game.last["turn"]
    game.send("Hadda, count on me, I'll be home with it by dark")
    assert (game.bet.changes[0].kind, game.last["turn"]) == ("open", turn)


def test_a_different_file_in_the_embeddings_place_is_not_run(embedding, tmp_path):
    folder = shutil.copytree(embedding, tmp_path / "other")
    with (folder / MODEL).open("ab") as file:
        file.write(b"more")
    assert load(embedding) and not load(folder)


def test_every_taught_choice_is_one_that_ships():
    """A choice that is reworded loses what was taught of it, until benchmarks/lines/teaching/ is changed too."""
    written = fold(" ".join(path.read_text("utf-8") for path in (ROOT / "scenarios").rglob("*.yaml")))
    taught = [name.removeprefix(CHOICE) for name in fitted.weights(fitted.WORDS) if name.startswith(CHOICE)]
    assert len(taught) > 1000
    assert [label for label in taught if label not in written] == []
