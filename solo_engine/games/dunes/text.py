"""Dunes & Doomgiants in words: heroes, their checks and their growth."""

from collections.abc import Iterator, Sequence

from solo_engine.core.table import Event
from solo_engine.games.dunes import fight_text
from solo_engine.games.dunes.roll_text import check_highlight, check_lines
from solo_engine.games.dunes.rules.checks import Check
from solo_engine.games.dunes.rules.fight import Deed, Wounded
from solo_engine.games.dunes.rules.heroes import Hero
from solo_engine.games.dunes.rules.items import Item
from solo_engine.games.dunes.rules.prominence import ProminenceGained, TraitRaised
from solo_engine.games.dunes.rules.spending import Spent
from solo_engine.games.dunes.rules.traits import Talent
from solo_engine.games.dunes.state import DunesState, PartyChanged, Rule
from solo_engine.story.events import Attempted
from solo_engine.story.phrases import as_aim
from solo_engine.view.lines import Highlight, Kind, Line, Meter, Phrase, health, joined, signed
from solo_engine.view.voice import FightVoice, Voice, framing

GAINS = {
    2: "Next adventure: a Proficiency rises, and a free re-roll.",
    3: "Next adventure: a Talent rises.",
    4: "One more Hit.",
    5: "The power is at its peak.",
}
CHANGES: dict[Rule, tuple[Kind, str]] = {
    "token": ("note", "{who} earns a bonus token."),
    "reroll": ("note", "{who} earns a re-roll: {text}."),
    "hurt": ("note", "{who} loses a Hit, until the end of the next fight."),
    "healed": ("note", "Everyone recovers their Hits."),
    "eased": ("note", "Too great to bypass, but every way past is now two steps easier."),
    "party_ambushed": ("warning", "You are ambushed: −1 on every roll of round one."),
    "foes_ambushed": ("note", "They are ambushed: −1 on every roll of round one."),
}
QUESTIONS = {
    "token": "Spend one of {who}'s tokens for +1? That would be enough.",
    "reroll": "Re-roll at −1 ({about})? The new roll stands.",
    "hex": "Use {about} to make them re-roll at −1?",
    "proficiency": "Which of {who}'s Proficiencies rises to +2?",
    "talent": "Which of {who}'s Talents rises to +2?",
}


def describe_item(item: Item) -> str:
    uses = joined(
        f"+1 to {' and '.join(use.title() for use in item.bonus)}" if item.bonus else "",
        f"answers: {', '.join(item.answers)}" if item.answers else "",
        f"re-rolls {item.rerolls.title()}" if item.rerolls else "",
        "makes a foe re-roll" if item.hexes else "",
        *(f"harms a {trait}" for trait in item.pierces),
        *(f"only if: {tag}" for tag in item.requires),
        f"cursed: {item.curse}" if item.curse else "",
        ("spent" if item.spent else "once an adventure") if item.once else "",
        between="; ",
    )
    return f"{item.name} ({uses})" if uses else item.name


def tell(event: Event, state: DunesState) -> Iterator[Line]:
    match event:
        case Check():
            yield from check_lines(event)
        case Spent():
            yield Line("note", f"{event.who} spends {'a token' if event.what == 'token' else event.what}.", gist="")
        case ProminenceGained():
            yield Line("note", f"{event.who} reaches Prominence {event.prominence}. {GAINS[event.prominence]}", gist="")
        case TraitRaised():
            yield Line("note", f"{event.who}'s {event.trait.title()} is now +2.")
        case PartyChanged():
            kind, words = CHANGES[event.what]
            yield Line(kind, words.format(who=event.who, text=event.text), "" if event.what == "reroll" else None)
        case _:
            yield from fight_text.tell_of_fight(event, social=bool(state.fight and state.fight.terms.social))


def highlight(events: Sequence[Event]) -> Highlight | None:
    for event in events:
        if isinstance(event, Wounded) and event.leader and not event.hits:
            return framing(Highlight(f"{event.who} is beaten", "The last Hit lands.", 130), event, events)
    at_obstacle = any(isinstance(event, Attempted) and event.at_obstacle for event in events)
    for event in events:
        if isinstance(event, Check) and (found := check_highlight(event, at_obstacle=at_obstacle)):
            return framing(found, event, events) if any(isinstance(each, Deed) for each in events) else found
    return None


def introduce(member: Hero, state: DunesState) -> str:
    aims = f"Wants to {as_aim(member.goal) or 'live'}. {member.power.name}: {member.power.does}."
    if member.companion:
        role = f"companion; speaks: {member.voice or 'plainly'}"
    else:
        role = 'a hero of the player\'s, called "you"' if member is state.party[0] else "a hero of the player's"
    return f"{member.name}, {member.branch.title()} ({role}). {member.concept}. {aims}"


def status(member: Hero, state: DunesState) -> Phrase:
    hits, tokens = health(member.hits, member.max_hits), Meter(member.tokens, shape="count")
    if len(state.party) > 1:
        return f"{member.name} ", hits, ", tokens ", tokens
    power = f"{member.power.name} {'ready' if member.power_ready else 'spent'}"
    return f"{member.name} · Hits ", hits, " · Tokens ", tokens, f" · {power}"


def sheet(member: Hero) -> Iterator[tuple[str, str | Meter]]:
    power = member.power
    skills = sorted(member.proficiencies.items(), key=lambda pair: -pair[1])
    yield "Class", f"{power.hero_class.title()} ({member.branch.title()}){', a companion' if member.companion else ''}"
    yield "Concept", member.concept
    yield "Goal", member.goal
    yield "Prominence", str(member.prominence)
    yield "Hits", health(member.hits, member.max_hits)
    yield "Tokens", str(member.tokens)
    yield "Re-rolls", ", ".join(member.rerolls)
    yield "Talents", ", ".join(f"{talent.title()} {signed(member.rating(talent))}" for talent in Talent)
    yield "Proficiencies", ", ".join(f"{skill.title()} {signed(value)}" for skill, value in skills if value)
    yield "Power", f"{power.name} ({'ready' if member.power_ready else 'spent'}): {power.does}"
    yield "Items", "\n".join(describe_item(item) for item in member.items)
    yield "Gear", member.gear
    yield "Starts in", "the back row" if member.row == "back" else ""


VOICE = Voice(
    tell=tell,
    highlight=highlight,
    introduce=introduce,
    status=status,
    sheet=sheet,
    credit="Dunes & Doomgiants (Walrus Warwagon)",
    manual="rules.md",
    questions=QUESTIONS,
    fights=FightVoice(fight_text.tracker, fight_text.action),
)
