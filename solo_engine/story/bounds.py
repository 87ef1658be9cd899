"""Which changes a ruling may make with no roll, which take a check, and which cannot be made at all.

Each rule returns the change as it may be played, and the least difficulty of a check for it: None if nobody resists.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from solo_engine.core.errors import Refused
from solo_engine.core.values import replace
from solo_engine.story import changes as c
from solo_engine.story.altering import alter, pleases
from solo_engine.story.commands import Proceed
from solo_engine.story.entities import Attitude, Person, Place, Status, Thing, Thread
from solo_engine.story.game import Game
from solo_engine.story.phrases import the
from solo_engine.story.presence import (
    HERO_ID,
    carried,
    find,
    holder_named,
    in_sight,
    look_up,
    open_threads,
    present,
)
from solo_engine.story.routes import route_to
from solo_engine.story.turn import Turn
from solo_engine.story.world import WITH_PARTY, bare

Origin = Literal["free", "won", "lost"]
USUAL, HARD, HARDER = 1, 2, 3
"""Places on a game's ladder of difficulties, whose easiest is 0."""
MOST_CARRIED = 12
MOST_NOOKS = 6
MOST_HERE = 12
MOST_OPEN_THREADS = 20
LONGEST_WAIT_IN_DAYS = 30


class Bound(NamedTuple):
    """A change of None has nothing to do. `resisted` says who resists, and why."""

    change: c.Change | None
    least: int | None = None
    resisted: str = ""


def bounded(game: Game, changes: Sequence[c.Change], origin: Origin) -> tuple[c.Changes, int]:
    """The changes as they may be played, and their least difficulty. Each is judged after those before it."""
    if len(changes) > c.MOST_CHANGES:
        raise Refused(f"That is too much for one move, which makes at most {c.MOST_CHANGES} changes.")
    trial, kept, hardest = Turn(game, Proceed("resume")), list[c.Change](), 0
    for proposed in changes:
        if origin == "lost" and not _is_a_loss(trial.game, proposed):
            raise Refused("A failure must cost something: an attitude, a thing, a companion, a threat or time.")
        change, least, resisted = _bound(trial.game, proposed, _Paid(game, changes))
        if least is not None and origin == "free":
            raise Refused(f"{resisted} That takes a check.")
        if change:
            alter(trial, [change])
            kept.append(_by_name_if_new(game, trial.game, change))
            hardest = max(hardest, least or 0)
    return tuple(kept), min(hardest, len(game.rules.difficulties) - 1)


def _by_name_if_new(before: Game, after: Game, change: c.Change) -> c.Change:
    """An entity that this move makes has no id until the move is played."""
    new = {each for each in after.world.unsaved if each not in before.world.entities}
    names = {
        key: after.world.name_of(value) for key, value in vars(change).items() if key in _REFERENCES and value in new
    }
    return replace(change, **names)  # type: ignore[arg-type]


_REFERENCES = ("who", "thing", "to", "place", "thread", "about")


class _Paid(NamedTuple):
    """What a whole move offers to the people in it."""

    game: Game
    changes: Sequence[c.Change]

    def gifts(self, person: Person) -> list[tuple[Thing, c.Transfer]]:
        given = (each for each in self.changes if isinstance(each, c.Transfer))
        things = ((look_up(self.game, Thing, each.thing), each) for each in given if self._is(each.to, person))
        return [(thing, each) for thing, each in things if thing and thing in carried(self.game)]

    def warms(self, person: Person) -> bool:
        """With a gift that they want, which raises their attitude by itself."""
        return any(pleases(person, thing, gift) for thing, gift in self.gifts(person))

    def well(self, person: Person) -> bool:
        """With something that they want, or with a debt."""
        debts = (each for each in self.changes if isinstance(each, c.Open) and each.sort == "promise")
        return self.warms(person) or any(self._is(each.to, person) for each in debts)

    def _is(self, name: str, person: Person) -> bool:
        found = look_up(self.game, Person, name)
        return found.id == person.id if found else bare(name) == bare(person.name)


def _is_a_loss(game: Game, change: c.Change) -> bool:
    match change:
        case c.Shift():
            return change.by < 0
        case c.Lose():
            return find(game, Thing, change.thing) in carried(game)
        case c.Transfer():
            to = holder_named(game, change.to)
            return find(game, Thing, change.thing) in carried(game) and isinstance(to, Person) and not to.in_party
        case c.Accompany():
            return change.how == "leave"
        case c.Open():
            return change.sort in ("threat", "promise")
    return isinstance(change, c.Meet | c.Note) or change == c.PassTime("wait")


