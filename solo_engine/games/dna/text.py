"""D.N.A. in words: units and battles."""

from collections.abc import Iterator, Sequence

from solo_engine.core.table import Event
from solo_engine.games.dna.menu import looking_at
from solo_engine.games.dna.roll_text import roll_highlight, roll_lines
from solo_engine.games.dna.rules.battle import Beat, Harmed
from solo_engine.games.dna.rules.field import Field
from solo_engine.games.dna.rules.ladder import TIER_BONUS, ActionRoll
from solo_engine.games.dna.rules.orders import why_no_parley
from solo_engine.games.dna.rules.units import Unit
from solo_engine.games.dna.state import DnaState, PartyChanged, Rule
from solo_engine.story.phrases import spoken
from solo_engine.story.ruleset import Choice
from solo_engine.view.lines import Highlight, Kind, Line, Meter, Phrase, health, joined, percent, signed
from solo_engine.view.voice import ActionWords, FightVoice, Figure, Rank, Tracker, Voice, framing, stunt_words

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
    "split": ("note", "Only part of {who} gets through. Its tasks are harder until it regroups or succeeds."),
    "reversal": ("warning", "The other side seizes the beat from {who}, and will have two."),
    "stunned": ("note", "{who}: stunned, and no action next beat."),
    "takes": ("note", "{who}: now in {text}, so attacks are easier."),
    "collateral": ("note", "It catches {target} as well."),
    "again": ("note", "{who}: a second action, at once."),
    "nearer": ("note", "Steps done: {text}."),
    "charge": ("attempt", "{who}: charge {target}"),
    "parley": ("attempt", "{who}: offer terms"),
    "yield": ("attempt", "{who}: yield"),
    "search": ("note", "{who}: nobody in sight to attack."),
    "unharmed": ("note", "It is not enough to harm {target}."),
    "unmoved": ("note", "It is not enough: they are still too strong to want terms."),
    "reunited": ("note", "{who}: together again."),
    "unseen": ("note", "{who}: unseen, and safe from attack until their next action."),
    "waived": ("note", "So cleanly done that it costs {who} nothing."),
    "disarmed": ("note", "{who}: disarmed, so attacks are harder."),
    "sheltered": ("note", "{who}: in cover, and harder to hit."),
    "achieved": ("story", "{text}"),
}
CHANGES: dict[Rule, tuple[Kind, str]] = {
    "battered": ("bad", "{who}: battered. Every task is a step harder for the rest of the adventure."),
    "harmed": ("note", "1 harm to {who}."),
    "patched": ("note", "Everyone recovers 1 harm."),
    "split": ("note", "Only part of {who} gets through. Its tasks are harder until it next succeeds."),
    "regrouped": ("note", "{who}: together again."),
    "unit_lost": ("bad", "Lost for good: {who}."),
    "feared": ("note", "Word of it runs ahead: the next enemy loses its first beat."),
    "forewarned": ("note", "You have been seen: the next enemy takes the first beat."),
    "party_surprised": ("warning", "You are surprised: the enemy takes the first beat."),
    "foes_surprised": ("note", "They are surprised, and lose their first beat."),
}
VERBS = {
    "attack": ("Attack", ""),
    "objective": ("Try:", ""),
    "regroup": ("Regroup", "bring the squad together"),
    "break_free": ("Break free", ""),
    "move": ("Move to", ""),
    "withdraw": ("Withdraw", ""),
    "charge": ("Charge", ""),
    "parley": ("Parley", ""),
    "yield": ("Yield", "lose, on gentler terms"),
}


def _health(unit: Unit) -> Meter:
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
        "unseen": piece.unseen,
        "disarmed": piece.disarmed,
        "battered": piece.unit.battered,
        f"works the {spoken(piece.ticks)} clock": bool(piece.ticks),
    }
    notes = [piece.unit.tier.title(), *([piece.ground.gives] if piece.ground else [])]
    notes += [mark for mark, on in marks.items() if on]
    return Figure(_named(piece.unit), _health(piece.unit), tuple(notes), index == field.actor)


