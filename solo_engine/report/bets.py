"""The bet behind each choice: its traits, its odds and what it risks."""

from collections import Counter
from collections.abc import Iterator, Sequence

from solo_engine.report.lines import Line, percent, sentence, signed
from solo_engine.report.standing import task
from solo_engine.report.voice import voice_of
from solo_engine.story.bets import improvised_bet, same_ways
from solo_engine.story.commands import Aim, Improvise, Stake
from solo_engine.story.effects import open_routes
from solo_engine.story.ruleset import Bet, Choice
from solo_engine.story.scenario import Outcome
from solo_engine.story.state import State
from solo_engine.story.world import World
from solo_engine.values import Value

KNACKS = {
    "clears": "power, once an adventure: clears this with no roll",
    "eases": "power, once an adventure: makes every way past two steps easier",
    "reveals": "power, once an adventure: reveals what is hidden here",
    "item": "item: clears this with no roll",
}
AIMS = {Aim.SECRET: "To find what is hidden here", Aim.ADVANTAGE: "For an edge on the next roll"}


class Row(Value):
    """One line of the menu. In a fight, rows with the same `verb` share a line and a `detail`."""

    input: str
    label: str
    odds: str = ""
    detail: str = ""
    verb: str = ""

    @property
    def name(self) -> str:
        return f"{self.verb} {self.label}".strip()

    @property
    def summary(self) -> str:
        return " · ".join(filter(None, (self.name, self.odds, self.detail)))


def terms(bet: Bet) -> str:
    traits = " + ".join(trait.title() for trait in bet.traits)
    modifier = "" if bet.modifier is None else f" {signed(bet.modifier)}"
    against = f" vs {bet.difficulty.title()} {bet.tn}" if bet.tn else f", {bet.difficulty.title()} task"
    sources = f" ({', '.join(bet.sources)})" if bet.sources else ""
    twist = f", {percent(bet.twist)} at a price" if bet.twist else ""
    return f"{'as ' * (not bet.tn)}{traits}{modifier}{against}{sources}{twist}"


def _rise(world: World, state: State, clock: str, by: int) -> str:
    by += bool(state.debts) and clock == world.adventure(state).doom
    fills = 0 < world.clocks(state)[clock].size - state.clocks.get(clock, 0) <= by
    return f"{world.clock_name(state, clock)} +{by}{' (which fills it)' * fills}"


def prices(world: World, state: State, outcomes: Sequence[Outcome]) -> list[str]:
    ticks = [clock for outcome in outcomes for clock in outcome.tick]
    found = [_rise(world, state, clock, ticks.count(clock)) for clock in dict.fromkeys(ticks)]
    endings = world.adventure(state).endings
    for each in outcomes:
        found += [world.item(item).name for item in each.lose if world.holds(state, item)]
        found += [words for words, present in (("a debt", each.debt), ("a wound", each.hurt)) if present]
        found += [f"a condition ({name})" for name in (each.condition, each.penalty) if name]
        found += ["an ambush"] * (each.ambushed == "party")
        found += ["the adventure"] * bool(each.end and not endings[each.end].won)
    return list(dict.fromkeys(found))


def row_for(world: World, state: State, number: int, choice: Choice) -> Row:
    odds = percent(choice.bet.chance) if choice.bet else ""
    costs = prices(world, state, choice.costs)
    unticks = Counter(clock for each in choice.costs for clock in each.untick)
    gains = [f"{world.clock_name(state, clock)} −{count}" for clock, count in unticks.items()]
    gains += ["recovery"] * any(each.heal for each in choice.costs)
    cost = " · ".join(f"{verb} {', '.join(what)}" for verb, what in (("gives", gains), ("costs", costs)) if what)
    if state.fight and not state.pending:
        verb, label, gloss = voice_of(world.rules.id).action(choice, state)
        return Row(str(number), label, odds, cost or gloss, verb)
    risks = _risks(world, state, choice) if choice.bet else []
    details = [choice.who, choice.note, KNACKS.get(choice.verb, ""), terms(choice.bet) if choice.bet else "", cost]
    details += [f"risks {', '.join(dict.fromkeys(risks))}"] if risks else ["nothing to lose"] * bool(choice.bet)
    return Row(str(number), sentence(choice.label), odds, " · ".join(filter(None, details)))


def _risks(world: World, state: State, choice: Choice) -> list[str]:
    risks = [*prices(world, state, choice.risks), *prices(world, state, choice.near_misses)]
    scenes = world.adventure(state).scenes
    if choice.risk:
        risks.append(choice.risk)
    elif any(each.go in scenes and scenes[each.go].fight for each in choice.risks):
        risks.append("a fight")
    elif "the adventure" not in risks and any(each.leads_on or each.set for each in choice.risks):
        risks.append("a turn for the worse")
    risks += choice.bet.risks if choice.bet else ()
    for outcomes, when in ((choice.twists, "a partial success"), (choice.disasters, "a critical")):
        if found := prices(world, state, outcomes):
            risks.append(f"{' and '.join(found)} on {when}")
    return risks


def _stake(world: World, state: State, check: Improvise) -> str:
    items, alike = state.party[check.actor].items, [way for way, _ in same_ways(world, state, check)]
    routes = [label for way, label in open_routes(world, state) if way not in alike]
    foe = f" with {check.foe.name}" * bool(check.foe.name) + f" ({check.foe.rank.title()})" * bool(check.foe.rank)
    named = {
        Stake.ITEM: items and items[0].name,
        Stake.CONDITION: "a condition (shaken)",
        Stake.DEBT: "a debt",
        Stake.ATTITUDE: "their goodwill",
        Stake.ROUTE: routes and f"another way closing ({routes[0]})",
        Stake.FIGHT: f"a fight{foe}",
    }
    stake = named.get(check.stake) or _rise(world, state, world.adventure(state).doom, 1)
    return ", ".join([stake, *improvised_bet(world, state, check).risks])


def idea_row(world: World, state: State, number: int, check: Improvise) -> Row:
    bet = improvised_bet(world, state, check)
    who = state.party[check.actor].name if len(state.party) > 1 else ""
    details = [who, "idea", AIMS.get(check.aim, "").lower(), terms(bet), f"risks {_stake(world, state, check)}"]
    return Row(str(number), sentence(check.intent), percent(bet.chance), " · ".join(filter(None, details)))


def _chances(bet: Bet) -> str:
    better = bet.with_token and bet.with_token != bet.chance
    return percent(bet.chance) + (f" ({percent(bet.with_token)} with a token)" if bet.with_token and better else "")


def bet_lines(world: World, state: State, check: Improvise) -> Iterator[Line]:
    purpose = AIMS.get(check.aim) or task(world, state)
    if check.outright:
        yield Line("question", f"{purpose}: certain, this once, thanks to {check.cites}.")
        return
    bet = improvised_bet(world, state, check)
    who = f"{state.party[check.actor].name}, " if len(state.party) > 1 else ""
    yield Line("question", f"{purpose}: {who}{terms(bet)}")
    reasons = [sentence(check.reason)] * bool(check.reason) + [f"Easier, thanks to {check.cites}."] * bool(check.cites)
    yield from (Line("attempt", reason) for reason in reasons)
    yield Line("note", f"{_chances(bet)}. Risks {_stake(world, state, check)}.")


def choice_lines(row: Row, choice: Choice) -> Iterator[Line]:
    yield Line("question", f"That is {row.input}: {row.name}")
    if details := " · ".join(filter(None, (_chances(choice.bet) if choice.bet else "", row.detail))):
        yield Line("note", details)