def _bound(game: Game, change: c.Change, paid: _Paid) -> Bound:
    if isinstance(change, c.Meet):
        return _meet(game, change)
    if isinstance(change, c.PersonChange):
        return _of_a_person(game, replace(change, who=(person := here(game, change.who)).id), person, paid)
    if isinstance(change, c.ThingChange):
        return _gain(game, change, paid) if isinstance(change, c.Gain) else _move(game, change, paid)
    if isinstance(change, c.ThreadChange):
        return _of_a_thread(game, change)
    return _of_place_or_time(game, change)


def here(game: Game, name: str) -> Person:
    """Someone who is here, and able to speak and act."""
    person = find(game, Person, name)
    if person not in present(game):
        raise Refused(f"{person.name} is {'not here' if person.around else person.status}.")
    return person


def _require_a_name(name: str) -> None:
    if not any(map(str.isalnum, name)):
        raise Refused("Anything new needs a name.")


def require_unwritten(game: Game, name: str) -> None:
    """An author's people and things, and the book's items, cannot be made up before their time."""
    scenario, wanted = game.scenario, bare(name)
    things = (*scenario.items.values(), *scenario.things.values(), *game.rules.catalogue.values())
    if any(bare(each.name) == wanted for each in things):
        raise Refused(f"{name} is not to be had here.")
    if any(wanted in (bare(each.name), bare(each.name).split()[-1]) for each in scenario.people.values()):
        raise Refused(f"{name} is not here.")


def _meet(game: Game, change: c.Meet) -> Bound:
    _require_a_name(change.name)
    known = look_up(game, Person, change.name)
    if known and (known.at or not known.around):
        here(game, known.id)
        return Bound(None)
    require_unwritten(game, change.name)
    if len(present(game)) >= MOST_HERE + len(game.members):
        raise Refused("There are people enough here already.")
    return Bound(change)


def _of_a_person(
    game: Game, change: c.Shift | c.Tell | c.Accompany | c.SetStatus, person: Person, paid: _Paid
) -> Bound:
    if person.id == HERO_ID:
        raise Refused("The hero belongs to the player.")
    match change:
        case c.Shift() if change.by > 0 and paid.warms(person):
            return Bound(None)
        case c.Shift() if change.by > 0:
            return Bound(replace(change, by=1), USUAL, f"{person.name} is not won over so cheaply.")
        case c.Shift():
            return Bound(replace(change, by=-1) if change.by else None)
        case c.Tell():
            return _tell(game, change, person)
        case c.Accompany():
            return _accompany(change, person)
    return _status(game, change, person)


def _tell(game: Game, change: c.Tell, person: Person) -> Bound:
    if change.topic is None:
        return Bound(change)
    if not 0 <= change.topic < len(person.knows) or not game.allows(person.knows[change.topic]):
        raise Refused(f"{person.name} knows nothing of that.")
    if change.topic in person.told or person.attitude.step >= person.knows[change.topic].at.step:
        return Bound(change)
    return Bound(change, USUAL, f"{person.name} will not tell you that yet.")


def _accompany(change: c.Accompany, person: Person) -> Bound:
    if change.how == "leave":
        return Bound(change if person.at == WITH_PARTY else None)
    if person.in_party or (change.how == "follow" and person.at == WITH_PARTY):
        return Bound(None)
    if person.needed:
        raise Refused(f"{person.name} cannot come with you. {person.needed}")
    if change.how == "follow" and person.attitude.step >= Attitude.FRIENDLY.step:
        return Bound(change)
    return Bound(change, HARD if change.how == "join" else USUAL, f"{person.name} needs persuading.")


def _status(game: Game, change: c.SetStatus, person: Person) -> Bound:
    """Someone who is needed later can be hurt and no worse, and the bet says so before the roll."""
    if person.in_party:
        raise Refused(f"Only the rules wound or heal {person.name}.")
    if change.status is person.status:
        return Bound(None)
    if person.needed and change.status is Status.GONE:
        raise Refused(f"{person.name} will not be got rid of. {person.needed}")
    if change.status is Status.GONE and person.coined:
        return Bound(change)
    status = Status.HURT if person.needed and change.status is Status.DEAD else change.status
    least = {Status.WELL: USUAL, Status.DEAD: HARDER}.get(status, HARD)
    return Bound(replace(change, status=status), least, f"{person.name} will not be left {status} just by asking.")


def _require_room(game: Game, to: Person | Place) -> None:
    if isinstance(to, Person):
        here(game, to.id)
    elif to.id not in (game.here, game.scene_place):
        raise Refused(f"You are not at {to.name}.")
    if len(game.world.within(Thing, to.id)) >= MOST_CARRIED:
        raise Refused(f"{to.name} has no room for more than {MOST_CARRIED} things. Something must go first.")


