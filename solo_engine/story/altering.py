"""What each change does to the world. Whether it may be made is for `bounds` to say."""

from collections.abc import Iterable

from solo_engine.core.names import fold
from solo_engine.core.table import LARGEST_PARTY
from solo_engine.core.values import replace
from solo_engine.story import changes as c
from solo_engine.story.entities import Attitude, Person, Place, Status, Thing, Thread
from solo_engine.story.events import Altered, Confided, Remembered, Returned, Told
from solo_engine.story.furnishing import furnished, linked
from solo_engine.story.game import Game
from solo_engine.story.guests import as_person, guest_called
from solo_engine.story.presence import HERO_ID, carried, find, holder_named, look_up, member_index, open_threads
from solo_engine.story.routes import hours_to_dawn, hours_to_walk, route_to
from solo_engine.story.turn import Turn
from solo_engine.story.world import WITH_PARTY

IN_AN_OLD_SCENARIO = "The story has more need of {name} yet."


def alter(turn: Turn, changes: Iterable[c.Change]) -> None:
    for change in changes:
        if isinstance(change, c.PersonChange):
            _person(turn, change)
        elif isinstance(change, c.ThingChange):
            _thing(turn, change)
        elif isinstance(change, c.ThreadChange):
            _thread(turn, change)
        else:
            _other(turn, change)


def _person(turn: Turn, change: c.PersonChange) -> None:
    if isinstance(change, c.Meet):
        return meet(turn, change)
    person = find(turn.game, Person, change.who)
    match change:
        case c.Shift():
            shift(turn, person, change.by)
        case c.Tell():
            _tell(turn, person, change.topic)
        case c.Accompany(how="leave"):
            _part(turn, person)
        case c.Accompany():
            _go_along(turn, person, joins=change.how == "join")
        case c.SetStatus():
            set_status(turn, person, change.status)
    return None


def stranger(game: Game, change: c.Meet) -> Person:
    """Someone new. In a format 1 scenario, which lists nobody, everyone is needed."""
    if guest := guest_called(game.scenario.packs, change.name):
        return as_person(guest, game.world.new_id())
    needed = (
        IN_AN_OLD_SCENARIO.format(name=change.name) if game.scenario.format == 1 and not game.state.campaign else ""
    )
    name, text, want, voice = change.name, change.text, change.want, change.voice
    return Person(id=game.world.new_id(), name=name, text=text, want=want, voice=voice, needed=needed, coined=True)


def meet(turn: Turn, change: c.Meet) -> None:
    """Someone who was only heard of keeps what was known of them."""
    new = stranger(turn.game, change)
    person = look_up(turn.game, Person, change.name) or new
    if not person.at:
        text, want, voice = person.text or new.text, person.want or new.want, person.voice or new.voice
        turn.put(replace(person, at=turn.game.here, text=text, want=want, voice=voice))
        turn.log(Altered("met", person.name))


def shift(turn: Turn, person: Person, by: int, most: Attitude = Attitude.DEVOTED) -> None:
    attitude = person.attitude.shifted(by)
    if attitude is not person.attitude and person.around and (by < 0 or attitude.step <= most.step):
        turn.put(replace(person, attitude=attitude))
        turn.log(Altered("attitude", person.name, attitude))


def _tell(turn: Turn, person: Person, topic: int | None) -> None:
    if topic is None:
        if person.talks < len(person.says):
            turn.log(Told(person.says[person.talks], spoken=True))
        turn.put(replace(person, talks=person.talks + 1))
        return
    knowledge = person.knows[topic]
    guarded = topic not in person.told and person.attitude.step < knowledge.at.step
    turn.log(Confided(knowledge.says) if guarded else Told(knowledge.says, spoken=True))
    if topic not in person.told:
        turn.put(replace(person, told=(*person.told, topic)))
        turn.log(Remembered(person.name, knowledge.says))
        if knowledge.lead:
            _thread(turn, c.Advance(turn.game.goal_id, knowledge.lead))


def _go_along(turn: Turn, person: Person, *, joins: bool) -> None:
    """Someone who cannot have a sheet, since the party is full or the game has none to give, follows instead."""
    recruit, party = turn.rules.recruit, turn.state.party
    room = len(party) < LARGEST_PARTY and fold(person.name) not in map(fold, turn.game.party_names)
    joins = joins and room and recruit is not None
    if joins and recruit:
        turn.state = replace(turn.state, party=(*party, recruit(person, turn.dice_from("tables"))))
    turn.put(replace(person, at=WITH_PARTY, in_party=joins, bystander=False))
    turn.log(Altered("joins" if joins else "follows", person.name))


