"""Keeping what a narrator wrote: the prose as soon as it ends, and the rest of the reply when that arrives."""

from contextlib import suppress

from solo_engine.core.errors import Refused
from solo_engine.core.values import replace
from solo_engine.dunemaster.protocol import Fault, Narration
from solo_engine.session.play import Play
from solo_engine.story.commands import Improvise
from solo_engine.story.methods import method_of
from solo_engine.story.moves import CheckMove
from solo_engine.story.rewording import Wording, reworded
from solo_engine.story.sights import with_sights
from solo_engine.story.vet import vet
from solo_engine.view.lines import Line
from solo_engine.view.page import Page
from solo_engine.view.scene import arriving_at, without_greetings


def keep_prose(play: Play, page: Page, prose: str, wording: Wording | None) -> Page:
    """Save a passage in place of any earlier one, with the next scene's words if it has them."""
    save, game, page = play.save, play.game, replace(page, prose=prose)
    with play.writing():
        game = replace(game, world=save.entities.drop(page.number, game.world, "narration"))
        save.ledger.drop_narrated(page.number)
        if wording:
            draft = [each.text for each in game.scene.text]
            page = arriving_at(page, [Line("heading", game.scene_title), Line("scene", wording.text)], draft)
            page = without_greetings(page, game, wording.text)
            scenes = game.content.generated_scenes | {game.state.scene: reworded(game.scene, wording)}
            game = replace(game, content=replace(game.content, generated_scenes=scenes))
            save.set_wording(page.number, wording)
        save.rewrite(page)
    play.game = game
    return page


def keep_the_rest(play: Play) -> None:
    """Wait for the end of the last narration's reply, and save its facts, its sights and its ideas."""
    if not (unfinished := play.unfinished):
        return
    play.unfinished = None
    try:
        narration = unfinished.telling.result(play.stop)
    except Fault:
        return
    world = with_sights(play.game, unfinished.place, narration.sights, narration.facts)
    ideas = _playable(play, narration) if unfinished.turn == play.turn else ()
    offers = replace(play.offers, ideas=ideas or play.offers.ideas)
    with play.writing():
        play.save.ledger.add(unfinished.turn, narration.facts)
        world = play.save.entities.add(unfinished.turn, "narration", world)
        play.save.set_offers(play.turn, offers)
    play.game, play.offers = replace(play.game, world=world), offers


def _playable(play: Play, narration: Narration) -> tuple[CheckMove, ...]:
    ideas = {}
    for idea in narration.ideas:
        with suppress(Refused):
            if isinstance(check := vet(play.game, idea), Improvise):
                ideas[method_of(check)] = idea
    return tuple(ideas.values())
