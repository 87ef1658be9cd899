"""A round in a line or two: the hero's turn, the leader's, and any critical, power or stunt."""

from collections.abc import Sequence

from solo_engine.core.stunts import Stunt
from solo_engine.core.table import Event
from solo_engine.games.dunes.encounter import DunesEncounter
from solo_engine.games.dunes.rules.checks import Check
from solo_engine.games.dunes.rules.combat import Combat
from solo_engine.games.dunes.rules.fight import Action, Blow, Deed, Side, Wounded
from solo_engine.games.dunes.state import DunesTurn
from solo_engine.story.events import Told
from solo_engine.story.fight_prose import cue_moment, tell_moment
from solo_engine.story.marks import leave_marks
from solo_engine.story.stunts import written_for


def tell_turn(turn: DunesTurn, before: Combat, action: Action | Stunt | None, events: Sequence[Event]) -> None:
    """`before` is the fight as the turn began. With no action, the turn was a foe's."""
    if action and (critical := next((each for each in events if isinstance(each, Check) and each.critical), None)):
        leave_marks(turn, won=critical.success)
    if written := _written(turn, action, events):
        turn.log(Told(turn.game.fill(written)))
        return
    kind = "words" if before.terms.social else "blows"
    if isinstance(action, Action) and action.verb in ("power", "order"):
        user = before.heroes[action.ally if action.verb == "order" else before.actor]
        tables = (f"{kind}.power.{user.branch}", f"{kind}.power")
        cue_moment(turn, tables, user.name, before.fighters[action.target].name)
        return
    moment = _heros_moment(before, action, events) if action else _foes_moment(before, events)
    if not moment:
        return
    member, foe = _between(before, action, events)
    shown = _shows(turn, foe)[before.round // 2 :] if moment == "miss" and before.round % 2 else ()
    if shown:
        tell_moment(turn, shown[0], member, foe)
    else:
        cue_moment(turn, (f"{kind}.{moment}",), member, foe)


def _written(turn: DunesTurn, action: Action | Stunt | None, events: Sequence[Event]) -> str:
    won = any(isinstance(event, Check) and event.success for event in events)
    return written_for(turn.game, action) if won and isinstance(action, Stunt) else ""


def _heros_moment(before: Combat, action: Action | Stunt, events: Sequence[Event]) -> str:
    check = next((event for event in events if isinstance(event, Check)), None)
    if check and check.critical:
        return "triumph" if check.success else "fumble"
    if isinstance(action, Stunt):
        return action.effect if check and check.success else "botch"
    if any(isinstance(event, Wounded) and event.leader and not event.hits for event in events):
        return "fell"
    if before.actor != before.able_heroes()[0]:
        return ""
    if action.verb == "attack":
        return _attack(events)
    if check and not check.success:
        return "rebuffed" if action.verb == "parley" else "botch"
    return action.verb


def _attack(events: Sequence[Event]) -> str:
    if not any(isinstance(event, Blow) for event in events):
        return "immune"
    wound = next((event for event in events if isinstance(event, Wounded)), None)
    if not wound:
        return "miss"
    return "hit" if wound.hits else "fell"


def _foes_moment(before: Combat, events: Sequence[Event]) -> str:
    wound = next((event for event in events if isinstance(event, Wounded)), None)
    if wound and not wound.hits:
        return "downed"
    if before.actor != before.leader():
        return ""
    if wound:
        return "struck"
    if any(isinstance(event, Blow) for event in events):
        return "dodged"
    return "reels" if any(isinstance(event, Deed) and event.what == "reels" for event in events) else ""


def _between(before: Combat, action: Action | Stunt | None, events: Sequence[Event]) -> tuple[str, str]:
    """The member of the party and the foe that a turn was about."""
    actor, leader = before.fighters[before.actor].name, before.fighters[before.leader()].name
    foes = [before.fighters[index].name for index in before.standing(Side.FOES)]
    if isinstance(action, Stunt):
        return (actor, action.target) if action.target in foes else (actor, leader)
    if action:
        return actor, before.fighters[action.target].name if action.verb in ("attack", "impose") else leader
    wounds = sorted((event for event in events if isinstance(event, Wounded)), key=lambda wound: wound.hits)
    struck = [*(wound.who for wound in wounds), *(event.target for event in events if isinstance(event, Blow))]
    return next(iter(struck), before.heroes[0].name), actor


def _shows(turn: DunesTurn, name: str) -> Sequence[str]:
    encounter = turn.game.encounter
    foes = encounter.foes if isinstance(encounter, DunesEncounter) else ()
    return next((foe.shows for foe in foes if foe.name in (name, name.rpartition(" ")[0])), ())
