"""Dunes & Doomgiants in a fight: from a scene's `fight` to the combat rules and back."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from solo_engine.dice import NO_DICE
from solo_engine.names import Refused, pick, suggest
from solo_engine.rules.dunes import combat as field
from solo_engine.rules.dunes.actions import available, odds_of, take_hero_turn, target_number
from solo_engine.rules.dunes.blows import immunity
from solo_engine.rules.dunes.combat import Combat
from solo_engine.rules.dunes.deeds import feat_against
from solo_engine.rules.dunes.fight import Action, Fight, Manoeuvre, Reach, Side, Terms
from solo_engine.rules.dunes.foe_turns import take_foe_turn
from solo_engine.rules.dunes.foes import Foe, Rank, scale
from solo_engine.rules.dunes.heroes import Hero
from solo_engine.rules.dunes.simulate import Setup
from solo_engine.rules.dunes.tactics import best, with_powers
from solo_engine.story.commands import Act, Newcomer, Proceed
from solo_engine.story.ruleset import Bet, Choice
from solo_engine.story.scenario import Conditional, Encounter, unconditional
from solo_engine.story.state import State
from solo_engine.story.travel import aftermath
from solo_engine.story.turn import Turn
from solo_engine.story.world import World
from solo_engine.table import Table, unattended

DunesState = State[Hero, Fight]
DunesTurn = Turn[Hero, Fight]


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


def open_combat(world: World, state: DunesState, encounter: DunesEncounter, table: Table) -> Combat:
    foes = [foe for foe in encounter.foes if world.allows(state, foe)]
    terms = Terms(
        social=encounter.social,
        harsh=encounter.harsh,
        hold=encounter.hold,
        reach=encounter.reach,
        surprised=Side(state.ambushed) if state.ambushed else None,
        escape=encounter.escape,
        tags=world.scene(state).tags,
    )
    manoeuvres = [unconditional(each, Manoeuvre) for each in encounter.manoeuvres if world.allows(state, each)]
    scaled = scale(foes, len(state.party), max(hero.prominence for hero in state.party))
    return field.begin(table, state.party, scaled, terms, ward=encounter.protect, manoeuvres=manoeuvres)


def rehearsal(world: World, scene_id: str | None, flags: Sequence[str]) -> Setup:
    """A scenario's fight, for the simulator. Any of `flags` that is an item goes to the first hero."""
    fights = {
        name: (number, scene.fight)
        for number, adventure in enumerate(world.scenario.parts)
        for name, scene in adventure.scenes.items()
        if isinstance(scene.fight, DunesEncounter)
    }
    if not fights or (not scene_id and len(fights) > 1):
        raise Refused(f"Name a Dunes & Doomgiants fight with --scene. {suggest('', fights)}")
    name = pick(scene_id or next(iter(fights)), fights, "fight")
    number, encounter = fights[name]
    items = tuple(item for flag in flags if (item := world.item(flag)))

    def setup(table: Table, heroes: Sequence[Hero]) -> Combat:
        party = (replace(heroes[0], items=items), *heroes[1:])
        state: DunesState = State(seed=0, party=party, scene=name, adventure=number, flags=tuple(flags))
        return open_combat(world, state, encounter, table)

    return setup


def looking_at(state: DunesState) -> Combat:
    assert state.fight
    return Combat(state.fight, state.party, unattended(NO_DICE))


def _store(turn: DunesTurn, combat: Combat) -> None:
    pairs = zip(combat.heroes, combat.fighters, strict=False)
    party = tuple(hero if hero.hits == body.hits else replace(hero, hits=body.hits) for hero, body in pairs)
    turn.update(fight=combat.freeze(), party=party)


class DunesFights:
    def newcomer(self, state: DunesState, proposed: Newcomer) -> Newcomer:
        return Newcomer(proposed.name)

    def brawl(self, state: DunesState, foe: Newcomer) -> Encounter:
        foes = ListedFoe(name=foe.name or "Ringleader", rank=Rank.BOSS), ListedFoe(name="Ruffian")
        alone = (ListedFoe(name=foe.name, count=1), ListedFoe(name="Ruffian", count=1)) if foe.name else foes[1:]
        return DunesEncounter(goal="Fight them off", foes=foes if len(state.party) > 1 else alone, lost=())

    def begin_fight(self, turn: DunesTurn, encounter: DunesEncounter) -> None:
        _store(turn, open_combat(turn.world, turn.state, encounter, turn.table))
        if turn.state.ambushed:
            turn.note(f"ambushed_{turn.state.ambushed}")

    def fight_step(self, turn: DunesTurn, act: Act | None, *, auto: bool) -> str | None:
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
        encounter = turn.world.encounter(turn.state)
        lasting = isinstance(encounter, DunesEncounter) and encounter.wounds_last
        turn.update(party=tuple(replace(h, hits=max(1, h.hits) if lasting else h.max_hits) for h in turn.state.party))
        return result.value

    def sound_act(self, state: DunesState, *, spend: bool) -> Act:
        combat = looking_at(state)
        return Act(*(with_powers(best) if spend else best)(combat))

    def fight_choices(self, world: World, state: DunesState) -> Iterator[Choice]:
        combat = looking_at(state)
        for action in available(combat):
            verb, target = action
            label, note = "", ""
            if verb == "manoeuvre":
                label, note = combat.manoeuvres[target].name, combat.manoeuvres[target].does
            elif verb == "reach" and combat.terms.reach:
                label = combat.terms.reach.name
            elif target >= 0:
                label = combat.fighters[target].name
            if verb == "attack":
                note = immunity(combat, combat.actor, target) or ""
            elif verb == "power":
                note = str(feat_against(combat, target).name).lower()
            odds = odds_of(combat, action)
            yield Choice(
                command=Act(verb, target),
                label=label,
                verb=verb,
                note=note,
                words=(combat.heroes[combat.actor].power.name,) if verb == "power" else (),
                bet=None if odds is None else Bet(chance=odds, tn=target_number(combat, action)),
                costs=world.applicable(state, aftermath(world, state, _LEAVING[verb])) if verb in _LEAVING else (),
            )

    def conditionals(self, encounter: DunesEncounter) -> Iterator[tuple[tuple[str | int, ...], Conditional]]:
        yield from ((("foes", number), foe) for number, foe in enumerate(encounter.foes))
        yield from ((("manoeuvres", number), each) for number, each in enumerate(encounter.manoeuvres))

    def review_fight(self, encounter: DunesEncounter, clocks: Sequence[str]) -> None:
        if not encounter.foes:
            raise Refused("A fight needs foes, such as `foes: [{name: Bandit}]`.")


_LEAVING = {"flee": "fled", "way_out": "way_out"}
