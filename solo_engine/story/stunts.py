"""Stunts: what can be tried in a fight now, and the one gate for a player's own idea."""

from collections.abc import Iterator

from solo_engine.core.errors import Refused
from solo_engine.core.names import fold, pick
from solo_engine.core.stunts import Effect, Stunt, StuntField
from solo_engine.core.values import Value, replace
from solo_engine.story.commands import Command
from solo_engine.story.game import Game
from solo_engine.story.moves import StuntMove
from solo_engine.story.ruleset import Choice
from solo_engine.story.scenario import FightThing


class Usable(Value):
    """Something that makes a stunt a step easier, once. `does` is what its author meant it for."""

    name: str
    aka: tuple[str, ...] = ()
    does: Effect | None = None


class StuntOptions(Value):
    """Whose turn it is, each effect that is possible with the names it may be aimed at, and what is left to use."""

    actor: str
    effects: dict[Effect, tuple[str, ...]]
    usable: tuple[Usable, ...]


def stunt_options(game: Game) -> StuntOptions:
    field = _field(game)
    effects = {effect: names for effect, names in field.targets.items() if not field.record.exhausted(effect)}
    unused = tuple(each for each in _usables(game) if each.name not in field.record.used)
    return StuntOptions(game.party_names[field.actor], effects, unused)


def vet_stunt(game: Game, proposal: StuntMove) -> Command:
    """The stunt that a proposal comes to, or Refused with a reason that the player can read."""
    field, effect = _field(game), Effect(proposal.effect)
    actor = game.party_names.index(pick(proposal.actor, game.party_names, "hero")) if proposal.actor else field.actor
    using = _usable_called(game, proposal.using) if proposal.using else ""
    target = _target(field, effect, proposal.target or _meant_for(game, field, using, effect))
    stunt = Stunt(proposal.intent, effect, target, using, actor, proposal.clever)
    require_possible(game, stunt)
    return stunt


def require_possible(game: Game, stunt: Stunt) -> None:
    _require_possible(game, _field(game), stunt)


def _require_possible(game: Game, field: StuntField, stunt: Stunt) -> None:
    if stunt.actor != field.actor:
        raise Refused(f"It is {game.party_names[field.actor]}'s turn.")
    if stunt.using in field.record.used:
        raise Refused(f"That has been used once in this fight already: {stunt.using}.")
    if stunt.using and not any(thing.name == stunt.using and game.allows(thing) for thing in game.encounter.things):
        pick(stunt.using, (each.name for each in _usables(game)), "thing here")
    if field.record.repeats(stunt):
        raise Refused("That trick has worked once, and they are ready for it now. Try another.")
    if stunt.effect is Effect.WOUND and stunt.target in field.on_last_hit:
        raise Refused(f"Only an attack can finish {stunt.target}.")
    if stunt.effect not in field.targets:
        raise Refused(f"There is nothing here that a stunt could {stunt.effect}.")
    if stunt.target not in (field.targets[stunt.effect] or ("",)):
        raise Refused(f"A stunt cannot {stunt.effect} {stunt.target} now.")


def things_to_use(game: Game) -> Iterator[Choice | None]:
    """A choice for each of the fight's things, or None for one that is no use now, so that each keeps its place."""
    for thing, stunt in zip(game.encounter.things, _as_meant(game), strict=True):
        yield replace(stunt_choice(game, stunt), words=(thing.name, *thing.aka)) if stunt else None


def listed_stunts(game: Game) -> list[Stunt]:
    """The stunts that are on the menu now."""
    return [stunt for stunt in _as_meant(game) if stunt]


def _as_meant(game: Game) -> Iterator[Stunt | None]:
    field = _field(game)
    for thing in game.encounter.things:
        try:
            target = _target(field, thing.does, thing.on)
            stunt = Stunt(thing.label or f"Use {thing.name}", thing.does, target, thing.name, field.actor)
            _require_possible(game, field, stunt)
        except Refused:
            yield None
        else:
            yield stunt


def stunt_choice(game: Game, stunt: Stunt) -> Choice:
    """A stunt with its odds, what it wins as the `note`, and what it loses as the `risk`."""
    return game.rules.require_fights().stunt_choice(game, stunt)


def written_for(game: Game, stunt: Stunt) -> str:
    """The author's words for a stunt that uses a thing as they meant it to be used."""
    thing = _written(game, stunt.using, stunt.effect)
    return thing.text if thing and (not thing.on or _is_called(stunt.target, thing.on)) else ""


def _written(game: Game, name: str, effect: Effect) -> FightThing | None:
    return next((thing for thing in game.encounter.things if (thing.name, thing.does) == (name, effect)), None)


def _meant_for(game: Game, field: StuntField, name: str, effect: Effect) -> str:
    """The fighter whom the author meant this thing for, if it can be aimed at them now."""
    thing = _written(game, name, effect)
    return next((each for each in field.targets.get(effect, ()) if thing and _is_called(each, thing.on)), "")


def _is_called(fighter: str, name: str) -> bool:
    return f" {_bare(name)} " in f" {_bare(fighter)} "


def _field(game: Game) -> StuntField:
    if not game.state.fight:
        raise Refused("A stunt is for a fight, and this is not one.")
    return game.rules.require_fights().stunt_field(game.state)


def _usables(game: Game) -> list[Usable]:
    found = [Usable(thing.name, thing.aka, thing.does) for thing in game.encounter.things if game.allows(thing)]
    found += [Usable(detail.name, detail.aka) for detail in game.scene.details]
    found += [Usable(item.name) for member in game.members for item in member.items]
    names = [fold(each.name) for each in found]
    return [each for place, each in enumerate(found) if names.index(fold(each.name)) == place]


def _bare(name: str) -> str:
    first, _, rest = fold(name).partition(" ")
    return rest if rest and first in ("the", "a", "an") else fold(name)


def _usable_called(game: Game, name: str) -> str:
    usables = _usables(game)
    named = (each.name for each in usables if _bare(name) == _bare(each.name))
    meant = (each.name for each in usables if _bare(name) in map(_bare, each.aka))
    return next(named, "") or next(meant, "") or pick(name, (each.name for each in usables), "thing here")


def _target(field: StuntField, effect: Effect, name: str) -> str:
    """Whoever is meant. "Bandit" will do for Bandit A."""
    if effect is Effect.SCATTER:
        return ""
    likely = (*field.targets.get(effect, ()), *(field.on_last_hit if effect is Effect.WOUND else ()))
    if not name:
        return next(iter(likely), "")
    known = (*likely, *field.present)
    exact = (each for each in known if _bare(each) == _bare(name))
    partial = (each for each in known if _is_called(each, name))
    return next(exact, "") or next(partial, "") or pick(name, field.present, "fighter")
