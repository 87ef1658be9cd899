"""★ What a player who runs their own story may add to it: rolls, clocks, people, places and names."""

from solo_engine.core.dice import Dice, draw
from solo_engine.core.errors import Refused
from solo_engine.core.names import fold, pick
from solo_engine.core.values import replace
from solo_engine.story import rolls
from solo_engine.story.commands import Consult, Invent, OwnCommand, Startle, Throw, Track, Wonder
from solo_engine.story.entities import Character, Place
from solo_engine.story.events import Altered, Thrown, Told, Tracked
from solo_engine.story.furnishing import linked
from solo_engine.story.game import Game
from solo_engine.story.guests import LONGEST_NAME, as_person, guest_called, introduction, known_as
from solo_engine.story.oracle import as_a_want, consult, surprise, wonder
from solo_engine.story.pack import PackPlace
from solo_engine.story.phrases import opening_of
from solo_engine.story.state import OwnClock
from solo_engine.story.turn import Turn
from solo_engine.story.word_tables import Role, phrase, table_called, word

MOST_CLOCKS, LARGEST_CLOCK = 6, 24
TRIES_FOR_A_NAME = 30


def run(turn: Turn, command: OwnCommand) -> None:
    match command:
        case Consult():
            consult(turn, command)
        case Wonder():
            wonder(turn, command)
        case Startle():
            turn.note("surprise", text=surprise(turn.game, turn.dice_from("oracle")))
        case Throw():
            _throw(turn, command.what, turn.dice_from("player"))
        case Track():
            _track(turn, command)
        case Invent():
            _invent(turn, command, turn.dice_from("player"))


def _throw(turn: Turn, what: str, dice: Dice) -> None:
    if rolls.is_formula(what):
        rolled = rolls.roll(rolls.parse(what), dice)
        turn.log(Thrown(rolled.formula, rolled.faces, rolled.total))
        return
    name, table = table_called(turn.game, what)
    for result in rolls.roll_on(table, dice):
        turn.log(Thrown(result.roll.formula, result.roll.faces, result.roll.total, name, result.text))


def _require_short(name: str) -> None:
    if len(name) > LONGEST_NAME:
        raise Refused(f"Give a name of at most {LONGEST_NAME} characters.")


def _track(turn: Turn, command: Track) -> None:
    clocks = {clock.name: clock for clock in turn.state.own_clocks}
    if fold(command.name) in {fold(turn.game.clock_name(each)) for each in turn.game.clocks} - set(map(fold, clocks)):
        raise Refused(f"Only the rules move {command.name}. Give a clock of your own another name.")
    if command.how == "make":
        clocks[command.name] = clock = _new_clock(turn.game, command.name, command.amount)
        turn.log(Tracked("made", clock.name, 0, 0, clock.size))
    elif command.how == "drop":
        clock = clocks.pop(_clock_called(clocks, command.name))
        turn.log(Tracked("dropped", clock.name, 0, clock.value, clock.size))
    else:
        old = clocks[_clock_called(clocks, command.name)]
        clocks[old.name] = clock = replace(old, value=max(0, min(old.size, old.value + command.amount)))
        if clock == old:
            raise Refused(f"{old.name} stays at {old.value}/{old.size}. /clock drop {old.name} puts it away.")
        turn.log(Tracked("ticked", clock.name, clock.value - old.value, clock.value, clock.size))
    turn.state = replace(turn.state, own_clocks=tuple(clocks.values()))


def _clock_called(clocks: dict[str, OwnClock], name: str) -> str:
    if not clocks:
        raise Refused("You have no clock of your own. Make one like this: /clock The tide 6")
    partly = [each for each in clocks if fold(name) in fold(each)]
    if len(partly) > 1 and fold(name) not in map(fold, partly):
        raise Refused(f"Which clock? {', '.join(partly)}.")
    return partly[0] if len(partly) == 1 else pick(name, clocks, "clock of yours")


def _new_clock(game: Game, name: str, size: int) -> OwnClock:
    _require_short(name)
    if not (name and 2 <= size <= LARGEST_CLOCK):
        raise Refused(f"Give a name, and from 2 to {LARGEST_CLOCK} segments, like this: /clock The tide 6")
    if any(fold(name) == fold(clock.name) for clock in game.state.own_clocks):
        raise Refused(f"You have that clock already. /tick {name} moves it.")
    if len(game.state.own_clocks) >= MOST_CLOCKS:
        raise Refused(f"You may keep {MOST_CLOCKS} clocks. /clock drop NAME puts one away.")
    return OwnClock(name, size)


def _invent(turn: Turn, command: Invent, dice: Dice) -> None:
    _require_short(command.name)
    if command.what == "name":
        turn.note("name", text=_unused_name(turn.game, dice))
    elif command.what == "person":
        _new_person(turn, command.name, dice)
    else:
        _new_place(turn, command.name, dice)


def _unused_name(game: Game, dice: Dice, role: Role = "names") -> str:
    names = (word(game, role, dice) for _ in range(TRIES_FOR_A_NAME))
    unused = next((name for name in names if not game.world.called(name)), None)
    return unused or f"{word(game, 'names', dice)} {word(game, role, dice)}"


def _new_person(turn: Turn, name: str, dice: Dice) -> None:
    """Someone from a pack whom the story has not used, or else someone from the tables."""
    game = turn.game
    unmet = [each for pack in game.scenario.packs for each in pack.people if not game.world.called(each.name)]
    written = guest_called(game.scenario.packs, name, in_part=True) if name else draw(dice, unmet) if unmet else None
    character = written or Character(
        name=name or _unused_name(game, dice),
        text=word(game, "looks", dice),
        want=as_a_want(phrase(game, "wants", dice)),
    )
    if known_as(game, character.name):
        raise Refused(f"{character.name} is in the story already. /people says where.")
    turn.put(replace(as_person(character, game.world.new_id()), at=game.here, coined=not written))
    turn.log(Altered("met", character.name))
    turn.log(Told(introduction(character)))


def _new_place(turn: Turn, name: str, dice: Dice) -> None:
    """A nook off this place. It gives no way past an obstacle. A setting's own places are too large to be one."""
    game = turn.game
    if game.world.called(name) and name:
        raise Refused(f"{name} is in the story already. Give another name.")
    own, spare = (
        [each for pack in packs if not pack.is_setting for each in pack.places if not game.world.called(each.name)]
        for packs in (game.scenario.packs, game.content.fallback)
    )
    written = [each for each in own if fold(each.name) == fold(name)] if name else own or spare
    new = draw(dice, written) if written else _plain_place(game, name, dice)
    place = Place(id=game.world.new_id(), name=new.name, aka=new.aka, text=new.text, details=new.details)
    place = replace(place, within=game.scene_place, coined=True)
    turn.game = replace(game, world=linked(game.world.put(place), place.id, game.scene_place))
    turn.log(Altered("found", text=place.name))
    turn.log(Told(opening_of(place.text)))


def _plain_place(game: Game, name: str, dice: Dice) -> PackPlace:
    text = f"It is {phrase(game, 'descriptions', dice)}, and has to do with {phrase(game, 'subjects', dice)}."
    return PackPlace(name=name or _unused_name(game, dice, "place names"), text=text)
