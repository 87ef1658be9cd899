"""The one place that knows authored play, whose scenes are written, from open play, whose scenes are framed."""

from solo_engine.core.errors import Refused
from solo_engine.story.framing import choose_quest, frame
from solo_engine.story.scenario import Scenario
from solo_engine.story.state import Campaign
from solo_engine.story.turn import Turn


def new_campaign(scenario: Scenario, premise: str) -> Campaign | None:
    if premise and not scenario.tables:
        raise Refused(f"{scenario.title} has its own story. A premise is for the open ones in `solo scenarios`.")
    return Campaign(premise=premise) if scenario.tables else None


def set_out(turn: Turn) -> None:
    """Prepare an adventure that is beginning."""
    if tables := turn.game.scenario.tables:
        choose_quest(turn, tables)


def scene_for(turn: Turn, wanted: str) -> str:
    """The id of the scene that a `go` leads to, made now if it must be."""
    tables = turn.game.scenario.tables
    return frame(turn, tables) if tables else wanted
