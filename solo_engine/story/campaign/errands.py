"""What people want of the hero: a thing from somewhere on the map. They remember a promise, kept or broken."""

from collections.abc import Iterable

from solo_engine.core.mentions import plain_words, telling_words
from solo_engine.core.values import replace
from solo_engine.story.altering import close_thread, shift
from solo_engine.story.campaign import folk
from solo_engine.story.campaign.keeping import campaign_of, keep_region, region_of
from solo_engine.story.campaign.wording import name_of, say, tell
from solo_engine.story.commands import SetOut
from solo_engine.story.entities import Attitude, Person, Thing, Thread
from solo_engine.story.events import Altered
from solo_engine.story.game import Game
from solo_engine.story.phrases import sentence, the
from solo_engine.story.premise import Premise
from solo_engine.story.presence import carried, open_threads
from solo_engine.story.state import Errand
from solo_engine.story.turn import Turn
from solo_engine.story.world import WITH_PARTY

MOST_ERRANDS = 2
DAYS_TO_KEEP_A_PROMISE = 4


def thing_of(game: Game, errand: Errand) -> Thing | None:
    return game.world.get(Thing, _thing_id(errand.number))


def _thing_id(number: int) -> str:
    return f"errand_{number}"


def promise_of(game: Game, errand: Errand) -> Thread | None:
    return next((each for each in open_threads(game) if each.sort == "promise" and each.to == errand.person), None)


def bring_up(turn: Turn, person: Person) -> None:
    """Someone in a haven asks for what they want, or reminds the hero of it."""
    game, region = turn.game, region_of(turn.game)
    if asked := next((each for each in region.errands if each.person == person.id), None):
        if promise_of(game, asked) and (thing := thing_of(game, asked)) and thing not in carried(game):
            say(turn, "reminder", person, thing=the(thing.name))
        return
    things = game.scenario.stock.things
    wanted = (n for n, each in enumerate(things) if each.wanted_by == person.name)
    number = next((n for n in wanted if not _is_settled(game, n)), None)
    ahead = [each for each in region.sites if each not in game.state.sites]
    if number is None or not ahead or len(region.errands) >= MOST_ERRANDS or person.attitude.step < 0:
        return
    written = things[number]
    turn.put(
        Thing(
            id=_thing_id(number),
            name=written.name,
            aka=written.aka,
            text=written.text,
            guarded=True,
            holder=game.place_of(ahead[0]),
        )
    )
    turn.put(replace(person, likes=(*person.likes[-3:], written.name), gifted=False))
    keep_region(turn, errands=(*region.errands, Errand(number, person.id)))
    tell(turn, written.asked, person)
    say(turn, "errand", person, thing=the(written.name), where=name_of(game, ahead[0]))


def _is_settled(game: Game, number: int) -> bool:
    thing = game.world.get(Thing, _thing_id(number))
    return bool(thing and game.world.get(Person, thing.holder))


def settle(turn: Turn) -> None:
    """A promise gets its day, and whoever has been brought their thing gives thanks."""
    for errand in region_of(turn.game).errands:
        game = turn.game
        thing, promise, person = thing_of(game, errand), promise_of(game, errand), game.world.get(Person, errand.person)
        if thing and person and thing.holder == person.id:
            tell(turn, game.scenario.stock.things[errand.number].thanks, person)
            if promise:
                close_thread(turn, promise, kept=True)
            else:
                shift(turn, person, 1, Attitude.FRIENDLY)
            keep_region(turn, errands=tuple(each for each in region_of(turn.game).errands if each != errand))
        elif promise and not promise.due:
            turn.put(replace(promise, due=game.state.day + DAYS_TO_KEEP_A_PROMISE))
            turn.log(Altered("scheduled", promise.name, str(game.state.day + DAYS_TO_KEEP_A_PROMISE)))


def release(turn: Turn, *, won: bool) -> None:
    """The adventure is over. The hero has time to hand over what they have got, and other promises stand."""
    for errand in region_of(turn.game).errands:
        game = turn.game
        thing, person = thing_of(game, errand), game.world.get(Person, errand.person)
        if not (thing and person and person.around):
            continue
        name, carrier = the(thing.name), game.world.get(Person, thing.holder)
        if carrier and (carrier.in_party or (won and carrier.id == campaign_of(game).rival_id)):
            turn.put(replace(thing, holder=person.id))
            say(turn, "delivery", person, thing=name)
            settle(turn)
        elif promise_of(game, errand):
            say(turn, "owing", person, thing=name)
    for promise in (each for each in open_threads(turn.game) if each.sort == "promise" and each.due):
        turn.put(replace(promise, due=None))


def promised(game: Game) -> dict[str, Errand]:
    """The errands that can still be run, by the id of the promise to run each."""
    found = ((promise_of(game, each), each) for each in (game.region.errands if game.region else ()))
    return {promise.id: each for promise, each in found if promise and _asker(game, each) and thing_of(game, each)}


def promise_meant(game: Game, wish: SetOut) -> str:
    """The promise that a new goal is, whether it was picked or its thing was named."""
    words = set(plain_words(wish.goal))
    for promise, errand in promised(game).items():
        name = telling_words(game.world.name_of(_thing_id(errand.number)))[:2]
        if promise == wish.thread or words.issuperset(plain_words(" ".join(name))):
            return promise
    return ""


def _asker(game: Game, errand: Errand) -> Person | None:
    person = game.world.get(Person, errand.person)
    return person if person and person.around else None


def as_a_premise(game: Game, errand: Errand) -> Premise:
    """A promise, as the goal of a whole adventure."""
    sought, friend = the(game.world.name_of(_thing_id(errand.number))), game.world.name_of(errand.person)
    aim = f"find {sought} for {friend}"
    return Premise(text=sentence(aim), aim=aim, shape="find", sought=sought, friend=friend)


def carry_over(turn: Turn, errands: Iterable[Errand]) -> None:
    """Put the last region's promises on the new map. The rival has a thing that the whole adventure is about."""
    for errand in errands:
        game, region = turn.game, region_of(turn.game)
        thing, person = thing_of(game, errand), _asker(game, errand)
        assert thing and person
        keep_region(turn, errands=(*region.errands, errand))
        if not promise_of(game, errand):
            turn.put(replace(thing, holder=campaign_of(game).rival_id))
            continue
        turn.put(replace(thing, holder=game.place_of(region.sites[1])))
        if person.at != WITH_PARTY and person.id != region.friend:
            folk.put_at(turn, person, region.havens[-1])
