"""What a model's ruling may make true, and that the world remembers it."""

import re

import pytest

from tests.support.game import FIXTURES, SHORT, Game, solo
from tests.support.rulings import act, change, wager

MARKET = str(FIXTURES / "market.yaml")
BARTER = act(change("transfer", thing="boots", to="rukh"), change("transfer", thing="soup", to="hero"))


@pytest.fixture
def game(server):
    started = Game.start(MARKET)
    started.send("/dice own")

    def says(*rulings):
        server.will(*rulings)
        return started.send("I try something")

    started.says = says
    return started


def holder(game, thing):
    return game.world["things"][thing]["holder"].removesuffix("_1")


def test_a_barter_moves_both_things_and_a_wanted_gift_warms_once(game):
    game.says(BARTER)
    assert (holder(game, "Soft boots"), holder(game, "Bowl of soup")) == ("rukh", "hero")
    assert game.world["people"]["Rukh"]["attitude"] == "friendly"
    assert "bowl of soup" in game.send("what am I carrying")["text"]
    game.says(act(change("transfer", thing="soup", to="rukh", wanted=True)))
    assert game.world["people"]["Rukh"]["attitude"] == "friendly"


def test_the_world_is_resumed_undone_and_forked_with_the_turn(game):
    before = game.last["world"]
    after = game.says(BARTER)["world"]
    assert Game.resume(game.path).last["world"] == after != before
    assert game.send("/fork other")["world"] == after
    assert game.send("/undo")["world"] == before == Game.resume(game.path).last["world"]


@pytest.mark.parametrize(("face", "party", "attitude"), [(8, 2, "neutral"), (2, 1, "wary")])
def test_a_check_delivers_just_what_its_bet_named(game, face, party, attitude):
    game.says(wager(change("accompany", who="rukh", how="join"), lose=[change("shift", who="rukh", by=-1)]))
    assert all(words in game.text for words in ("Hard 8", "Rukh joins you", "Rukh is now wary"))
    game.send("", face)
    while game.state.pending:
        game.send("n")
    assert (len(game.state.party), game.world["people"]["Rukh"]["attitude"], game.doom) == (party, attitude, 0)


def test_someone_who_is_needed_is_only_hurt_and_the_bet_says_so(game):
    game.says(wager(change("status", who="sool", status="dead")))
    assert "Factor Sool is hurt" in game.text
    assert "dead" not in game.text


def test_the_dead_say_nothing_and_the_authors_sequel_follows(game, server):
    game.says(wager(change("status", who="rukh", status="dead")))
    game.send("", 9, 9)
    assert "The soup goes cold." in server.prompts[-1]
    turn = game.last["turn"]
    talk = act(change("tell", who="rukh", topic=0), prose="Rukh chats.")
    assert (game.says(talk, talk)["turn"], game.text) == (turn, "Rukh is dead.")


@pytest.mark.parametrize(
    ("wanted", "reason"),
    [
        (change("transfer", thing="pen", to="hero"), "will not just part with"),
        (change("transfer", thing="letter", to="rukh"), "It has to reach the ferry."),
        (change("gain", name="Brass charm"), "not to be had here"),
        (change("tell", who="rukh", topic=1), "will not tell you that yet"),
        (change("accompany", who="sool", how="follow"), "two guards"),
        (change("meet", name="Tunk"), "not here"),
        (change("go", place="ferry"), "no such place"),
        (change("status", who="hero", status="dead"), "belongs to the player"),
    ],
)
def test_what_is_resisted_is_repaired_once_and_then_refused_unseen(game, server, wanted, reason):
    before, ruling = game.last, act(wanted, prose="It works.")
    after = game.says(ruling, ruling)
    assert reason in after["text"]
    assert reason in server.prompts[-1]
    assert "It works" not in after["text"]
    assert all(after[key] == before[key] for key in ("turn", "state", "world"))


