"""D.N.A. in words: units and battles."""

from collections.abc import Iterator, Sequence

from solo_engine.games.dna_battles import DnaState, looking_at
from solo_engine.report.dna_rolls import roll_highlight, roll_lines
from solo_engine.report.lines import Highlight, Kind, Line, health, meter, percent, signed
from solo_engine.report.voice import Figure, Tracker, Voice
from solo_engine.rules.dna.battle import Beat, Harmed
from solo_engine.rules.dna.field import Field
from solo_engine.rules.dna.ladder import TIER_BONUS, ActionRoll
from solo_engine.rules.dna.units import Unit
from solo_engine.story.ruleset import Choice
from solo_engine.story.world import spoken
from solo_engine.table import Event

BEATS: dict[str, tuple[Kind, str]] = {
    "beat": ("hint", "Beat {text}"),
    "arrives": ("warning", "Joining the battle: {who}."),
    "attack": ("attempt", "{who}: attack {target}"),
    "objective": ("attempt", "{who}: {text}"),
    "move": ("attempt", "{who}: move to {text}"),
    "break_free": ("attempt", "{who}: break free"),
    "regroup": ("attempt", "{who}: regroup"),
    "work": ("attempt", "{who}: work against the clock"),
    "withdraw": ("attempt", "{who}: sound the withdrawal"),
    "loses_beat": ("note", "No action from {who} this beat."),
    "gear_lost": ("note", "Lost by {who}: {text}."),
    "flees": ("note", "{who}: driven back, and no action next beat."),
    "stuck": ("note", "{who}: stuck, and easier to hit until free."),
    "exposed": ("note", "{who}: caught in the open, and easier to hit."),
    "split": ("note", "Only part of {who} gets through. Its tasks are harder until it regroups."),
    "reversal": ("warning", "The other side seizes the beat from {who}, and will have two."),
    "stunned": ("note", "{who}: stunned, and no action next beat."),
    "takes": ("note", "{who}: now in {text}, so attacks are easier."),
    "collateral": ("note", "It catches {target} as well."),
    "again": ("note", "{who}: a second action, at once."),
    "nearer": ("note", "Steps done: {text}."),
    "achieved": ("scene", "{text}"),
}
VERBS = {
    "attack": ("Attack", ""),
    "objective": ("Try:", ""),
    "regroup": ("Regroup", "bring the squad together"),
    "break_free": ("Break free", ""),
    "move": ("Move to", ""),
    "withdraw": ("Withdraw", ""),
}
NOTES = {
    "win": "wins",
    "blast": "harms every foe",
    "stun": "stuns every foe",
    "cover": "harder to hit",
    "vantage": "easier attacks",
}


def _health(unit: Unit) -> str:
    return health(unit.left, unit.endurance)


def _named(unit: Unit) -> str:
    return f"{unit.name} ×{unit.strength:,}" if unit.squad else unit.name


def _figure(field: Field, index: int) -> Figure:
    piece = field.pieces[index]
    marks = {
        "stunned": piece.stunned,
        "stuck": piece.stuck,
        "exposed": piece.exposed,
        "split": piece.unit.split,
        f"works the {spoken(piece.ticks)} clock": bool(piece.ticks),
    }
    notes = [piece.unit.tier.title(), *([piece.ground.gives] if piece.ground else [])]
    notes += [mark for mark, on in marks.items() if on]
    return Figure(_named(piece.unit), _health(piece.unit), tuple(notes), index == field.actor)


class DnaVoice:
    def tell(self, event: Event, state: DnaState) -> Iterator[Line]:
        match event:
            case ActionRoll():
                yield from roll_lines(event)
            case Harmed() if event.left:
                remain = f" {event.strength:,} still standing." if event.squad else ""
                yield Line("note", f"{event.who}: hit, with {event.left} left.{remain}")
            case Harmed():
                yield Line("note", f"{event.who}: down.")
            case Beat():
                kind, words = BEATS[event.what]
                if text := words.format(who=event.who, target=event.target, text=event.text):
                    yield Line(kind, text)

    def highlight(self, events: Sequence[Event], *, at_obstacle: bool) -> Highlight | None:
        ours = [event for event in events if isinstance(event, ActionRoll) and event.by_party]
        return roll_highlight(ours[-1]) if ours else None

    def introduce(self, member: Unit, *, first: bool) -> str:
        role = 'the player\'s hero, called "you"' if first else f"speaks: {member.voice or 'plainly'}"
        return f"{member.name}, {member.tier.title()}{' squad' * member.squad} ({role}). {member.concept}"

    def status(self, member: Unit, *, brief: bool) -> str:
        return (
            f"{_named(member)} {_health(member)}"
            if brief
            else f"{_named(member)} · {member.tier.title()} · {_health(member)}"
        )

    def sheet(self, member: Unit) -> Iterator[tuple[str, str]]:
        yield "Who", member.concept
        yield "Tier", f"{member.tier.title()} ({signed(TIER_BONUS[member.tier])})"
        yield "Squad", f"{member.strength:,} of {member.count:,}" + ", split" * member.split if member.squad else ""
        yield "Can take", _health(member)
        yield "Gear", "\n".join(f"{gear.name}. {gear.text}".strip() for gear in member.items)

    def tracker(self, state: DnaState) -> Tracker:
        field = looking_at(state)
        battle = field.battle
        sides = (("The enemy", False), ("Your side", True))
        ranks = tuple((name, tuple(_figure(field, index) for index in field.side(party))) for name, party in sides)
        footer = [Line("hint", "Still to act: " + ", ".join(field.pieces[i].unit.name for i in battle.queue))]
        footer += [Line("note", f"You also win by lasting to the end of beat {battle.hold}.")] * bool(battle.hold)
        for number, objective in enumerate(battle.objectives):
            if objective.steps > 1:
                footer.append(Line("note", f"{objective.name} {meter(battle.steps.get(number, 0), objective.steps)}"))
        return Tracker(f"Beat {battle.beat}", ranks, tuple(footer), field.pieces[field.actor].unit.name)

    def action(self, choice: Choice, state: DnaState) -> tuple[str, str, str]:
        verb, gloss = VERBS[choice.verb]
        notes = [NOTES[choice.note]] if choice.note else []
        notes += ["free"] * (choice.verb == "move" and not choice.bet)
        notes += [choice.bet.difficulty.title()] if choice.bet and choice.bet.difficulty != "standard" else []
        notes += [f"{percent(choice.bet.critical)} critical"] if choice.bet and choice.bet.critical else []
        return verb, f"{choice.label} ({', '.join(notes)})".strip() if notes else choice.label, gloss


VOICE: Voice = DnaVoice()