def tell(event: Event, state: DnaState) -> Iterator[Line]:
    match event:
        case ActionRoll():
            yield from roll_lines(event)
        case Harmed() if event.left:
            remain = f" {event.strength:,} still standing." if event.squad else ""
            yield Line("note", f"{event.who}: hit, with {event.left} left.{remain}")
        case Harmed():
            yield Line("note", f"{event.who}: down.")
        case PartyChanged():
            kind, words = CHANGES[event.what]
            yield Line(kind, words.format(who=event.who))
        case Beat():
            kind, words = BEATS[event.what]
            if text := words.format(who=event.who, target=event.target, text=event.text):
                yield Line(kind, text)


def highlight(events: Sequence[Event]) -> Highlight | None:
    ours = [event for event in events if isinstance(event, ActionRoll) and event.by_party]
    found = roll_highlight(ours[-1]) if ours else None
    return framing(found, ours[-1], events) if found and any(isinstance(each, Beat) for each in events) else found


def introduce(member: Unit, state: DnaState) -> str:
    role = 'the player\'s hero, called "you"' if member is state.party[0] else f"speaks: {member.voice or 'plainly'}"
    return f"{member.name}, {member.tier.title()}{' squad' if member.squad else ''} ({role}). {member.concept}"


def status(member: Unit, state: DnaState) -> Phrase:
    return _named(member), " " if len(state.party) > 1 else f" · {member.tier.title()} · ", _health(member)


def sheet(member: Unit) -> Iterator[tuple[str, str | Meter]]:
    yield "Who", member.concept
    yield "Tier", f"{member.tier.title()} ({signed(TIER_BONUS[member.tier])})"
    if member.squad:
        yield "Squad", f"{member.strength:,} of {member.count:,}{', split' if member.split else ''}"
    yield "Can take", _health(member)
    yield "Battered", "every task is a step harder" if member.battered else ""
    yield "Gear", "\n".join(f"{gear.name}. {gear.text}".strip() for gear in member.items)


def tracker(state: DnaState) -> Tracker:
    field = looking_at(state)
    battle, sides = field.battle, (("The enemy", False), ("Your side", True))
    ranks = tuple(Rank(name, ours, tuple(_figure(field, index) for index in field.side(ours))) for name, ours in sides)
    footer = [Line("hint", "Still to act: " + ", ".join(field.pieces[i].unit.name for i in battle.queue))]
    if battle.hold:
        footer.append(Line("note", f"You also win by lasting to the end of beat {battle.hold}."))
    for number, objective in enumerate(battle.objectives):
        if objective.steps > 1:
            footer.append(Line("note", objective.name, meter=Meter(battle.steps.get(number, 0), objective.steps)))
    if refusal := why_no_parley(field):
        footer.append(Line("hint", f"No parley: {refusal}"))
    return Tracker(f"Beat {battle.beat}", ranks, tuple(footer), field.pieces[field.actor].unit.name)


def action(choice: Choice, state: DnaState) -> ActionWords:
    if choice.verb == "stunt":
        return stunt_words(choice)
    (verb, gloss), bet = VERBS[choice.verb], choice.bet
    notes = joined(
        choice.note,
        bet.difficulty.title() if bet and bet.difficulty != "standard" else "",
        f"{percent(bet.critical)} critical" if bet and bet.critical else "",
        between=", ",
    )
    return ActionWords(verb, f"{choice.label} ({notes})".strip() if notes else choice.label, gloss)


VOICE = Voice(
    tell=tell,
    highlight=highlight,
    introduce=introduce,
    status=status,
    sheet=sheet,
    credit="D.N.A. (Neil Reed)",
    manual="rules-dna.md",
    fights=FightVoice(tracker, action),
)