def test_what_someone_will_not_yet_tell_is_in_no_prompt(game, server):
    game.says(act())
    game.says(BARTER)
    assert not any("in the well" in prompt for prompt in server.prompts)
    server.will(act(change("tell", who="rukh", topic=1)))
    game.send("Rukh, where is my brother")
    assert "in the well" in server.prompts[-1]


def test_a_promise_is_a_thread_until_it_is_kept(game):
    game.says(act(change("open", name="Bring salt", sort="promise", to="rukh")))
    assert "Bring salt (to Rukh)" in game.send("/threads")["text"]
    game.says(act(change("close", thread="Bring salt", kept=True)))
    assert not game.world["threads"]["Bring salt"]["open"]
    assert game.world["people"]["Rukh"]["attitude"] == "friendly"


def test_a_place_is_found_as_it_was_left_with_no_call(game, server):
    game.says(act(change("transfer", thing="boots", to="here")))
    game.pick("Walk to the gate")
    calls = len(server.requests)
    assert "The stalls are where you left them." in game.send("go back to the square")["text"]
    assert (holder(game, "Soft boots"), game.last["world"]["here"]) == ("square", "square")
    assert "Talk him round" not in game.labels
    assert "Tunk" in game.send("go to the gate")["text"]
    assert ("Talk him round" in game.labels, len(server.requests)) == (True, calls)


def test_where_there_is_no_way_back_the_author_says_why(game):
    game.pick("Walk to the gate")
    game.roll("Talk him round", 8)
    assert "The gate has shut behind you." in game.send("go back")["text"]


def test_dawdling_is_announced_a_move_before_it_costs(game):
    game.pick("Walk to the gate")
    game.send("where am I", "inventory", "who is here")
    game.says(act())
    assert ("portcullis" in game.says(act())["text"], game.doom) == (True, 0)
    game.says(act())
    assert game.doom == 1


def test_a_fight_is_with_those_who_are_here_and_waits_for_a_yes(game):
    game.says({"move": {"kind": "attack", "foes": ["rukh"]}})
    assert (game.state.fight, "Rukh" in game.text) == (None, True)
    game.send("/dice engine", "no")
    game.says({"move": {"kind": "attack", "foes": ["rukh"]}})
    game.send("")
    assert "Rukh" in game.labels
    assert "Ruffian" not in game.text


def test_a_models_stunt_is_a_bet(game):
    game.send("/dice engine")
    game.says({"move": {"kind": "attack", "foes": ["rukh"]}})
    game.send("")
    while game.state.pending:
        game.send("n")
    game.says({"move": {"kind": "stunt", "effect": "stun", "target": "Rukh", "using": "fountain", "clever": False}})
    assert (game.bet.effect, game.bet.using) == ("stun", "The fountain")


def test_giving_up_waits_for_a_yes(game):
    assert not game.says({"move": {"kind": "abandon", "retire": False}})["ending"]
    assert game.send("yes")["ending"] == {"won": False, "id": "lost"}


def test_of_two_steps_the_second_is_offered_next(game, server):
    server.will(act(change("transfer", thing="brick", to="hero")), act(change("transfer", thing="brick", to="rukh")))
    game.send("I take the brick and then give it to Rukh")
    assert (holder(game, "Brick"), game.last["choices"][-1]["label"]) == ("hero", "give it to Rukh")
    game.send("")
    assert holder(game, "Brick") == "rukh"


def test_a_narrators_bystander_is_words_only_and_goes_with_a_retelling(game, server):
    state = game.send("/dice engine")["state"]
    server.will({"prose": "A juggler passes.", "here": [{"kind": "person", "name": "Juggler", "text": "Thin."}]})
    game.send("/ask Is it busy?")
    assert "Juggler" in game.world["people"]
    assert game.last["state"] | {"draws": None} == state | {"draws": None}
    assert "Juggler" not in str(game.send("/retell")["world"])


def test_a_veil_takes_a_turns_words_out_of_the_world(game):
    game.says(act(change("meet", name="Spider king", text="Spiders drip from him."), prose="Spiders."))
    game.send("/veil")
    assert not any("pider" in text for text in (game.stored().decode("latin-1"), str(game.last), solo("export").stdout))


