"""Coming into a place of the region, for the first time or again: what is there, who is there, and why it matters."""

from solo_engine.core.values import replace
from solo_engine.story.altering import shift
from solo_engine.story.campaign import errands, finale, folk, plan, trails, twists
from solo_engine.story.campaign.framing import frame
from solo_engine.story.campaign.keeping import campaign_of, keep_region, region_of
from solo_engine.story.campaign.wording import say, tell, worded, words_for
from solo_engine.story.effects import apply
from solo_engine.story.entities import Attitude, Person, Place
from solo_engine.story.events import Entered, Returned, Told
from solo_engine.story.game import Game
from solo_engine.story.phrases import in_passing
from solo_engine.story.presence import find
from solo_engine.story.scenario import Outcome
from solo_engine.story.turn import Turn

MOST_GREETED = 2


def arrive(turn: Turn) -> None:
    state, region = turn.state, region_of(turn.game)
    lasting = tuple(each for each in state.circumstances if each.until != "scene")
    turn.state = replace(state, circumstances=lasting)
    turn.put(replace(find(turn.game, Place, turn.game.scene_place), visited=True))
    keep_region(turn, arrivals=region.arrivals + 1)
    if state.scene in state.sites:
        _come_back(turn)
    else:
        _come_first(turn)
    if state.scene in folk.open_havens(turn.game):
        _in_a_haven(turn)
    elif state.scene == region.lair.scene:
        finale.face_the_rival(turn)
    else:
        _point_out_clues(turn)
    tell(turn, plan.sign(turn.game))
    if state.scene == region.guarded and turn.game.obstacle_stands:
        say(turn, "guarded")
        apply(turn, [Outcome(penalty=f"{words_for(turn.game)['rival']}'s preparations")])
    if state.scene not in region.havens:
        twists.pay_off(turn)


def _come_first(turn: Turn) -> None:
    cast = frame(turn)
    game, scene = turn.game, turn.game.scene
    turn.log(Entered(game.state.scene, game.scene_title))
    said = game.applicable(scene.text)
    turn.site = replace(turn.site, unsaid=tuple(n for n, outcome in enumerate(scene.text) if outcome not in said))
    if scene.obstacle and game.state.extra_successes:
        turn.site = replace(turn.site, needed=2)
        turn.state = replace(turn.state, extra_successes=game.state.extra_successes - 1)
    if game.state.scene == region_of(game).closed:
        turn.log(Told(as_it_stands(game)[0]))
    else:
        apply(turn, scene.text)
    if cast and finale.at_the_lair(game) and (last_met := campaign_of(game).met.get(cast.id)):
        folk.bring_in(turn, "ally", cast, where=in_passing(game.world.name_of(last_met)))
        folk.remember(turn, cast)
    elif cast:
        folk.greet(turn, cast, described=True)


def _come_back(turn: Turn) -> None:
    turn.site = replace(turn.site, returned=True)
    game = turn.game
    turn.log(Returned(game.scene_place, game.scene_title, " ".join(filter(None, as_it_stands(game)))))
    if game.state.scene not in region_of(game).havens:
        for person in _known_here(game)[:MOST_GREETED]:
            folk.greet(turn, person)


def as_it_stands(game: Game) -> list[str]:
    """The paragraphs that describe this place now. A model's words for it tell of the first arrival only."""
    scene, site = game.scene, game.state.site
    shown = [each.text for number, each in enumerate(scene.text) if number not in site.unsaid]
    if game.state.scene == region_of(game).closed:
        return [worded(game.scenario.stock.lines["deserted"][0], words_for(game))]
    if site.returned and _is_reworded(game):
        return [scene.revisit]
    return [scene.revisit or shown[0]] if site.cleared else shown


def _is_reworded(game: Game) -> bool:
    """As it is framed, a scene opens with its place's own text. One from before there were regions has no `revisit`."""
    scene, place = game.scene, find(game, Place, game.scene_place)
    return scene.text[0].text != place.text and bool(scene.revisit or not place.text)


def _known_here(game: Game) -> list[Person]:
    return [each for each in folk.acquaintances(game) if each.at == game.scene_place]


def _in_a_haven(turn: Turn) -> None:
    """★ A haven has somebody in it, and mends the party."""
    game, region = turn.game, region_of(turn.game)
    holders = [trail.holder for trail in region.trails]
    here = (each for each in game.world.within(Person, game.scene_place) if each.around and not each.coined)
    askers = [errand.person for errand in region.errands]
    people = sorted(here, key=lambda each: (each.id not in holders, each.id not in askers))[:MOST_GREETED]
    if not people and game.state.scene != region.havens[0]:
        people = [folk.put_at(turn, folk.someone_new(turn), game.state.scene)]
    for person in people:
        if region.arrivals > 1:
            folk.greet(turn, person)
        else:
            folk.bring_in(turn, "parting", person)
            folk.remember(turn, person)
    _point_out_clues(turn)
    if region.arrivals > 1:
        for person in people[:1]:
            errands.bring_up(turn, person)
        apply(turn, [Outcome(heal=True)])


def _point_out_clues(turn: Turn) -> None:
    game = turn.game
    for trail in region_of(game).trails:
        if (holder := trails.at_hand(game, trail)) and not trail.refused:
            say(turn, "holding", holder, seek=trails.seek(game, trail))
        elif trail.site == game.state.scene and not game.state.site.cleared:
            say(turn, "arrival", seek=trails.seek(game, trail))


def _reward(turn: Turn) -> None:
    """★ To win a fight, or to deal with an obstacle that hides no clue of yours, earns its person's goodwill."""
    game, region, scene = turn.game, region_of(turn.game), turn.state.scene
    keep_region(turn, rewarded=(*region.rewarded, scene))
    person = game.world.get(Person, game.cast_id)
    if person and person.around and (game.scene.fight or scene not in (trail.site for trail in region.trails)):
        if not game.scene.fight:
            say(turn, "impressed", person)
        shift(turn, person, 1, Attitude.FRIENDLY)


def settle(turn: Turn) -> None:
    """What follows a move at a place. A twist waits for the obstacle to be passed, when there is leisure for it."""
    game, just_won = turn.game, turn.state.site.won and turn.state.scene not in region_of(turn.game).rewarded
    if just_won:
        _reward(turn)
    trails.follow(turn, arrived=False)
    if just_won and (person := turn.game.world.get(Person, game.cast_id)) and person.around:
        twists.open_one(turn, person)
