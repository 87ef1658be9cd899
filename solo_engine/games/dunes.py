"""Dunes & Doomgiants outside a fight: checks, magic, powers, items and Prominence."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from solo_engine.games.dunes_fights import DunesEncounter, DunesFights, DunesState, DunesTurn
from solo_engine.names import fold
from solo_engine.rules.dunes import magic, prominence
from solo_engine.rules.dunes.checks import TARGET_NUMBERS, Margin, Modifiers, chance
from solo_engine.rules.dunes.fight import Fight
from solo_engine.rules.dunes.heroes import Hero, require_legal
from solo_engine.rules.dunes.items import BOOK_ITEMS, Item, helping
from solo_engine.rules.dunes.powers import CLASSES, KINDS, PEAK_PROMINENCE, POWERS, STEPS_EASED, clears
from solo_engine.rules.dunes.ready_made import READY_MADE
from solo_engine.rules.dunes.spending import make_check
from solo_engine.rules.dunes.traits import Proficiency, Talent
from solo_engine.story.commands import Act, Roll, Stake
from solo_engine.story.effects import apply, move_on, overcome, reveal
from solo_engine.story.events import Attempted
from solo_engine.story.ruleset import Bet, Choice, Degree, Ruleset, Verdict
from solo_engine.story.scenario import Outcome, Scene
from solo_engine.story.state import Circumstance
from solo_engine.story.world import World


def _kinds(scene: Scene) -> list[str]:
    return [fold(kind) for kind in scene.obstacle.kinds] if scene.obstacle else []


def _modifiers(world: World, state: DunesState, actor: int, roll: Roll, edges: Sequence[Circumstance]) -> Modifiers:
    hero = state.party[actor]
    overused = state.site.magic_used and magic.is_magic(roll.traits, declared=roll.magic)
    return Modifiers(
        tuple((trait, hero.rating(trait)) for trait in roll.traits),
        helping(hero.items, roll.traits, world.scene(state).tags),
        tuple(edge.name for edge in edges if edge.value > 0),
        tuple(edge.name for edge in edges if edge.value < 0) + (magic.OVERUSE,) * overused,
    )


class Dunes(DunesFights):
    id = "dunes"
    title = "Dunes & Doomgiants"
    types: tuple[Any, Any, Any, Any] = (Hero, Item, DunesEncounter, Fight)
    trait_slots: Mapping[str, tuple[str, ...]] = {
        "talent": tuple(map(str, Talent)),
        "proficiency": tuple(map(str, Proficiency)),
    }
    foe_ranks: tuple[str, ...] = ()
    difficulties: tuple[str, ...] = tuple(TARGET_NUMBERS)
    target_numbers: Mapping[str, str] = {str(tn): name for name, tn in TARGET_NUMBERS.items()}
    kinds: tuple[str, ...] = tuple(KINDS)
    powers: tuple[str, ...] = tuple(POWERS)
    catalogue: Mapping[str, Any] = BOOK_ITEMS
    known_labels: tuple[str, ...] = (*POWERS, *CLASSES, *(hero.name for hero in READY_MADE))

    def labels(self, member: Hero) -> Sequence[str]:
        return member.name, member.branch, member.power.hero_class

    def heroes(self, state: DunesState) -> Sequence[int]:
        return [index for index, hero in enumerate(state.party) if not hero.companion] or [0]

    def review_party(self, party: Sequence[Hero]) -> None:
        for hero in party:
            require_legal(hero)

    def extra_successes(self, party_size: int) -> int:
        return max(0, party_size - 2)

    def begin_adventure(self, turn: DunesTurn, *, showdown: bool) -> None:
        for index, hero in enumerate(turn.state.party):
            risen = prominence.rise(turn.table, hero, PEAK_PROMINENCE) if showdown else hero
            turn.update_member(index, prominence.refresh(prominence.choose_gains(turn.table, risen)))

    def end_adventure(self, turn: DunesTurn) -> None:
        turn.update(party=tuple(prominence.rise(turn.table, hero, hero.prominence + 1) for hero in turn.state.party))

    def bet(self, world: World, state: DunesState, actor: int, roll: Roll, edges: Sequence[Circumstance]) -> Bet:
        modifiers, tn = _modifiers(world, state, actor, roll, edges), TARGET_NUMBERS[roll.difficulty]
        sources = [f"{name} +1" for name in (*modifiers.items[:1], *modifiers.bonuses)]
        risks = [item.curse for item in state.party[actor].items if item.curse]
        if magic.is_magic(roll.traits, declared=roll.magic):
            risks.append(f"exhaustion ({world.clock_name(state, world.adventure(state).doom)} +1 on a critical)")
        return Bet(
            risks=tuple(risks),
            chance=chance(modifiers, tn),
            traits=roll.traits,
            difficulty=roll.difficulty,
            tn=tn,
            modifier=modifiers.total,
            sources=(*sources, *(f"{name} −1" for name in modifiers.penalties)),
            with_token=chance(modifiers.with_token(), tn) if state.party[actor].tokens else None,
        )

    def resolve(self, turn: DunesTurn, roll: Roll, edges: Sequence[Circumstance], *, twisted: bool) -> Verdict:
        world, state = turn.world, turn.state
        modifiers, tags = _modifiers(world, state, turn.actor, roll, edges), world.scene(state).tags
        hero, check = make_check(turn.table, state.party[turn.actor], modifiers, TARGET_NUMBERS[roll.difficulty], tags)
        margin, outcomes, stakes = check.margin, [], []
        if magic.is_magic(roll.traits, declared=roll.magic):
            turn.update_site(magic_used=True)
            if magic.exhausts(margin):
                outcomes.append(Outcome(condition=magic.EXHAUSTION))
            elif magic.draws_attention(margin):
                outcomes.append(Outcome(text="Something far off notices the spell, and turns its head."))
                stakes.append(Stake.DOOM)
            elif magic.grants_reroll(margin) and magic.REWARD not in hero.rerolls:
                hero = replace(hero, rerolls=(*hero.rerolls, magic.REWARD))
                turn.note("reroll", hero.name, magic.REWARD)
        if margin in (Margin.FAILURE, Margin.CRITICAL_FAILURE):
            outcomes += [Outcome(condition=item.curse) for item in hero.items if item.curse]
        if check.critical:
            outcomes.append(Outcome(token=True) if check.success else Outcome(condition="rattled"))
        turn.update_member(turn.actor, hero)
        return Verdict(Degree(margin), tuple(outcomes), tuple(stakes))

    def affect(self, turn: DunesTurn, outcome: Outcome) -> None:
        hero = turn.state.party[turn.actor]
        if outcome.token and (hero := hero.with_bonus_token()) is not turn.state.party[turn.actor]:
            turn.note("token", hero.name)
        if outcome.hurt and hero.hits > 1:
            hero = replace(hero, hits=hero.hits - 1)
            turn.note("hurt", hero.name)
        turn.update_member(turn.actor, hero)
        if outcome.heal and any(each.hits < each.max_hits for each in turn.state.party):
            turn.update(party=tuple(replace(each, hits=each.max_hits) for each in turn.state.party))
            turn.note("healed")

    def openings(self, scene: Scene) -> Iterator[str]:
        return (branch for branch, power in POWERS.items() if power.fits(_kinds(scene)))

    def knacks(self, world: World, state: DunesState) -> Iterator[Choice]:
        scene = world.scene(state)
        obstacle = scene.obstacle if world.obstacle_stands(state) else None
        for actor, hero in enumerate(state.party):
            who = hero.name if len(state.party) > 1 else ""
            verb = ""
            if obstacle and hero.power.fits(_kinds(scene)):
                outright = clears(hero.prominence, major=obstacle.major, final=obstacle.final)
                verb = "clears" if outright else "" if state.site.eased else "eases"
            elif hero.power.reveals and world.secret_hidden(state):
                verb = "reveals"
            if verb and hero.power_ready:
                debt = (Outcome(debt=True),) if obstacle and obstacle.major and hero.power.leaves_debt else ()
                words = ("power", hero.branch)
                yield Choice(
                    command=Act(verb, -1, actor), label=hero.power.name, verb=verb, who=who, words=words, costs=debt
                )
            for number, item in enumerate(hero.items):
                fits = item.works(scene.tags) and any(kind in _kinds(scene) for kind in item.answers)
                if obstacle and fits and not (obstacle.major or obstacle.final):
                    yield Choice(command=Act("item", number, actor), label=item.name, verb="item", who=who)

    def use_knack(self, turn: DunesTurn, act: Act) -> None:
        hero, obstacle = turn.state.party[act.actor], turn.world.scene(turn.state).obstacle
        if act.verb == "item":
            item = hero.items[act.target]
            turn.table.log(Attempted(hero.name, f"Use {item.name}"))
            turn.update_member(act.actor, hero.using(item))
            apply(turn, [Outcome(text=item.text)])
        else:
            turn.table.log(Attempted(hero.name, f"Use {hero.power.name}"))
            turn.update_member(act.actor, replace(hero, power_ready=False))
            authored = obstacle.powers.get(hero.branch) if obstacle and act.verb != "reveals" else None
            apply(turn, authored or [Outcome(text=hero.power.line)])
            if hero.power.reveals:
                reveal(turn)
            if obstacle and obstacle.major and hero.power.leaves_debt:
                apply(turn, [Outcome(debt=True)])
        if act.verb == "eases":
            turn.destination = turn.destination if turn.overtaken else None
            turn.update_site(eased=STEPS_EASED)
            turn.note("eased")
        elif act.verb != "reveals":
            turn.update(extra_successes=turn.state.extra_successes + (turn.state.site.needed > 1))
            overcome(turn)
            move_on(turn)


RULES: Ruleset = Dunes()
