"""The menu's rows, and the bet that waits for a yes: traits, odds, and what is risked."""

from collections.abc import Iterator
from fractions import Fraction

from solo_engine.core.stunts import Stunt
from solo_engine.core.values import Value, replace
from solo_engine.story.bets import improvised_bet
from solo_engine.story.brawls import people_fought
from solo_engine.story.changes import Go
from solo_engine.story.choices import choices, taken_by
from solo_engine.story.commands import Abandon, Aim, Attempt, Command, Do, Improvise, Provoke, SetOut
from solo_engine.story.confirming import dangers_of, gains_of
from solo_engine.story.fights import aftermath
from solo_engine.story.game import Game
from solo_engine.story.phrases import in_passing, sentence, stopped
from solo_engine.story.presence import bars_the_way
from solo_engine.story.ruleset import Bet, Choice
from solo_engine.story.stunts import stunt_choice
from solo_engine.view.lines import Line, joined, percent, signed
from solo_engine.view.prices import a_fight, consequences, gains, prices, risks, stakes
from solo_engine.view.scene import task
from solo_engine.view.stunts import stunt_lines
from solo_engine.view.voice import Voice

POWER_USES = {
    "clears": "power, once an adventure: clears this with no roll",
    "eases": "power, once an adventure: makes every way past two steps easier",
    "reveals": "power, once an adventure: reveals what is hidden here",
    "item": "item: clears this with no roll",
}
AIMS = {Aim.SECRET: "To find what is hidden here", Aim.ADVANTAGE: "For an edge on the next roll"}


class Row(Value):
    """One entry of the menu. In a fight, rows with the same `verb` share a line and a `detail`."""

    input: str
    label: str
    chance: Fraction | None = None
    detail: str = ""
    verb: str = ""

    @property
    def name(self) -> str:
        return f"{self.verb} {self.label}".strip()

    @property
    def odds(self) -> str:
        return "" if self.chance is None else percent(self.chance)

    @property
    def summary(self) -> str:
        return joined(self.name, self.odds, self.detail)


class Stakes(Value):
    won: str
    lost: str
    note: str = ""


class BetCard(Value):
    """A move that waits for the player's yes. One that is `improvised` may be overruled.

    `stakes` is the last of the `lines` in parts, for a front end that sets them side by side.
    """

    words: str
    lines: tuple[Line, ...]
    chance: Fraction | None
    improvised: bool
    may_hand_over: bool = False
    stakes: Stakes | None = None


def terms(bet: Bet) -> str:
    traits = " + ".join(trait.title() for trait in bet.traits)
    modifier = "" if bet.modifier is None else f" {signed(bet.modifier)}"
    sources = f" ({', '.join(bet.sources)})" if bet.sources else ""
    twist = f", {percent(bet.twist)} at a price" if bet.twist else ""
    if bet.tn:
        return f"{traits}{modifier} vs {bet.difficulty.title()} {bet.tn}{sources}{twist}"
    return f"as {traits}{modifier}, {bet.difficulty.title()} task{sources}{twist}"


def _listing(verb: str, items: list[str]) -> str:
    return f"{verb} {', '.join(items)}" if items else ""


def row_for(game: Game, voice: Voice, number: int, choice: Choice) -> Row:
    bet, number = choice.bet, choice.number or number
    cost = joined(_listing("gives", gains(game, choice.costs)), _listing("costs", prices(game, choice.costs)))
    if voice.fights and game.state.fight and not game.state.pending:
        verb, label, gloss = voice.fights.action(choice, game.state)
        return Row(str(number), label, bet.chance if bet else None, cost or gloss, verb)
    risked = _listing("risks", risks(game, choice)) or "nothing to lose" if bet else ""
    detail = joined(choice.who, choice.note, POWER_USES.get(choice.verb), terms(bet) if bet else "", cost, risked)
    return Row(str(number), sentence(choice.label), bet.chance if bet else None, detail)


def _risked(game: Game, check: Improvise, bet: Bet) -> str:
    return ", ".join([*stakes(game, check), *bet.risks])


def _roller(game: Game, check: Improvise) -> str:
    return game.party_names[check.actor] if len(game.members) > 1 else ""