def _part(turn: Turn, person: Person, *, quietly: bool = False) -> Person:
    """One who leaves the party takes their own things along, but none that the story needs."""
    if (index := member_index(turn.game, person)) is not None:
        for thing in turn.game.world.within(Thing, person.id):
            if thing.needed:
                transfer(turn, thing, holder_named(turn.game, ""))
        turn.state = replace(turn.state, party=turn.state.party[:index] + turn.state.party[index + 1 :])
        turn.actor = 0 if turn.actor == index else turn.actor - (turn.actor > index)
    turn.put(person := replace(person, at=turn.game.here, in_party=False))
    if not quietly:
        turn.log(Altered("parts", person.name))
    return person


def set_status(turn: Turn, person: Person, status: Status) -> None:
    """The dead stay dead, and lie where they fell."""
    if person.status in (Status.DEAD, status):
        return
    if person.at == WITH_PARTY and status in (Status.GONE, Status.DEAD):
        person = _part(turn, person, quietly=True)
    turn.put(replace(person, status=status, at="" if status is Status.GONE else person.at))
    turn.log(Altered(status.value, person.name))  # type: ignore[arg-type]
    if status in (Status.GONE, Status.DEAD):
        turn.log(Remembered(person.name, f"Is {status}.", told=person.coined))
        turn.departed.append(person.id)


def _thing(turn: Turn, change: c.ThingChange) -> None:
    game = turn.game
    if isinstance(change, c.Gain):
        thing: Thing = Thing(id=game.world.new_id(), name=change.name, text=change.text, free=True, coined=True)
        return transfer(turn, thing, holder_named(game, change.to))
    thing = find(game, Thing, change.thing)
    if isinstance(change, c.Lose):
        return transfer(turn, thing, None)
    to = holder_named(game, change.to)
    transfer(turn, thing, to)
    if (
        isinstance(to, Person)
        and thing in carried(game)
        and pleases(to, thing, change)
        and not (to.gifted or to.in_party)
    ):
        turn.put(to := replace(to, gifted=True))
        shift(turn, to, 1, Attitude.FRIENDLY)
    return None


def pleases(person: Person, thing: Thing, gift: c.Transfer) -> bool:
    """Whether a gift meets someone's want: by their author's list, or in a Dunemaster's judgement."""
    names = [f" {fold(name)} " for name in (thing.id, thing.name, *thing.aka)]
    return gift.wanted or any(f" {fold(liked)} " in name for liked in person.likes for name in names)


def transfer(turn: Turn, thing: Thing, to: Person | Place | None) -> None:
    """An item with rules also leaves one sheet, and joins another."""
    game, giver = turn.game, turn.game.world.get(Person, thing.holder)
    if thing.item is not None and giver and (index := member_index(game, giver)) is not None:
        items = list(game.members[index].items)
        thing = replace(thing, item=items.pop([item.name for item in items].index(thing.name)))
        turn.set_member(index, replace(game.members[index], items=tuple(items)))
    if thing.item is not None and isinstance(to, Person) and (index := member_index(game, to)) is not None:
        member = turn.game.members[index]
        turn.set_member(index, replace(member, items=(*member.items, thing.item)))
    turn.put(replace(thing, holder=to.id if to else "", guarded=False))
    turn.log(
        Altered("has" if isinstance(to, Person) else "dropped" if to else "lost", to.name if to else "", thing.name)
    )


def _thread(turn: Turn, change: c.ThreadChange) -> None:
    game = turn.game
    if isinstance(change, c.Open):
        to = find(game, Person, change.to).id if change.to else ""
        return open_thread(turn, Thread(id=game.world.new_id(), name=change.name, sort=change.sort, to=to, coined=True))
    thread = find(game, Thread, change.thread)
    if isinstance(change, c.Close):
        return close_thread(turn, thread, kept=change.kept)
    if change.lead:
        turn.put(thread := replace(thread, lead=change.lead))
        turn.log(Altered("lead", text=change.lead))
    if change.days:
        turn.put(replace(thread, due=game.state.day + change.days))
        turn.log(Altered("scheduled", thread.name, str(game.state.day + change.days)))
    if not (change.lead or change.days):
        turn.state = replace(turn.state, focus=thread.id)
        turn.log(Altered("focus", text=thread.name))
    return None


