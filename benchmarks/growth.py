"""Whether anything grows faster than its job."""

import os
import shutil
import subprocess
from itertools import cycle
from pathlib import Path
from statistics import mean

from benchmarks import long_game
from benchmarks.stand_in import NAMES, SENTENCES, StandIn
from benchmarks.startup import PROMPT
from benchmarks.timing import SOLO, command, ready, row, seconds, side_by_side, terminal, until
from solo_engine.dunemaster.ai import briefing, tasks
from solo_engine.view.lines import Line
from solo_engine.view.page import Page
from tests.support.game import Game, scenario, solo
from tests.support.server import Loopback

MEGABYTE = 1024


def _resident(pid):
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)])) / MEGABYTE


def _memory(name, turns, *options, **settings):
    with terminal("resume", name, *options, **settings) as child:
        for _ in range(turns):
            ready(child)
            child.send("/ask Will it rain?\r")
            child.expect_exact("Oracle")
        return _resident(child.pid)


def _trials(game, known):
    def turn():
        taken = seconds(lambda: long_game.drain(game, "/ask So?"))
        undos.append(seconds(lambda: long_game.drain(game, "/undo")))
        return taken

    def move():
        taken = seconds(lambda: long_game.drain(game, choice))
        long_game.drain(game, "/undo")
        return taken

    def ruling():
        return tasks.ruling(templates, game.inner.brief, f"I ask {next(names)} for a way round", "")

    def narration():
        lines = Line("attempt", f"Slip past {next(names)}"), Line("success", "SUCCESS"), Line("story", next(sentences))
        return tasks.narration(
            templates,
            game.inner.brief,
            [Page(number=game.last["turn"] + 1, input="1", attempt=lines[:1], result=lines[1:])],
            "",
        )

    def building(task):
        return lambda: seconds(lambda: briefing.request(templates, game.inner.brief, 4096, task()))

    undos, names, sentences, templates = [], cycle(known), cycle(SENTENCES), game.inner.narrator.templates
    game.send("/narration off")
    choice = long_game.first(game)
    return {
        "A listed choice": move,
        "A question to the oracle": turn,
        "Undo": undos.pop,
        "Building a ruling's prompt": building(ruling),
        "Building a narration's prompt": building(narration),
    }


def _in_five_scenes(games):
    """Scenes differ, so each game plays on between samples. Moves name people whom both games have met."""
    known, samples = [entry.subject for entry in games[10].inner.save.ledger.listed()], []
    for _ in range(5):
        trials = {(what, turn): trial for turn, game in games.items() for what, trial in _trials(game, known).items()}
        samples.append(side_by_side(trials, 60))
        for game in games.values():
            game.send("/narration on", long_game.first(game))
            long_game.into_a_scene(game)
    return {key: mean(each[key] for each in samples) for key in samples[0]}


def long_game_costs(_):
    with Loopback(StandIn()) as server:
        os.environ["OPENAI_BASE_URL"] = server.url
        game, games = long_game.begin(100), {}
        for turn, play in ((10, long_game.play_to), (1000, long_game.play_to), (10_000, long_game.linger_to)):
            for _ in play(game, turn, turn):
                server.requests.clear()
            long_game.into_a_scene(game)
            games[turn] = Game.resume(Path(shutil.copy(game.path, game.path.with_stem(f"at-{turn}"))))
        sizes = {turn: each.path.stat().st_size / 1024 for turn, each in games.items()}
        row("Entities at turn 10,000", len(games[10_000].inner.game.world.entities), unit="entities")
        narrated = _memory("at-10000", 20)
        times = _in_five_scenes({turn: games[turn] for turn in (10, 10_000)})
        times |= side_by_side(
            {("Resume", turn): until(PROMPT, "resume", f"at-{turn}", "--offline") for turn in (10, 10_000)}
        )
    for what in dict.fromkeys(what for what, _ in times):
        row(f"{what} at turn 10", times[what, 10])
        row(f"{what} at turn 10,000", times[what, 10_000], 1.2 * times[what, 10])
    for first, last in ((10, 1000), (1000, 10_000)):
        row(
            f"Save size a turn, narrated, turns {first:,} to {last:,}",
            (sizes[last] - sizes[first]) / (last - first),
            5,
            "KB",
        )
    for turn in (1000, 10_000):
        row(f"`export`, {turn:,} turns", command(SOLO, "export", f"at-{turn}", "--output", "out.html", "--force")())
        for line in (f"/recall {NAMES[7]} walks the city", "/ledger", "/highlights", "/cost", "/rules tokens"):
            row(f"`{line.split()[0]}`, {turn:,} turns", seconds(lambda: games[turn].send(line)))  # noqa: B023
    no_embedding = {"SOLO_EMBEDDING": "off"}
    row("Memory at turn 10, offline", _memory("at-10", 20, "--offline", **no_embedding), unit="MB")
    row("Memory at turn 10,000, offline", _memory("at-10000", 200, "--offline", **no_embedding), 70, "MB")
    row("The same, with the embedding", _memory("at-10000", 200, "--offline"), 200, "MB")
    row("The same, with a model and the embedding", narrated, 250, "MB")


def everything_else(_):
    def timed(what, trial):
        row(what, side_by_side({what: trial}, 3)[what])

    scene = "s{0}: {{text: A road., then: {1}, obstacle: {{goal: Go, difficulty: easy}}, "
    scene += "approaches: [{{try: Run, roll: brawn + lore vs easy}}]}}"
    for size in (200, 2000):
        path = scenario("\n".join(scene.format(n, f"s{n + 1}" if n + 1 < size else "{end: won}") for n in range(size)))
        timed(f"`validate`, {size:,} scenes", command(SOLO, "validate", path))
        timed(f"`map`, {size:,} scenes", command(SOLO, "map", path))
        timed(f"Ready for typing: `play`, {size:,} scenes", until(PROMPT, "play", path, "--hero", "zahra", "--alone"))
        Path(path).write_text(Path(path).read_text().replace("brawn", "bran"))
        timed(f"`validate`, {size:,} scenes with a fault in each", lambda: seconds(lambda: solo("validate", path)))  # noqa: B023
    timed("`validate`, the campaign", command(SOLO, "validate", "the-walking-city"))
    for games in (200, 2000):
        row(
            f"`playtest`, {games:,} games, with a progress bar",
            command(SOLO, "playtest", "the-last-water", "--games", str(games))(),
        )
    for heroes in ("2", "6"):
        timed(
            f"`simulate`, 2,000 fights of {heroes} heroes, with a progress bar",
            command(SOLO, "simulate", "--heroes", heroes, "--foe", "5:2", "1:0", "1:0"),
        )
    original = Game.start("the-last-water").path
    for saves in (50, 500):
        for number in range(saves):
            shutil.copy(original, original.with_stem(f"copy-{number}"))
        timed(f"The menu, {saves} saves", until("Enter for 1"))
        timed(f"`saves`, {saves} saves", command(SOLO, "saves"))
        asking = {"_SOLO_COMPLETE": "bash_complete", "COMP_WORDS": "solo resume co", "COMP_CWORD": "2"}
        timed(f"Shell completion, {saves} saves", command(SOLO, env=os.environ | asking))
