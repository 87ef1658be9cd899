"""Asking for a written line: which table suits a move, and which names the line may use."""

import re
from collections.abc import Iterator, Sequence

from solo_engine.core.names import fold
from solo_engine.core.table import Event
from solo_engine.core.values import replace
from solo_engine.story import changes as c
from solo_engine.story.commands import Aim, Do, Improvise, Roll
from solo_engine.story.entities import Person, Place, Status, Thing, Thread
from solo_engine.story.events import Altered, Cue, Told
from solo_engine.story.game import Game
from solo_engine.story.marks import mark_of
from solo_engine.story.phrases import in_passing, owning, the, uncapitalised
from solo_engine.story.presence import bars_the_way, carried, look_up, present
from solo_engine.story.ruleset import Degree, Verdict

_AN_ORDER = re.compile(r"(?!(?:The|An?|My|Our|Your|I|We|You|It|There)\b)[A-Z][a-z]+(?: [\w'’-]+,?){1,8}")
"""An obstacle's goal that can follow "you", as "Stop the cart" can."""


def _called(person: Person) -> str:
    """Warden Hadda is Hadda, if her author says that she answers to it."""
    return in_passing(
        next((name for name in person.aka if name.istitle() and name in person.name.split()), person.name)
    )


def _person(person: Person | None) -> dict[str, str]:
    return {"who": _called(person), "whose": owning(_called(person))} if person and person.around else {}


def _thing(name: str) -> dict[str, str]:
    return {"thing": the(name)}


def _with_around(game: Game, names: dict[str, str]) -> dict[str, str]:
    """These names, with someone else who is looking on, and the obstacle's goal."""
    others = (_called(each) for each in present(game) if not (each.in_party or each.bystander))
    others = (name for name in others if not re.search(r" [a-z]+[^s]s$", name))  # the lines' verbs are singular
    if onlooker := next((name for name in others if name != names.get("who")), ""):
        names = names | {"onlooker": onlooker}
    goal = game.scene.obstacle.goal if game.scene.obstacle and game.obstacle_stands else ""
    return names | ({"goal": uncapitalised(goal)} if _AN_ORDER.fullmatch(goal) and goal != game.goal else {})


def dealt_with(game: Game, about: str, *, at_obstacle: bool) -> Person | None:
    in_the_way = (each for each in present(game) if at_obstacle and not each.in_party and bars_the_way(game, each))
    return game.world.get(Person, about) or next(in_the_way, None)


def try_tables(went: str) -> tuple[str, ...]:
    return f"{{action}}.{went}", f"{{family}}.{went}", f"effort.{went}"


def critical_tables(name: str) -> tuple[str, ...]:
    return f"{name}.{{family}}", name


def critical_cue(game: Game, verdict: Verdict, roll: Roll, words: str) -> Cue:
    """A critical's own passage, or the entry of its chart, worded for the kind of action."""
    return Cue(critical_tables(verdict.entry or verdict.degree.value), _with_around(game, {}), roll.traits, words)


def check_cues(game: Game, check: Improvise, degree: Degree) -> Iterator[Cue]:
    """One sentence on how the try went, and one on what came of it."""
    person = dealt_with(game, check.about, at_obstacle=check.aim is Aim.OBSTACLE)
    prize, about_prize = _prize(game, check)
    names = _with_around(game, _person(person) | about_prize)
    went = "won" if degree.passes else "lost"
    if check.outright:
        yield Cue(("outright",), names)
    elif check.actor:
        actor = game.party_names[check.actor]
        yield Cue((f"companion.{went}",), names | {"actor": in_passing(actor), "actors": owning(actor)})
    else:
        yield Cue(try_tables(went), names, check.roll.traits, check.intent)
    result = _result(game, check, prize, degree)
    if result.own:  # an author's line knows nothing of the degree
        unaimed = {name: text for name, text in names.items() if name != "goal"}
        yield Cue((f"degree.{degree.value}",), unaimed, runs_on=True)
    yield replace(result, names=names, runs_on=True)


def _result(game: Game, check: Improvise, prize: str, degree: Degree) -> Cue:
    """What came of a try. The closest fit comes first."""
    obstacle = game.scene.obstacle
    went = "won" if degree.passes else "lost"
    if check.aim is not Aim.OBSTACLE or not obstacle:
        return Cue((f"{prize}.{went}", f"change.{went}"))
    if degree.passes and game.state.site.needed > 1 and not check.outright:
        return Cue(("obstacle.halfway",))
    of_its_kind = (f"obstacle.{went}.{fold(kind)}" for kind in obstacle.kinds[:1])
    own = tuple(map(game.fill, obstacle.passed if degree.passes else obstacle.held))
    by_degree = () if own else (f"degree.{degree.value}",)
    return Cue((*by_degree, *of_its_kind, f"obstacle.{went}"), own=own)


def _prize(game: Game, check: Improvise) -> tuple[str, dict[str, str]]:
    for change in check.win if check.aim is Aim.CHANGE else ():
        match change:
            case c.Transfer() if (thing := look_up(game, Thing, change.thing)) and thing not in carried(game):
                return "getting", _thing(thing.name)
            case c.Gain():
                return "getting", _thing(change.name)
            case c.Accompany(how="follow" | "join"):
                return "recruiting", {}
            case c.Tell():
                return "asking", {}
            case c.Shift(by=by) if by > 0:
                return "befriending", {}
            case c.SetStatus(status=Status.HURT | Status.DEAD):
                return "harming", {}
    return check.aim.value, {}


