"""The ledger, what reaches a prompt, and the player's control over both."""

import pytest

from benchmarks import prompts
from solo_engine.dunemaster.tokens import tokens
from tests.support.game import Game, solo
from tests.support.rulings import act, change, remembered, tells
from tests.support.server import says


def test_an_old_fact_returns_when_its_subject_comes_up(server):
    game = Game.start()
    server.will(tells("A stranger nods.", Zoë="Keeps bees in a helmet."))
    server.will(*(tells(f"Time passes {n}. " * 20, **{f"Extra{n}": "Keeps a shop."}) for n in range(40)))
    game.send(*["/ask So?"] * 41)
    assert "bees" not in server.prompts[-1]
    game.send("I ask after ZOE")
    assert "Zoë: Keeps bees in a helmet." in remembered(server)


def test_a_fact_from_the_middle_of_a_long_history_returns_by_its_words(server):
    game = Game.start()
    deeds = [f"Sold pot {n}." if n != 20 else "Buried a falcon." for n in range(40)]
    server.will(*(tells("So.", Mabry=deed, **{f"Extra{n}": "Owns a falcon."}) for n, deed in enumerate(deeds)))
    game.send(*["/ask So?"] * 40, "ask mabry about falcons")
    assert all(f"Mabry: {deed}" in remembered(server) for deed in (deeds[0], deeds[20], deeds[-1]))


def test_someone_who_is_always_in_the_news_crowds_nobody_out(server):
    game = Game.start()
    server.will(tells("So.", **{"Clerk Oru": "Fears geese."}))
    server.will(*(tells("So.", Mabry=f"Quarrels with Oru over pot {n}.") for n in range(60)))
    game.send(*["/ask So?"] * 61, "I bring Mabry to Oru")
    assert "Clerk Oru: Fears geese." in remembered(server)


@pytest.mark.parametrize("subject", ["Mabry", "Old Mabry", "onion", "the bar", "The Toll"])
def test_a_subject_in_the_scene_is_recalled_unasked(server, subject):
    server.will(tells("So.", **{subject: "Is older than it looks."}))
    Game.start().send("/ask So?", "/ask Well?")
    assert f"{subject}: Is older" in remembered(server)


def test_what_is_forgotten_crowds_nothing_out(server):
    game = Game.start()
    server.will(tells("So.", Ilse="Sells amber."), *(tells("So.", Wick=f"Lost amber {n}.") for n in range(9)))
    game.send(*["/ask So?"] * 10, "/forget wick", "I seek amber")
    assert remembered(server).strip() == "Ilse: Sells amber."


def test_the_players_word_outranks_the_models(server):
    game = Game.start()
    server.will(tells("He smiles.", Mabry="Has two sons."))
    game.send("/ask So?", "/fact Mabry: has no children", "ask Mabry about his two sons")
    assert remembered(server).split("\n")[1:3] == ["PLAYER: Mabry: has no children", "Mabry: Has two sons."]


def test_a_forgotten_fact_stays_forgotten_until_undone(server):
    game = Game.start()
    server.otherwise = lambda _: tells("He smiles.", Mabry="Has two sons.")
    game.send("/ask So?", "/forget mabry", "/ask So?")
    assert "sons" not in game.send("/ledger", "/recall sons")["text"]
    assert "Has two sons." in game.send("/undo", "/undo", "/recall son")["text"]
    assert "sons" not in game.send("/undo", "/ledger")["text"]


@pytest.mark.parametrize("text", ['"; DROP TABLE ledger; --', "a* OR (", "subject: NEAR(", "{turn} %s", "龍"])
def test_any_text_is_only_text(server, text):
    game = Game.start()
    assert not any(game.send(line)["error"] for line in (f"/fact Odd: {text}", f"/recall {text}", f"odd {text}"))
    assert text in remembered(server)


def test_retelling_does_not_bring_back_what_was_forgotten(server):
    game = Game.start()
    server.will(tells("One.", Oru="Owes gold."), tells("Two.", ORU="owes gold"))
    game.send("/ask So?", "/forget oru", "/retell")
    assert "gold" not in game.send("/ledger")["text"]


def test_a_new_fact_replaces_an_old_one(server):
    game = Game.start()
    server.will(tells("So.", Mabry="Owes you salt."))
    server.will(act(change("note", about="Mabry", text="Has paid.", replaces=1)))
    assert "salt" not in game.send("/ask So?", "I collect from Mabry", "/ledger")["text"]
    assert "salt" in game.send("/undo", "/ledger")["text"]


def test_a_model_words_each_open_scene_and_its_secret_stays_hidden(server):
    scene = {"text": "Books float.", "goal": "Find the index", "approaches": ["Dive", "Ask Ilse", "Drain it"],
             "secret": "The index is a halibut."}  # fmt: skip
    server.otherwise = lambda _: {"prose": "You arrive.", "scene": scene, "summary": "You left the library."}
    game = Game.start("open-dunes", premise="Rob the sea", seed=4)
    assert "Rob the sea" in server.prompts[0]
    assert "Books float." in game.pick("· a clue")["text"]
    assert len(server.requests) == 2
    assert "has come to learn who built" in server.prompts[1]
    game = Game.resume(game.path)
    assert game.last["choices"][1]["label"].startswith("Ask Ilse")
    assert "So far: You left the library." in Game.resume(game.path).text
    assert not any("halibut" in text for text in (*server.prompts, str(game.last), solo("export").stdout))