def test_the_player_corrects_what_a_model_wrote(game, server):
    game.says(act(change("meet", name="Ilse", text="Tall."), prose="Ilse nods."))
    game.send("/correct passage: She bows.", "/correct Ilse name: Elsa", "/correct Elsa: Short.", "look at Elsa")
    assert all(words in server.prompts[-1] for words in ("Here: Elsa", "Short.", "She bows."))
    assert "Tall" not in server.prompts[-1]


@pytest.mark.parametrize("line", ["i", "What am I carrying?", "who's here", "where am i", "what is my goal", "/map"])
def test_an_aside_costs_no_turn_and_no_call(game, server, line):
    turn = game.last["turn"]
    assert (game.send(line)["turn"], bool(game.text), server.requests) == (turn, True, [])


def test_a_won_check_warms_someone_whom_its_gift_alone_would_not(game):
    game.says(act(change("gain", name="pebble")))
    game.says(wager(change("transfer", thing="pebble", to="rukh"), change("shift", who="rukh", by=1)))
    game.send("", 8)
    assert (holder(game, "pebble"), game.world["people"]["Rukh"]["attitude"]) == ("rukh", "friendly")


def test_those_in_the_square_stay_outside_a_nook_and_the_way_out_is_offered_after_a_check(game, server):
    square = game.last["world"]["here"]
    game.says(act(change("discover", name="bakery"), change("go", place="bakery")))
    assert "Just outside: Rukh" in game.send("where am I")["text"]
    game.says(wager(change("gain", name="bun"), change("go", place=square)))
    assert "Just outside: Rukh" in server.prompts[-1]
    assert game.send("", 8)["world"]["here"] != square
    assert game.send("roll")["world"]["here"] == square


def test_ideas_outlast_a_remark(server):
    idea = {"text": "Juggle boots", "talent": "finesse", "proficiency": "craft", "difficulty": "hard"}
    game = Game.start(SHORT)
    server.will({"prose": "It fails.", "ideas": [idea]}, act())
    game.send("/dice own", 1, 2)
    assert "Juggle boots" in str(game.send("I sigh")["choices"])


def test_a_model_picks_a_fights_choice_by_the_number_that_it_was_shown(server):
    game = Game.start("the-last-water", companions=["borun"], seed=33)
    game.send("/fight")
    while game.state.pending:
        game.send("n")
    server.will(act())
    game.send("I try something")
    number = re.search(r"(?m)^(\d+) Yield", server.prompts[-1])[1]
    assert number not in [each["input"] for each in game.last["choices"] if "Yield" in each["label"]]
    server.will({"move": {"kind": "choice", "choice": int(number)}})
    assert "Yield" in game.send("I try something")["text"]


def test_prose_of_someone_warmed_by_an_unwanted_gift_is_never_shown(game):
    game.says(act(change("gain", name="pebble")))
    gift = act(change("transfer", thing="pebble", to="rukh"), change("shift", who="rukh", by=1), prose="He thaws.")
    assert "He thaws" not in game.says(gift, gift)["text"]
    assert holder(game, "pebble") == "hero"


def test_a_note_about_here_is_filed_under_the_place(game):
    game.says(act(change("note", about="here", text="It smells of soup.")))
    place = next(each["name"] for each in game.last["world"]["places"] if each["id"] == game.last["world"]["here"])
    assert f"{place}: It smells of soup." in game.send("/ledger")["text"]


def test_a_line_is_read_offline_if_the_model_twice_names_what_does_not_exist(game, server):
    server.will(*[act(change("transfer", thing="souls", to="barn"))] * 2)
    assert "played offline" in game.send("take the brick")["text"]
    assert holder(game, "Brick") == "hero"


def test_a_hint_says_what_each_lead_is_about():
    hint = Game.start("the-last-water", ("zahra",), offline=True).send("/hint")["text"]
    assert "Why did the pump stop? Lead: Nobody in Plenty has ever seen it." in hint
