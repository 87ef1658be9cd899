"""The bet behind each choice: its traits, its odds and what it risks."""

from collections import Counter
from collections.abc import Iterator, Sequence

from solo_engine.report.lines import Line, percent, sentence, signed
from solo_engine.report.standing import task
from solo_engine.report.voice import voice_of
from solo_engine.story.bets import improvised_bet
from solo_engine.story.commands import Aim, Improvise, Stake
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
STAKES = {
    Stake.ITEM: "an item",
    Stake.CONDITION: "a condition",
    Stake.DEBT: "a debt",
    Stake.ATTITUDE: "their goodwill",
    Stake.ROUTE: "another way closing",
    Stake.FIGHT: "a fight",
}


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
        marks = {"a debt": each.debt, "a wound": each.hurt, "a condition": each.condition or each.penalty}
        found += [words for words, present in marks.items() if present]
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
    risks = [*prices(world, state, choice.risks), *filter(None, [choice.risk])]
    scenes = world.adventure(state).scenes
    risks += ["a fight"] * any(not choice.risk and each.go in scenes and scenes[each.go].fight for each in choice.risks)
    risks = risks or ["a turn for the worse"] * any(each.leads_on or each.set for each in choice.risks)
    details = [choice.who, choice.note, KNACKS.get(choice.verb, ""), terms(choice.bet) if choice.bet else "", cost]
    details += [f"risks {', '.join(dict.fromkeys(risks))}"] if risks else ["nothing to lose"] * bool(choice.bet)
    return Row(str(number), sentence(choice.label), odds, " · ".join(filter(None, details)))


def _stake(world: World, state: State, check: Improvise) -> str:
    if check.stake is Stake.DOOM:
        return _rise(world, state, world.adventure(state).doom, 1)
    foe = f" with {check.foe.name}" * bool(check.foe.name) + f" ({check.foe.rank.title()})" * bool(check.foe.rank)
    return STAKES[check.stake] + foe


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