@pytest.mark.parametrize("filler", ["word ", "龍", "7"])
def test_no_prompt_outgrows_its_budget(server, filler):
    long = filler * 3000
    scene = {"place": long, "text": long, "goal": long, "approaches": [long] * 3, "secret": long}

    def wordy(_):
        count = len(server.requests)
        changes = [
            change("open", name=f"{count} {long[:200]}"),
            change("gain", name=f"{count} {long[:99]}", text=long[:500]),
        ]
        reply = {
            "kind": "act",
            "changes": changes if count < 24 else [],
            "prose": long[:3000],
            "scene": {k: v[:900] if isinstance(v, str) else [v[0][:99]] * 3 for k, v in scene.items()},
            "summary": long[:400],
            "facts": [{"kind": "fact", "subject": f"{filler} {count}", "text": long[:500]}] * 3,
        }
        return says(reply, size=4000)

    server.otherwise = wordy
    game = Game.start("open-dunes", ["random"] * 6, premise=long[:1900], seed=2)
    game.send(*(f"/style {key} {long[:1900]}" for key in ("tone", "avoid", "language")))
    for _ in range(12):
        game.send("x" + long[:1990], "1", "n", f"/retell {long[:1900]}")
    assert len(server.requests) > 20
    assert max(map(tokens, server.prompts)) <= 3000
    assert all(
        "# Task" in prompt and "Scene:" in prompt
        for prompt in server.prompts
        if "The scene is ending" not in prompt and "has ended" not in prompt
    )


def test_a_larger_context_carries_more_of_the_story(server, monkeypatch):
    server.otherwise = lambda _: tells(f"Passage {len(server.requests)}. " + " ".join(f"Sand {n}." for n in range(60)))
    game = Game.start()
    game.send(*["/ask So?"] * 20)
    assert "Passage 2." not in server.prompts[-1]
    monkeypatch.setenv("SOLO_CONTEXT", "16000")
    Game.resume(game.path).send("/ask So?")
    assert "Passage 2." in server.prompts[-1]


def test_retell_changes_the_words_and_nothing_else(server):
    game = Game.start()
    server.will(tells("First.", Mabry="Is tall."), tells("Second.", Mabry="Is short."))
    before = game.roll("Vault", 2)
    after = game.send("/retell as a farce")
    assert (after["state"], after["turn"], after["text"]) == (before["state"], before["turn"], "Second.")
    assert "as a farce\nDo not reuse: First." in server.prompts[-1]
    assert "tall" not in server.prompts[-1]
    assert [word in solo("export").stdout for word in ("First.", "tall", "Second.", "short")] == [
        False,
        False,
        True,
        True,
    ]


def test_a_veiled_passage_leaves_the_save_and_the_roll_stays(server):
    game = Game.start()
    ruling = {"kind": "check", "talent": "brawn", "proficiency": "lore", "difficulty": "hard", "reason": "Spiders."}
    server.will(ruling, tells("Spiders pour out.", Spiders="They are everywhere, the spiders."))
    before = game.send("/dice own", "I poke the spiders", "", 2)
    assert game.send("/veil", "/inspire", "/undo")["state"] == before["state"]
    game.send("/ask So?")
    export = solo("export").stdout
    assert not any("pider" in text for text in (game.stored().decode("latin-1"), server.prompts[-1], export))
    assert "d9 2 against 8" in export


def test_style_and_a_players_own_prompt_reach_the_model(server, home, monkeypatch):
    monkeypatch.setenv("SOLO_AVOID", "spiders")
    (home / "prompts").mkdir(parents=True)
    (home / "prompts" / "system.txt").write_text("Be a pirate.", "utf-8-sig")
    game = Game.start()
    game.send("/style length SHORT", "/style language Welsh", "/style tone grim", "/ask So?")
    assert server.prompts[-1].startswith("Be a pirate.\n")
    assert all(
        words in server.prompts[-1] for words in ("about 40 words", "in: Welsh", "Tone: grim", "depict: spiders")
    )


def test_a_broken_prompt_file_is_named_and_the_turn_stands(server, home):
    (home / "prompts").mkdir(parents=True)
    (home / "prompts" / "narrate.txt").write_text("Tell {happend}")
    assert "narrate.txt may use only {happened}, {words}" in Game.start().roll("Vault", 2)["text"]


def test_a_critical_has_its_own_task_and_knows_the_last_one(server):
    game = Game.start()
    server.will("A heron falls.", "Thunder.")
    assert "** Critical failure **\nA heron falls." in game.roll("Read the notices", 1, 1)["text"]
    game.roll("Vault", 9, 9)
    assert all(words in server.prompts[-1] for words in ("cinematic", "about 160 words", "passage: A heron falls."))
    assert "Critical failure\nRead the notices\nA heron falls." in game.send("/highlights")["text"]


@pytest.mark.parametrize(("move", "framed"), [("Vault", True), ("Read the notices", False)])
def test_an_unconfirmed_nine_is_heightened_only_when_it_decides_an_obstacle(server, move, framed):
    assert ("** With style **" in Game.start().roll(move, 9, 3)["text"]) == framed


def test_a_fight_is_narrated_once_for_each_decision(server):
    game = Game.start(companions=["borun"], seed=3)
    game.pick("Master of Disguise")
    decisions = 1
    while not game.last["ending"]:
        decisions += not game.state.pending
        game.send("n" if game.state.pending else "1")
    assert len(server.requests) == decisions
    assert any("Bailiff is beaten: The last Hit lands." in prompt for prompt in server.prompts)


def test_planted_facts_return_and_calls_stay_within_their_count():
    """A shorter run of `python -m benchmarks.prompts`."""
    found = prompts.measure(200, seed=2)
    assert found["planted_facts_recalled"] >= 95
    assert (set(found["calls_for_a_listed_choice"]), set(found["calls_for_free_text"])) == ({1}, {2})
    assert found["most_tokens"] <= 3000
