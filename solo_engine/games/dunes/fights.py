"""From a scene's `fight` to the combat rules and back."""

from collections.abc import Iterator, Sequence
from typing import cast

from solo_engine.core.dice import NO_DICE
from solo_engine.core.errors import Refused
from solo_engine.core.table import Table, unattended
from solo_engine.core.values import replace
from solo_engine.games.dunes.rules import combat as field
from solo_engine.games.dunes.rules.actions import available, odds_of, take_hero_turn, target_number
from solo_engine.games.dunes.rules.blows import immunity
from solo_engine.games.dunes.rules.combat import Combat
from solo_engine.games.dunes.rules.deeds import feat_against
from solo_engine.games.dunes.rules.fight import Action, Manoeuvre, Reach, Side, Terms
from solo_engine.games.dunes.rules.foe_turns import take_foe_turn
from solo_engine.games.dunes.rules.foes import Foe, Rank, scale
from solo_engine.games.dunes.rules.tactics import best, with_powers
from solo_engine.games.dunes.state import DunesGame, DunesState, DunesTurn, PartyChanged
from solo_engine.story.commands import Act, Newcomer, Proceed
from solo_engine.story.entities import Conditional
from solo_engine.story.fights import aftermath
from solo_engine.story.ruleset import Bet, Choice
from solo_engine.story.scenario import Encounter, FightResult, unconditional

_LEAVING: dict[str, FightResult] = {"flee": "fled", "way_out": "way_out"}


class ListedFoe(Foe, Conditional, kw_only=True):
    pass


class ListedManoeuvre(Manoeuvre, Conditional, kw_only=True):
    pass


class DunesEncounter(Encounter, kw_only=True):
    foes: tuple[ListedFoe, ...]
    manoeuvres: tuple[ListedManoeuvre, ...] = ()
    social: bool = False
    harsh: bool = False
    hold: int = 0
    protect: str = ""
    reach: Reach | None = None
    wounds_last: bool = False


def open_combat(game: DunesGame, encounter: DunesEncounter, table: Table) -> Combat:
    state = game.state
    foes = [foe for foe in encounter.foes if game.allows(foe)]
    terms = Terms(
        social=encounter.social,
        harsh=encounter.harsh,
        hold=encounter.hold,
        reach=encounter.reach,
        surprised=Side(state.ambushed) if state.ambushed else None,
        escape=encounter.escape,
        tags=game.scene.tags,
    )
    manoeuvres = [unconditional(each, Manoeuvre) for each in encounter.manoeuvres if game.allows(each)]
    scaled = scale(foes, len(state.party), max(hero.prominence for hero in state.party))
    return field.begin(table, state.party, scaled, terms, ward=encounter.protect, manoeuvres=manoeuvres)


def looking_at(state: DunesState) -> Combat:
    assert state.fight
    return Combat(state.fight, state.party, unattended(NO_DICE))


def _store(turn: DunesTurn, combat: Combat) -> None:
    pairs = zip(combat.heroes, combat.fighters, strict=False)
    party = tuple(hero if hero.hits == body.hits else replace(hero, hits=body.hits) for hero, body in pairs)
    turn.state = replace(turn.state, fight=combat.freeze(), party=party)


def brawl(state: DunesState, foe: Newcomer) -> Encounter:
    """Those who were named fight alone. With nobody named, the usual ruffians turn up."""
    foes: tuple[ListedFoe, ...]
    if foe.name:
        leader = ListedFoe(name=foe.name, rank=Rank.BOSS if len(state.party) > 1 else Rank.ELITE)
        foes = (leader, *(ListedFoe(name=name, count=1) for name in foe.helpers))
    else:
        led = (ListedFoe(name="Ringleader", rank=Rank.BOSS),) if len(state.party) > 1 else ()
        foes = (*led, ListedFoe(name="Ruffian"))
    return DunesEncounter(goal="Fight them off", foes=foes, lost=())


def begin(turn: DunesTurn, encounter: DunesEncounter) -> None:
    _store(turn, open_combat(turn.game, encounter, turn.table))
    if turn.state.ambushed:
        turn.log(PartyChanged("party_ambushed" if turn.state.ambushed == "party" else "foes_ambushed"))


def step(turn: DunesTurn, act: Act | None, *, auto: bool) -> FightResult | None:
    assert turn.state.fight
    combat = Combat(turn.state.fight, turn.state.party, turn.table, guard_all=turn.state.guard_all)
    safe = [index for index in combat.able_heroes() if combat.fighters[index].hits > 1]
    while not (result := combat.result()):
        hero = combat.hero(combat.actor)
        if not hero:
            take_foe_turn(combat)
        elif act:
            take_hero_turn(combat, Action(act.verb, act.target))
            act = None
        elif hero.companion or (auto and all(combat.fighters[index].hits > 1 for index in safe)):
            take_hero_turn(combat, best(combat))
        else:
            return None
        _store(turn, combat)
        turn.checkpoint(Proceed("resume"))
    encounter = turn.game.encounter
    lasting = isinstance(encounter, DunesEncounter) and encounter.wounds_last
    turn.state = replace(
        turn.state, party=tuple(replace(h, hits=max(1, h.hits) if lasting else h.max_hits) for h in turn.state.party)
    )
    return cast(FightResult, result.value)


def sound_act(state: DunesState) -> Act:
    return Act(*with_powers(best)(looking_at(state)))


def _words(combat: Combat, action: Action) -> tuple[str, str]:
    """What an action is aimed at, and a note on what it would do."""
    verb, target = action
    if verb == "manoeuvre":
        return combat.manoeuvres[target].name, combat.manoeuvres[target].does
    if verb == "reach" and combat.terms.reach:
        return combat.terms.reach.name, ""
    name = combat.fighters[target].name if target >= 0 else ""
    if verb == "attack":
        return name, immunity(combat, combat.actor, target) or ""
    return name, str(feat_against(combat, target).name).lower() if verb == "power" else ""


def choices(game: DunesGame) -> Iterator[Choice]:
    combat = looking_at(game.state)
    for action in available(combat):
        verb, (label, note), odds = action.verb, _words(combat, action), odds_of(combat, action)
        yield Choice(
            command=Act(*action),
            label=label,
            verb=verb,
            note=note,
            words=(combat.heroes[combat.actor].power.name,) if verb == "power" else (),
            bet=None if odds is None else Bet(chance=odds, tn=target_number(combat, action)),
            costs=game.applicable(aftermath(game, _LEAVING[verb])) if verb in _LEAVING else (),
        )


def conditionals(encounter: DunesEncounter) -> Iterator[tuple[tuple[str | int, ...], Conditional]]:
    yield from ((("foes", number), foe) for number, foe in enumerate(encounter.foes))
    yield from ((("manoeuvres", number), each) for number, each in enumerate(encounter.manoeuvres))


def review(encounter: DunesEncounter, clocks: Sequence[str]) -> None:
    if not encounter.foes:
        raise Refused("A fight needs foes, such as `foes: [{name: Bandit}]`.")
