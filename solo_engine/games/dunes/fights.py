"""From a scene's `fight` to the combat rules and back."""

from collections.abc import Iterator, Sequence
from typing import cast

from solo_engine.core.errors import Refused
from solo_engine.core.stunts import Stunt
from solo_engine.core.table import Table
from solo_engine.core.values import replace
from solo_engine.games.dunes.encounter import DunesEncounter, ListedFoe
from solo_engine.games.dunes.menu import choices, looking_at, stunt_choice, stunt_field, with_edges
from solo_engine.games.dunes.powers import leave_behind
from solo_engine.games.dunes.prose import tell_turn
from solo_engine.games.dunes.rules import combat as field
from solo_engine.games.dunes.rules.actions import take_hero_turn
from solo_engine.games.dunes.rules.checks import Check
from solo_engine.games.dunes.rules.combat import Combat
from solo_engine.games.dunes.rules.fight import Action, Blow, Deed, Manoeuvre, Side, Terms
from solo_engine.games.dunes.rules.foe_turns import take_foe_turn
from solo_engine.games.dunes.rules.foes import Move, Rank, Special, scale
from solo_engine.games.dunes.rules.stunts import take_stunt
from solo_engine.games.dunes.rules.tactics import best, with_powers, with_things
from solo_engine.games.dunes.state import DunesGame, DunesState, DunesTurn, PartyChanged
from solo_engine.story.commands import Act, Command, Newcomer, Proceed
from solo_engine.story.entities import Conditional
from solo_engine.story.fight_edges import party_edges, wear_off
from solo_engine.story.fight_prose import ahead_of
from solo_engine.story.fights import why_no_parley
from solo_engine.story.scenario import Encounter, FightResult, unconditional
from solo_engine.story.setting import Skirmish
from solo_engine.story.stunts import listed_stunts

__all__ = [
    "begin",
    "brawl",
    "choices",
    "conditionals",
    "review",
    "sound_act",
    "stage",
    "step",
    "stunt_choice",
    "stunt_field",
]

RIVAL_TOUGHNESS = {2: 1, 3: 1, 4: 2, 5: 4, 6: 3}
"""By the size of the party. Each point is one more Hit for every two heroes."""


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
        no_parley=why_no_parley(game, encounter),
        tags=game.scene.tags,
    )
    manoeuvres = [unconditional(each, Manoeuvre) for each in encounter.manoeuvres if game.allows(each)]
    scaled = scale(foes, len(state.party), max(hero.prominence for hero in state.party))
    return field.begin(table, state.party, scaled, terms, ward=encounter.protect, manoeuvres=manoeuvres)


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


def stage(game: DunesGame, skirmish: Skirmish, terms: Encounter) -> Encounter:
    """The followers make up the numbers. A leader who cannot be fled is mighty, and against a party epic."""
    moves = (Move(name=skirmish.move, does=Special.CRUSH, tell=skirmish.tell),) if skirmish.move else ()
    rank = Rank.ELITE if skirmish.rank == 1 or (len(game.state.party) == 1 and terms.escape) else Rank.BOSS
    leader = ListedFoe(name=skirmish.leader, rank=rank, moves=moves, mighty=not terms.escape)
    if leader.mighty and (tough := RIVAL_TOUGHNESS.get(len(game.state.party))):
        leader = replace(leader, rank=Rank.EPIC, tough=tough)
    return DunesEncounter(
        **vars(terms), foes=(leader, *([ListedFoe(name=skirmish.follower)] if skirmish.follower else []))
    )


def begin(turn: DunesTurn, encounter: DunesEncounter) -> None:
    _store(turn, open_combat(turn.game, encounter, turn.table))
    if turn.state.ambushed:
        turn.log(PartyChanged("party_ambushed" if turn.state.ambushed == "party" else "foes_ambushed"))


def step(turn: DunesTurn, act: Act | Stunt | None, *, auto: bool) -> FightResult | None:
    assert turn.state.fight
    combat = Combat(turn.state.fight, turn.state.party, turn.table, guard_all=turn.state.guard_all)
    safe = [index for index in combat.able_heroes() if combat.fighters[index].hits > 1]
    while not (result := combat.result()):
        hero = combat.hero(combat.actor)
        if not hero:
            _play(turn, combat, None)
        elif act:
            _play(turn, combat, act if isinstance(act, Stunt) else Action(act.verb, act.target, act.actor))
            act = None
        elif hero.companion or (auto and all(combat.fighters[index].hits > 1 for index in safe)):
            if not hero.companion:
                turn.checkpoint(Proceed("auto"))  # so that an answer in mid-roll finds this action again
            _play(turn, combat, best(combat))
        else:
            return None
        turn.checkpoint(Proceed("resume"))
    encounter = turn.game.encounter
    lasting = isinstance(encounter, DunesEncounter) and encounter.wounds_last
    turn.state = replace(
        turn.state, party=tuple(replace(h, hits=max(1, h.hits) if lasting else h.max_hits) for h in turn.state.party)
    )
    return cast(FightResult, result.value)


def _play(turn: DunesTurn, combat: Combat, action: Action | Stunt | None) -> None:
    """One fighter's turn, its prose, and what it changes in the story. With no action, it is a foe's."""
    before, seen = looking_at(turn.state), len(turn.table.events)
    combat.edges = party_edges(turn.game)
    if isinstance(action, Stunt):
        take_stunt(combat, action)
    elif action:
        take_hero_turn(combat, action)
    else:
        take_foe_turn(combat)
    _store(turn, combat)
    roll = next((event for event in turn.table.events[seen:] if isinstance(event, Blow | Check)), None)
    if action and roll:
        wear_off(turn, before.actor, passed=roll.hit if isinstance(roll, Blow) else roll.success)
    with ahead_of(turn, seen, lambda event: isinstance(event, Deed) and event.what == "round"):
        tell_turn(turn, before, action, turn.table.events[seen:])
        if isinstance(action, Action) and action.verb in ("power", "order"):
            turn.actor = action.ally if action.verb == "order" else before.actor
            leave_behind(turn)
            turn.actor, combat.heroes = 0, list(turn.state.party)


def sound_act(game: DunesGame) -> Command:
    action = with_powers(with_things(lambda _: listed_stunts(game)))(with_edges(game))
    return action if isinstance(action, Stunt) else Act(*action)


def conditionals(encounter: DunesEncounter) -> Iterator[tuple[tuple[str | int, ...], Conditional]]:
    yield from ((("foes", number), foe) for number, foe in enumerate(encounter.foes))
    yield from ((("manoeuvres", number), each) for number, each in enumerate(encounter.manoeuvres))
    yield from ((("things", number), each) for number, each in enumerate(encounter.things))


def review(encounter: DunesEncounter, clocks: Sequence[str]) -> None:
    if not encounter.foes:
        raise Refused("A fight needs foes, such as `foes: [{name: Bandit}]`.")
