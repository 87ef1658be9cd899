"""The world as the player knows it: for JSON mode and maps, and as the lists that commands show."""

from collections.abc import Iterable, Iterator
from typing import Any

from solo_engine.core.values import replace
from solo_engine.story import director
from solo_engine.story.entities import Person, Place, Status, Thing, Thread
from solo_engine.story.furnishing import gear_of
from solo_engine.story.game import Game
from solo_engine.story.phrases import in_passing, plain_name, sentence, stopped
from solo_engine.story.presence import companions, in_sight, member_index, open_threads, others_here
from solo_engine.story.routes import barred
from solo_engine.story.world import WITH_PARTY
from solo_engine.view.lines import Line, Meter, joined
from solo_engine.view.voice import Voice

Rows = list[tuple[str, str]]
MOST_LISTED = 40


def world_data(game: Game) -> dict[str, Any]:
    """The `world` of a turn object. A thing that is gone is left out."""
    world = game.world
    return {
        "here": game.here,
        "day": game.state.day,
        "places": [
            {"id": p.id, "name": p.name, "visited": p.visited, "exits": list(p.exits)} for p in world.all(Place)
        ],
        "people": [
            {
                "id": person.id,
                "name": person.name,
                "at": game.here if person.at == WITH_PARTY else person.at or None,
                "attitude": person.attitude.value,
                "status": person.status.value,
                "in_party": person.in_party,
            }
            for person in world.all(Person)
        ],
        "things": [{"id": it.id, "name": it.name, "holder": it.holder} for it in world.all(Thing) if it.holder],
        "threads": [{"id": thread.id, "name": thread.name, "open": thread.open} for thread in world.all(Thread)],
    }


def _names(things: Iterable[Thing]) -> str:
    return ", ".join(plain_name(it.name) if it.item is None else in_passing(it.name) for it in things)


def _plain_things(game: Game, member: Any) -> list[str]:
    person = next((each for each in companions(game) if each.in_party and each.name == member.name), None)
    return [thing.name for thing in game.world.within(Thing, person.id) if thing.item is None] if person else []


def dressed(game: Game, member: Any) -> Any:
    """A hero whose `gear` is what they now carry."""
    carried = _plain_things(game, member)
    changed = hasattr(member, "gear") and carried != gear_of(member)
    return replace(member, gear=sentence(", ".join(map(plain_name, carried)))) if changed else member


def sheet(game: Game, voice: Voice, member: Any) -> list[tuple[str, str | Meter]]:
    carries = "" if hasattr(member, "gear") else sentence(", ".join(map(plain_name, _plain_things(game, member))))
    return [(name, value) for name, value in (*voice.sheet(dressed(game, member)), ("Carries", carries)) if value]


def inventory(game: Game) -> Rows:
    def listed(holder: str) -> str:
        return _names(game.world.within(Thing, holder))

    rows = [(each.name, listed(each.id) or "nothing of note") for each in companions(game) if each.in_party]
    lying = joined(*dict.fromkeys(map(listed, (game.here, game.scene_place))), between=", ")
    return [*rows, ("Lying here", lying)] if lying else rows


def about_person(game: Game, person: Person) -> str:
    with_you = "in your party" if member_index(game, person) is not None else "with you"
    where = with_you if person.at == WITH_PARTY else "here" if person in others_here(game) else ""
    where = where or (f"at {in_passing(game.world.name_of(person.at))}" if person.at else "")
    standing = joined(
        person.attitude if person.around else "",
        "" if person.status is Status.WELL else person.status,
        where,
        between=", ",
    )
    has = _names(game.world.within(Thing, person.id))
    return joined(
        f"{sentence(standing)}.",
        person.text and stopped(sentence(person.text)),
        f"Has: {has}." if has and not person.in_party else "",
        between=" ",
    )


def people(game: Game) -> Rows:
    """Those who are here, then the rest, the latest first."""
    near = [*others_here(game), *companions(game)[1:]]
    rest = [each for each in reversed(game.world.all(Person)) if each not in near and each.at != WITH_PARTY]
    return [(person.name, about_person(game, person)) for person in (*near, *rest)[:MOST_LISTED]]


def about_thread(game: Game, thread: Thread) -> str:
    """What follows its name."""
    notes = (
        f"to {in_passing(game.world.name_of(thread.to))}" if thread.to else "",
        f"{'happens' if thread.sort == 'threat' else 'due'} on day {thread.due}" if thread.due and thread.open else "",
        "your focus" if thread.id == game.state.focus else "",
        "" if thread.open else "closed",
    )
    said = joined(*notes, between=", ")
    return (f" ({said})" if said else "") + (f"\nLead: {thread.lead}" if thread.lead and thread.open else "")


def threads(game: Game) -> Rows:
    closed = [thread for thread in game.world.all(Thread) if not thread.open][-5:]
    goal_first = sorted(open_threads(game), key=lambda thread: thread.sort != "goal")
    return [(thread.sort.title(), thread.name + about_thread(game, thread)) for thread in (*goal_first, *closed)]


def mapped(game: Game) -> list[Place]:
    """This adventure's places, each followed by its nooks."""
    wholes = [place for place in game.world.all(Place) if place.adventure == game.state.adventure]
    return [each for place in wholes for each in (place, *game.world.within(Place, place.id))][-MOST_LISTED:]


def places(game: Game) -> Rows:
    """This adventure's places, with the ways between them."""

    remarks = director.remarks_on_places(game)

    def about(place: Place) -> str:
        if game.region and not place.within:
            return joined("You are here." if place.id == game.here else "", *remarks.get(place.id, ()), between=" ")
        ways = ", ".join(map(game.world.name_of, place.exits))
        note = "You are here." if place.id == game.here else "No way back." if barred(game, place) else ""
        return joined(note, f"Ways to: {ways}." if ways else "", between=" ")

    return [(sentence(place.name), about(place)) for place in mapped(game)]


def company(game: Game) -> Iterator[Line]:
    """Who and what is here, beside the party."""
    others = [person for person in (*others_here(game), *companions(game)) if not person.in_party]
    outside = [person for person in others if game.state.at and person.at == game.scene_place]
    for where, people in (("Here", [each for each in others if each not in outside]), ("Just outside", outside)):
        if names := [each.name if each.status is Status.WELL else f"{each.name} ({each.status})" for each in people]:
            yield Line("hint", f"{where}: {', '.join(names)}")
    if lying := _names(thing for thing in in_sight(game) if thing.holder in (game.here, game.scene_place)):
        yield Line("hint", f"Lying here: {lying}")
