"""How well lines are understood with no model: `python -m benchmarks.understanding [PART] [--misses]`.

It scores the lines of benchmarks/lines/ without the embedding, and then with it if `solo download` has been run.
"""

import re
import time
import zlib
from collections import Counter
from functools import cache
from pathlib import Path
from statistics import median

import click
import yaml

from solo_engine import games
from solo_engine.core.dice import seeded
from solo_engine.core.errors import Refused
from solo_engine.core.values import replace
from solo_engine.dunemaster import embedding
from solo_engine.dunemaster.offline.going import back
from solo_engine.dunemaster.offline.hearing import hear
from solo_engine.dunemaster.offline.lexicon import key_stems
from solo_engine.dunemaster.offline.reading import preparations, read
from solo_engine.dunemaster.quick import quickly
from solo_engine.games.parts import PartyRequest
from solo_engine.storage.heroes import HeroFolder
from solo_engine.storage.scenarios import load
from solo_engine.storage.settings import Settings
from solo_engine.story import changes as c
from solo_engine.story import moves as m
from solo_engine.story.choices import choices
from solo_engine.story.commands import Proceed
from solo_engine.story.furnishing import furnished
from solo_engine.story.presence import HERO_ID
from solo_engine.story.scenario import Outcome
from solo_engine.story.step import start
from solo_engine.story.travel import travel
from solo_engine.story.turn import Turn, Unanswered
from solo_engine.story.vet import vet

LINES = Path(__file__).parent / "lines"
TUNING = ("tuning", "tuning-2")
ATTEMPTS = {"choice", "check", "attack", "stunt"}
TRICKS = ("manoeuvre", "objective", "impose")
"""A fight's listed actions that are stunts as the lines are labelled."""
KINDS = {
    m.AsideMove: "aside", m.CheckMove: "check", m.AttackMove: "attack", m.StuntMove: "stunt", m.AbandonMove: "abandon",
    m.Cannot: "cannot", m.Unclear: "unclear", c.Tell: "talk", c.Accompany: "talk", c.Shift: "talk", c.Go: "go",
    c.Discover: "go", c.Open: "promise", c.Close: "promise", c.PassTime: "rest", c.Lose: "drop",
}  # fmt: skip
MANNERS = {"look": "look", "listen": "look", "talk": "talk", "unknown": "talk", "gesture": "gesture"}


@cache
def opening(name):
    scenario = load(name)
    kept = HeroFolder(Settings().home, scenario.rules)
    party = games.roster(scenario.rules).gather(PartyRequest(own=scenario.party, dice=seeded(1, "heroes"), kept=kept))
    return start(scenario, games.ruleset(scenario.rules), party, 1)[0]


def staged(scenario, scene="", adventure=0, game=None, **_):
    """The game on first entering a scene, from this `game` or a new one. Any question on the way is answered no."""
    game = game or opening(scenario)
    if not scene or (scene, adventure) == (game.state.scene, game.state.adventure):
        return game
    game, answers = replace(game, state=replace(game.state, adventure=adventure)), ()
    while True:
        turn = Turn(game, Proceed("resume"), answers)
        turn.destination = Outcome(go=scene)
        try:
            travel(turn)
            return furnished(turn.result()[0])
        except Unanswered:
            answers += ("no",)


def vetted(game, move):
    """The move, as a session would have it: one that `vet` refuses cannot be done."""
    try:
        if isinstance(move, m.Playable):
            vet(game, move)
    except Refused as refusal:
        return m.Cannot(str(refusal))
    return move


def understood(game, line, model):
    return vetted(game, quickly(game, line) or read(game, line, (), model))


def kind_of(game, move):
    if isinstance(move, m.ChoiceMove):
        choice = choices(game)[move.number - 1]
        walks = getattr(choice.command, "changes", ())
        return choice.verb if choice.verb in ("attack", "stunt") else "go" if walks else "choice"
    if not isinstance(move, m.FreeMove):
        return KINDS[type(move)]
    if not move.changes:
        return MANNERS[move.manner]
    first = move.changes[0]
    if isinstance(first, c.Gain) and hear(game, move.intent, (), None).sentence.verb in ("buy", "trade"):
        return "give"
    if isinstance(first, c.Transfer | c.Gain):
        return "take" if first.to in ("", HERO_ID) else "drop" if first.to == game.here else "give"
    return KINDS[type(first)]


