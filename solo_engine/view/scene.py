"""The scene as it stands."""

from collections.abc import Collection, Sequence

from solo_engine.core.mentions import plain_words
from solo_engine.core.values import replace
from solo_engine.story import director
from solo_engine.story.entities import Place
from solo_engine.story.game import Game
from solo_engine.story.phrases import sentence
from solo_engine.story.presence import present
from solo_engine.view.lines import Line, Meter, is_here, joined
from solo_engine.view.page import Page


def scene_lines(game: Game) -> list[Line]:
    scene, site, nook = game.scene, game.state.site, game.world.get(Place, game.state.at)
    if nook:
        return [Line("heading", sentence(nook.name)), *([Line("scene", nook.text)] if nook.text else [])]
    if game.state.front and scene.revisit:
        return [Line("heading", game.scene_title), Line("scene", scene.revisit)]
    shown = director.paragraphs(game) or (
        each.text for number, each in enumerate(scene.text) if number not in site.unsaid
    )
    lines = [Line("heading", game.scene_title), *(Line("scene", text) for text in shown if text)]
    return [*lines, Line("secret", scene.secret)] if site.revealed else lines


def arriving_at(page: Page, scene: Sequence[Line], draft: Collection[str] | None = None) -> Page:
    """The page, with other words for the scene that it arrives at: in place of its `draft`, or else of them all."""
    kept = (line for line in page.arrival[1:] if line.kind != "scene" or not (draft is None or line.text in draft))
    return replace(page, arrival=(*scene, *kept))


def without_greetings(page: Page, game: Game, text: str) -> Page:
    """The page, less the lines that bring in anyone whom this text has named."""
    said = set(plain_words(text))
    named = {is_here(each.name) for each in present(game) if said.intersection(plain_words(each.name)[-1:])}
    return replace(page, arrival=tuple(line for line in page.arrival if line.gist not in named))


def task(game: Game) -> str:
    """What the menu is for."""
    obstacle, site = game.scene.obstacle, game.state.site
    if game.state.ending or not obstacle or not game.obstacle_stands:
        return ""
    size = "final obstacle" if obstacle.final else "major obstacle" if obstacle.major else ""
    notes = joined(size, "two successes" if site.needed > 1 else "", between=", ")
    return sentence(obstacle.goal) + (f" ({notes})" if notes else "")


def clocks(game: Game) -> dict[str, Meter]:
    """The rules' clocks, and then the player's own."""
    rules = {game.clock_name(name): Meter(game.state.clocks.get(name, 0), it.size) for name, it in game.clocks.items()}
    rules |= {name: Meter(*it) for name, it in zip(("Vow", "Second vow"), director.vow_progress(game), strict=False)}
    own = game.state.own_clocks
    return rules | {f"{it.name} (yours)" if it.name in rules else it.name: Meter(it.value, it.size) for it in own}