def open_thread(turn: Turn, thread: Thread) -> None:
    turn.put(thread)
    to = turn.game.world.name_of(thread.to)
    turn.log(Altered("opened", f"{thread.sort} to {to}" if to else thread.sort, thread.name))


def close_thread(turn: Turn, thread: Thread, *, kept: bool) -> None:
    turn.put(replace(thread, open=False))
    turn.log(Altered("settled" if kept else "given_up", text=thread.name))
    if thread.sort == "promise" and (person := turn.game.world.get(Person, thread.to)):
        shift(turn, person, 1 if kept else -1, Attitude.FRIENDLY)


def _other(turn: Turn, change: c.Discover | c.Go | c.PassTime | c.Note | c.Correct) -> None:
    game = turn.game
    match change:
        case c.Discover():
            nook = Place(
                id=game.world.new_id(), name=change.name, text=change.text, within=game.scene_place, coined=True
            )
            turn.game = replace(game, world=linked(game.world.put(nook), nook.id, game.scene_place))
            turn.log(Altered("found", text=nook.name))
        case c.Go():
            _go(turn, find(game, Place, change.place))
        case c.PassTime():
            pass_time(turn, hours_to_dawn(game) if change.how == "sleep" else 1)
            if change.how == "sleep":
                _wake(turn)
        case c.Note():
            about = {"here": game.here, "hero": HERO_ID}.get(fold(change.about), change.about)
            turn.log(Remembered(game.world.name_of(about) or about, change.text, change.replaces, told=True))
        case c.Correct():
            _correct(turn, change)


def _go(turn: Turn, place: Place) -> None:
    """Going back replays nothing. The story waits at its `front` until the party returns there."""
    game, state = turn.game, turn.state
    pass_time(turn, hours_to_walk(game, route_to(game, place)))
    whole = game.world.get(Place, place.within) or place
    if game.region and whole.scene != state.scene:
        turn.state = replace(turn.state, scene=whole.scene, at=place.id if place.within else "")
        turn.walked_from = game.scene_place
        return
    front = state.front or state.scene
    at, front = place.id if place.within else "", "" if whole.scene == front else front
    turn.state = replace(turn.state, scene=whole.scene, at=at, front=front)
    turn.put(replace(place, visited=True))
    turn.game = furnished(turn.game)
    text = (turn.game.scene.revisit if front and not at else "") or place.text
    turn.log(Returned(place.id, place.name, "" if place.id == game.scene_place else text))


def pass_time(turn: Turn, hours: int) -> None:
    """A promise that is not kept by its day is broken. An adventure with no time for sleep stays within its day."""
    if turn.game.adventure.no_sleep:
        hours = min(hours, hours_to_dawn(turn.game) - 1)
    day, turn.state = turn.state.day, replace(turn.state, hours=turn.state.hours + hours)
    if turn.state.day == day:
        return
    turn.log(Altered("day", text=str(turn.state.day)))
    for thread in open_threads(turn.game):
        if thread.due == turn.state.day and (thread.coined or not turn.game.region):
            turn.log(Altered("due", text=thread.name))
        elif thread.due and thread.due < turn.state.day and thread.sort == "promise":
            close_thread(turn, thread, kept=False)


def _wake(turn: Turn) -> None:
    """★ A night's sleep ends conditions."""
    for each in turn.state.circumstances:
        if each.until == "success":
            turn.log(Altered("recovered", each.who, each.name))
    lasting = tuple(each for each in turn.state.circumstances if each.until != "success")
    turn.state = replace(turn.state, circumstances=lasting)


def _correct(turn: Turn, change: c.Correct) -> None:
    entity = turn.game.world.entities[change.entity]
    if change.part:
        turn.put(replace(entity, **{change.part: change.words}))  # type: ignore[arg-type]
    elif isinstance(entity, Person):
        turn.put(replace(entity, at="", text="", want="", voice=""))
    elif isinstance(entity, Thing):
        turn.put(replace(entity, holder=""))
    elif isinstance(entity, Thread):
        turn.put(replace(entity, open=False))
    turn.log(Altered("corrected", entity.name))