def free_cue(game: Game, command: Do, events: Sequence[Event]) -> Cue | None:
    """The line for a move with no roll, unless an author's words answer it. `game` is as it was before."""
    if any(isinstance(event, Told) and event.spoken for event in events):
        return None
    pleased = any(isinstance(event, Altered) and event.what == "attitude" for event in events)
    found = [told for change in command.changes if (told := _change(game, change, pleased=pleased))]
    tables = dict(found)
    if (given := tables.get("give") or tables.get("give.wanted")) and (
        got := tables.get("receive") or tables.get("get")
    ):
        return Cue(("trade",), given | {"other": got["thing"]})
    if not (found or command.manner) and command.changes:
        return None
    table, names = found[-1] if found else _manner(game, command)
    general = table.partition(".")[0]
    by_words = (f"{general}.{{gesture}}",) if general in ("gesture", "wait", "look") else ()
    friend = game.world.get(Person, command.about) if general == "talk" else None
    remarks = _remarks(game, friend) if friend and friend.in_party else ()
    return Cue((*by_words, table, general), _with_around(game, names), own=remarks)


def _remarks(game: Game, friend: Person) -> tuple[str, ...]:
    """What a companion has to say of this scene."""
    remarks = {fold(name): lines for name, lines in game.scene.remarks.items()}
    lines = remarks.get(fold(friend.name)) or remarks.get("anyone", ())
    return tuple(game.fill(line.replace("{name}", friend.name)) for line in lines)


def _mood(person: Person) -> str:
    return "cold" if person.attitude.step < 0 else "warm" if person.attitude.step > 0 or person.in_party else "plain"


def _manner(game: Game, command: Do) -> tuple[str, dict[str, str]]:
    about = game.world.entities.get(command.about)
    person = about if isinstance(about, Person) and about.around else None
    match command.manner:
        case "look" if isinstance(about, Thing):
            return "look.thing", _thing(about.name)
        case "look":
            return ("look.person", _person(person)) if person else ("look", {})
        case "listen":
            return "listen", {}
        case "unknown" if person:
            return "unknown", _person(person)
        case "talk" | "unknown":
            return (f"talk.{_mood(person)}", _person(person)) if person else ("call", {})
    if isinstance(about, Thing):
        return "gesture.thing", _thing(about.name)
    return (f"gesture.{_mood(person)}", _person(person)) if person else ("gesture", {})


def _change(game: Game, change: c.Change, *, pleased: bool) -> tuple[str, dict[str, str]] | None:
    if isinstance(change, c.ThingChange):
        return _handling(game, change, pleased=pleased)
    if isinstance(change, c.ThreadChange):
        return _undertaking(game, change)
    match change:
        case c.Go():
            place = look_up(game, Place, change.place)
            is_new_road = game.region and place and not (place.visited or place.within)  # the setting has words for it
            return None if is_new_road else _going(game, place)
        case c.PassTime():
            return change.how, {}
        case c.Meet():
            return "meet", {"who": in_passing(change.name)}
        case c.Accompany():
            return "part" if change.how == "leave" else "follow", _person(look_up(game, Person, change.who))
        case c.Tell(topic=None) if person := look_up(game, Person, change.who):
            return f"talk.{_mood(person)}", _person(person)
    return None


def _going(game: Game, place: Place | None) -> tuple[str, dict[str, str]]:
    if place is None or game.scene_place in (place.id, place.within):
        return "step", {}
    if not place.visited:
        return "onward", {}
    return f"back.{mark}" if (mark := mark_of(place)) else "back", {}


def _handling(game: Game, change: c.ThingChange, *, pleased: bool) -> tuple[str, dict[str, str]]:
    if isinstance(change, c.Gain):
        to = look_up(game, Person, change.to) if change.to else None
        return ("give", _thing(change.name) | _person(to)) if to and not to.in_party else ("get", _thing(change.name))
    thing = look_up(game, Thing, change.thing)
    names = _thing(thing.name if thing else change.thing)
    if isinstance(change, c.Lose):
        return "use_up", names
    to = look_up(game, Person, change.to) if change.to else None
    holder = game.world.get(Person, thing.holder) if thing else None
    if holder and not holder.in_party:
        return ("receive", names | _person(holder)) if holder.around else ("take", names)
    if thing and not holder:
        return "take", names
    if to and not to.in_party:
        return "give.wanted" if pleased or change.wanted else "give", names | _person(to)
    return "hand_over" if to or change.to in ("", "hero") else "drop", names


def _undertaking(game: Game, change: c.ThreadChange) -> tuple[str, dict[str, str]]:
    if isinstance(change, c.Open):
        person = look_up(game, Person, change.to) if change.to else None
        return change.sort if change.sort in ("promise", "vow") else "resolve", _person(person)
    if isinstance(change, c.Advance):
        return "resolve", {}
    thread = look_up(game, Thread, change.thread)
    person = game.world.get(Person, thread.to) if thread else None
    return "kept" if change.kept else "given_up", _person(person if person in present(game) else None)