def _gain(game: Game, change: c.Gain, paid: _Paid) -> Bound:
    _require_a_name(change.name)
    to, wanted = holder_named(game, change.to), bare(change.name)
    if same := [thing for thing in (*carried(game), *in_sight(game)) if bare(thing.name) == wanted]:
        return _move(game, c.Transfer(same[0].id, to.id), paid)
    require_unwritten(game, change.name)
    _require_room(game, to)
    return Bound(replace(change, to=to.id))


def _move(game: Game, change: c.Lose | c.Transfer, paid: _Paid) -> Bound:
    thing = find(game, Thing, change.thing)
    to = holder_named(game, change.to) if isinstance(change, c.Transfer) else None
    ours, holder = thing in carried(game), game.world.get(Person, thing.holder)
    if not ours and thing not in in_sight(game):
        raise Refused(f"You do not have {thing.name}, and it is not here.")
    if to and to.id == thing.holder:
        return Bound(None)
    if thing.needed and not (isinstance(to, Person) and to.in_party):
        raise Refused(thing.needed)
    if thing.guarded and game.scene.obstacle and not game.state.site.cleared:
        raise Refused(f"You cannot get at {the(thing.name)} yet. First: {game.scene.obstacle.goal}.")
    if to:
        _require_room(game, to)
    change = replace(change, thing=thing.id, to=to.id) if to and isinstance(change, c.Transfer) else c.Lose(thing.id)
    if ours or not holder or not holder.around or _parts_with(holder, thing, paid):
        return Bound(change)
    return Bound(change, HARD if thing.dear else USUAL, f"{holder.name} will not just part with {thing.name}.")


def _parts_with(holder: Person, thing: Thing, paid: _Paid) -> bool:
    if holder.attitude is Attitude.HOSTILE:
        return False
    if thing.dear:
        return paid.well(holder) or holder.attitude is Attitude.DEVOTED
    return holder.attitude is not Attitude.WARY or bool(paid.gifts(holder)) or paid.well(holder)


def _of_a_thread(game: Game, change: c.ThreadChange) -> Bound:
    if isinstance(change, c.Open):
        _require_a_name(change.name)
        if any(bare(thread.name) == bare(change.name) for thread in open_threads(game)):
            return Bound(None)
        if len(open_threads(game)) >= MOST_OPEN_THREADS:
            raise Refused("You have too much unfinished already. Settle something, or give it up.")
        to = here(game, change.to).id if change.to else ""
        return Bound(replace(change, to=to, sort="vow" if change.sort == "goal" else change.sort))
    thread = find(game, Thread, change.thread)
    if not thread.open:
        raise Refused(f"That is over and done with: {thread.name}.")
    if isinstance(change, c.Advance):
        days = max(0, min(LONGEST_WAIT_IN_DAYS, change.days)) if thread.coined else 0
        if game.region and change.lead and (thread.sort == "vow" or not thread.coined):
            return Bound(None)  # its leads are the game's, and are true
        return Bound(replace(change, thread=thread.id, days=days))
    if not thread.coined:
        raise Refused(f"Saying so does not settle it: {thread.name}.")
    return Bound(replace(change, thread=thread.id))


def _of_place_or_time(game: Game, change: c.Discover | c.Go | c.PassTime | c.Note | c.Correct) -> Bound:
    match change:
        case c.Discover():
            return _discover(game, change)
        case c.Go():
            place = look_up(game, Place, change.place)
            if not place:
                raise Refused(_way_on(game))
            route_to(game, place)
            return Bound(c.Go(place.id))
        case c.PassTime("sleep") if reason := game.adventure.no_sleep or (game.urgency and game.urgency.warning):
            raise Refused(reason)
        case c.Correct():
            raise Refused("Only the player corrects the world.")
    return Bound(change)


def _way_on(game: Game) -> str:
    obstacle = game.scene.obstacle
    if obstacle and game.obstacle_stands and not game.region:
        return f"You cannot go on until this is done: {obstacle.goal}."
    return "You know of no such place. The ways on are listed, and /map shows where you have been."


def _discover(game: Game, change: c.Discover) -> Bound:
    _require_a_name(change.name)
    nooks, wanted = game.world.within(Place, game.scene_place), bare(change.name)
    if wanted in (bare(place.name) for place in nooks):
        return Bound(None)
    titles = (scene.title or name for name, scene in game.adventure.scenes.items())
    if wanted in map(bare, titles) or any(
        isinstance(each, Place) and each.visited for each in game.world.called(wanted)
    ):
        raise Refused(f"{change.name} is not just a step from here. {_way_on(game)}")
    if len(nooks) >= MOST_NOOKS:
        raise Refused("You have found all that there is to find off this place.")
    return Bound(change)