def kinds_wanted(line):
    return set(line["kind"]) if isinstance(line["kind"], list) else {line["kind"]}


def marks(game, line, move):
    """What reading a line as this move adds to each count."""
    wanted = kinds_wanted(line)
    choice = choices(game)[move.number - 1] if isinstance(move, m.ChoiceMove) else None
    kind = "look" if move == m.AsideMove("where") and "look" in wanted else kind_of(game, move)
    if kind == "choice" and game.state.fight and "stunt" in wanted and choice.verb in TRICKS:
        kind = "stunt"
    if kind == "cannot" and "go" in wanted and move == back(hear(game, "go back", (), None)).move:
        kind = "go"  # the way back is shut, or this scene was staged with none
    rolls = bool(choice.bet) if choice else kind in ATTEMPTS
    found = bool(choice) and choice.label == line.get("choice")
    paraphrase, idle = wanted == {"choice"}, not wanted & ATTEMPTS
    return Counter(
        lines=1, kind=kind in wanted, paraphrases=paraphrase, found=paraphrase and found, idle=idle,
        rolled=idle and rolls,
    )  # fmt: skip


def is_right(marked):
    return marked["kind"] and marked["found"] == marked["paraphrases"]


def miss(game, line, move):
    got = choices(game)[move.number - 1].label if isinstance(move, m.ChoiceMove) else getattr(move, "reason", "")[:40]
    return f"  {line['say']} | wanted {line.get('choice') or line['kind']} | got {kind_of(game, move)} {got}"


def summary(tally):
    return (
        f"right kind {_share(tally['kind'], tally['lines'])}; "
        f"approach found {_share(tally['found'], tally['paraphrases'])}; "
        f"a roll for no attempt {_share(tally['rolled'], tally['idle'])}"
    )


def is_left_out(scene):
    """A third of the scenes, which stand in for a new scenario when nothing is learned from them."""
    return not scene.isdigit() and scene not in ("", "scene", "fight") and zlib.crc32(scene.encode()) % 3 == 0


def in_its_own_words(label):
    """A label whole, and cut short. The written lines avoid a choice's own words, and players do not."""
    words = re.sub(r"\{\w+}", "him", label).replace(",", "").lower().split()
    openings = (" ".join(words[:end]) for end in range(2, len(words)))
    short = next((each for each in openings if len(key_stems(each)) == 2), " ".join(words))
    return [f"I {short}", short, " ".join(words)]


def groups_in(part):
    return yaml.safe_load((LINES / f"{part}.yaml").read_text("utf-8"))


def score(groups, model, show_misses):
    tally, times = Counter(), []
    for group in groups:
        game = staged(**group)
        list(preparations(game, model) if model else ())
        for line in group["lines"]:
            began = time.process_time()
            move = understood(game, line["say"], model)
            times.append(1000 * (time.process_time() - began))
            tally.update(marked := marks(game, line, move))
            if show_misses and not is_right(marked):
                click.echo(miss(game, line, move))
    return f"{summary(tally)}; processor time {median(times):.0f} ms a line at the median, {max(times[1:]):.0f} at most"


def _share(some, total):
    return f"{some}/{total} ({some / max(total, 1):.1%})"


@click.command(help=__doc__)
@click.argument("part", type=click.Choice([*TUNING, "held-back"]), default="tuning")
@click.option("--misses", is_flag=True, help="List the tuning lines that the last run gets wrong.")
@click.option("--left-out", is_flag=True, help="Only the scenes that `--leave-out` keeps from teaching and fitting.")
def main(part, misses, left_out):
    if misses and part == "held-back":
        raise click.UsageError("The held-back lines give totals only.")
    groups = [each for each in groups_in(part) if not left_out or is_left_out(each.get("scene", ""))]
    model = embedding.load(Settings().embedding_folder)
    click.echo(f"Without the embedding: {score(groups, None, misses and not model)}")
    click.echo(
        f"With the embedding: {score(groups, model, misses) if model else 'not run. `solo download` fetches it.'}"
    )


if __name__ == "__main__":
    main()
