"""What lies beside the story: the sheets, and the lists of things, people and threads."""

from collections.abc import Mapping, Sequence

from solo_engine.core.values import Value
from solo_engine.story.game import Game
from solo_engine.view.lines import Meter
from solo_engine.view.voice import Voice
from solo_engine.view.world import Rows, inventory, people, sheet, threads


class Papers(Value):
    sheets: Mapping[str, Sequence[tuple[str, str | Meter]]]
    things: Rows
    people: Rows
    threads: Rows


def papers(game: Game, voice: Voice) -> Papers:
    sheets = {name: sheet(game, voice, member) for name, member in zip(game.party_names, game.state.party, strict=True)}
    return Papers(sheets, inventory(game), people(game), threads(game))