def idea_row(game: Game, number: int, check: Improvise) -> Row:
    bet, aim = improvised_bet(game, check), AIMS.get(check.aim, "").lower()
    detail = joined(_roller(game, check), "idea", aim, terms(bet), f"risks {_risked(game, check, bet)}")
    return Row(str(number), sentence(check.intent), bet.chance, detail)


def _with_a_token(bet: Bet) -> str:
    return f"{percent(bet.with_token)} with a token" if bet.with_token and bet.with_token != bet.chance else ""


def _chances(bet: Bet) -> str:
    return percent(bet.chance) + (f" ({better})" if (better := _with_a_token(bet)) else "")


def bet_card(game: Game, voice: Voice, words: str, command: Command) -> BetCard:
    if isinstance(command, Improvise):
        return _check_card(game, words, command)
    if isinstance(command, Stunt) and (bet := (stunt := stunt_choice(game, command)).bet):
        return BetCard(words, stunt_lines(stunt, terms(bet)), bet.chance, improvised=False)
    for number, listed in enumerate(choices(game), 1):
        if listed.command == command or (isinstance(command, Attempt) and command.same_way(listed.command)):
            choice = taken_by(game, command) if isinstance(command, Attempt) else listed
            row = row_for(game, voice, number, choice)
            lines = [Line("question", f"That is {row.input}: {row.name}")]
            if details := joined(_chances(choice.bet) if choice.bet else "", row.detail):
                lines.append(Line("note", details))
            return BetCard(words, tuple(lines), row.chance, improvised=False)
    return BetCard(words, tuple(_warning(game, command)), None, improvised=False)


def _warning(game: Game, command: Command) -> Iterator[Line]:
    """What a move with no roll would do, when that is hard to take back."""
    match command:
        case SetOut():
            yield Line("question", f"That begins a new adventure: {stopped(sentence(command.goal))}")
        case Do():
            walks = [game.world.name_of(each.place) for each in command.changes if isinstance(each, Go)]
            follows = [f"you go to {in_passing(name)}" for name in walks if name]
            follows += [*consequences(game, command.changes), *dangers_of(game, command.changes)]
            follows += gains_of(game, command)
            yield Line("question", f"{sentence('; '.join(follows) or 'Time passes')}.")
        case Provoke():
            lost = aftermath(replace(game, state=replace(game.state, brawl=command.foe)), "lost")
            way = any(bars_the_way(game, person) for person in people_fought(game, command.foe))
            yield Line("question", f"That starts {a_fight(command.foe)}.")
            won = "they are beaten, not killed" + (", and the way is clear" if way else "")
            yield Line("note", f"Win: {won}. Lose: {', '.join(prices(game, lost))}. Either way, they turn against you.")
        case Abandon():
            yield Line(
                "question",
                f"That ends {'the whole story' if command.retire else 'this adventure'}, with the goal unmet.",
            )


def _check_card(game: Game, words: str, check: Improvise) -> BetCard:
    purpose = AIMS.get(check.aim) or (task(game) if check.aim is Aim.OBSTACLE else "")
    several = len(game.members) > 1
    if check.outright:
        certain = Line("question", f"{purpose}: certain, this once, thanks to {check.cites}.")
        return BetCard(words, (certain,), Fraction(1), improvised=True, may_hand_over=several)
    bet = improvised_bet(game, check)
    reasons = (sentence(check.reason), f"Easier, thanks to {check.cites}." if check.cites else "")
    won = [*consequences(game, check.win), *(["a token for daring"] if check.daring else [])]
    lost = f"{'Lose:' if won or check.lose else 'Risks'} {_risked(game, check, bet)}."
    lines = (
        Line("question", joined(purpose, joined(_roller(game, check), terms(bet), between=", "), between=": ")),
        *(Line("attempt", reason) for reason in reasons if reason),
        Line("note", joined(f"{_chances(bet)}.", f"Win: {', '.join(won)}." if won else "", lost, between=" ")),
    )
    parts = Stakes(", ".join(won) or purpose or words, _risked(game, check, bet), _with_a_token(bet))
    return BetCard(words, lines, bet.chance, improvised=True, may_hand_over=several, stakes=parts)
