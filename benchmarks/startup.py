"""From the command to the first screen."""

from benchmarks.timing import SOLO, command, row, side_by_side, until
from tests.support.game import Game
from tests.support.server import Loopback

PROMPT = "\x1b[6n"
MENU = "1\x1b[0m"


def first_screens(peers):
    Game.start("the-last-water").send("/inspire")
    first = ("play", "the-last-water", "--hero", "zahra", "--companion", "borun")
    campaign = ("play", "the-walking-city", "--hero", "zahra", "--companion", "borun")
    installed = ["llm", *["sologm"] * (peers / "sologm").exists()]
    with Loopback() as server:
        screens = {
            "`solo`": until("Enter for 1"),
            "`play`": until(MENU, *first),
            "`play`, model set": until(MENU, *first, OPENAI_BASE_URL=server.url),
            "`play`, the campaign": until(MENU, *campaign),
            "`resume`": until(MENU, "resume", "game"),
            "`resume`, model set": until(MENU, "resume", "game", OPENAI_BASE_URL=server.url),
        }
        typing = {
            "`play`": until(PROMPT, *first),
            "`play`, the campaign": until(PROMPT, *campaign),
            "`resume`, model set": until(PROMPT, "resume", "game", OPENAI_BASE_URL=server.url),
        }
        quick = {f"`solo {words}`": command(SOLO, *words.split()) for words in ("--help", "roll dunes", "odds dna")}
        times = side_by_side(
            {
                **{f"`{name} --help`": command(peers / name, "--help") for name in installed},
                **{f"First screen: {name}": trial for name, trial in screens.items()},
                **{f"Ready for typing: {name}": trial for name, trial in typing.items()},
                **quick,
            },
            21,
        )
    llm = times["`llm --help`"]
    for name, taken in times.items():
        bounds = {"First screen": llm / 3, "`solo ": 0.15 * llm}
        row(name, taken, next((bound for start, bound in bounds.items() if name.startswith(start)), None))
