"""What a model is sent, stored as text in tests/prompts. The replies here are model-authored."""

import pytest

from tests.support.game import SHORT, SORTIE, Game
from tests.support.server import wants_a_ruling

GAMES = {"dunes": SHORT, "dna": SORTIE}
ORDINARY_FACES = {"dunes": [2], "dna": [15]}
CRITICAL_FACES = {"dunes": [9, 9], "dna": [97, 10]}
FUMBLED_FACES = {"dunes": [1, 1], "dna": [1, 5]}
REMEMBERED = {
    "prose": "A carter named Oru watches from the ditch.",
    "facts": [{"kind": "person", "subject": "Oru", "text": "A carter who fears geese."}],
}

pytestmark = pytest.mark.parametrize("rules", GAMES)


def message(request, role):
    (content,) = (each["content"] for each in request["messages"] if each["role"] == role)
    return content + "\n"


@pytest.fixture
def prompt_for(server, golden, rules):
    """Sends the lines, and compares the last request that they cause."""

    def compare(name, game, *lines):
        server.requests.clear()
        assert not game.send(*lines)["error"]
        while game.state.pending:
            game.send("1")
        *_, request = list(filter(wants_a_ruling, server.requests)) or server.requests  # a bet starts its narration
        assert [each["role"] for each in request["messages"]] == ["system", "user"]
        golden("prompts/system.txt", message(request, "system"))
        golden(f"prompts/{name}-{rules}.txt", message(request, "user"))

    return compare


@pytest.fixture
def game(server, rules):
    """With a past turn, a model's fact and a player's fact to recall."""
    server.will(REMEMBERED)
    game = Game.start(GAMES[rules])
    game.send("/ask Is anyone about?", "/fact promise Oru: I owe him a wheel")
    return game


def test_a_ruling(prompt_for, game):
    prompt_for("ruling", game, "I ask Oru to cause a distraction")


def test_a_ruling_that_is_sent_back(prompt_for, game, server):
    server.will({"kind": "choice", "choice": 99})
    prompt_for("repair", game, "I ask Oru to cause a distraction")


def test_a_ruling_in_a_fight(prompt_for, game):
    game.send("/fight a sentry")
    prompt_for("fight-ruling", game, "I throw grit in his eyes")


def test_a_narration(prompt_for, game, rules):
    prompt_for("narration", game, "/dice own", 1, *ORDINARY_FACES[rules])


def test_a_narration_of_blows(prompt_for, game):
    game.send("/fight a sentry")
    prompt_for("fight-narration", game, "/auto")


def test_a_critical_success(prompt_for, game, rules):
    prompt_for("critical-success", game, "/dice own", 1, *CRITICAL_FACES[rules])


def test_a_critical_failure(prompt_for, game, rules):
    prompt_for("critical-failure", game, "/dice own", 1, *FUMBLED_FACES[rules])


def test_the_oracle(prompt_for, game):
    prompt_for("oracle", game, "/ask likely Will Oru help?")


def test_a_retelling_in_a_style(prompt_for, game, rules):
    game.send("/dice own", 1, *ORDINARY_FACES[rules], "/style tone dry", "/style avoid spiders")
    prompt_for("retell", game, "/retell with more rain")


def test_an_open_scene(server, golden, rules):
    game = Game.start(f"open-{rules}", premise="The wells are being stolen")
    golden(f"prompts/first-open-scene-{rules}.txt", message(server.requests[0], "user"))
    server.requests.clear()
    for _ in range(20):
        game.send(1)
        if server.requests and "scene" in server.requests[-1]["response_format"]["json_schema"]["schema"]["properties"]:
            break
    else:
        pytest.fail("No second scene was framed.")
    golden(f"prompts/next-open-scene-{rules}.txt", message(server.requests[-1], "user"))
