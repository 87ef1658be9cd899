"""Dunes & Doomgiants in words: heroes, their checks and their growth."""

from collections.abc import Iterator, Sequence

from solo_engine.games.dunes_fights import DunesState
from solo_engine.report.dunes_fights import DunesFightVoice
from solo_engine.report.dunes_rolls import check_highlight, check_lines
from solo_engine.report.lines import Highlight, Line, health, signed
from solo_engine.report.voice import Voice
from solo_engine.rules.dunes.checks import Check
from solo_engine.rules.dunes.fight import Wounded
from solo_engine.rules.dunes.heroes import Hero
from solo_engine.rules.dunes.items import Item
from solo_engine.rules.dunes.prominence import ProminenceGained, TraitRaised
from solo_engine.rules.dunes.spending import Spent
from solo_engine.rules.dunes.traits import Talent
from solo_engine.story.world import as_aim
from solo_engine.table import Event

GAINS = {
    2: "Next adventure: a Proficiency rises, and a free re-roll.",
    3: "Next adventure: a Talent rises.",
    4: "One more Hit.",
    5: "The power is at its peak.",
}


def describe_item(item: Item) -> str:
    uses = [f"+1 to {' and '.join(use.title() for use in item.bonus)}"] if item.bonus else []
    uses += [f"answers: {', '.join(item.answers)}"] if item.answers else []
    uses += [f"re-rolls {item.rerolls.title()}"] if item.rerolls else []
    uses += ["makes a foe re-roll"] * item.hexes + [f"harms a {trait}" for trait in item.pierces]
    uses += [f"only if: {tag}" for tag in item.requires] + [f"cursed: {item.curse}"] * bool(item.curse)
    uses += ["spent" if item.spent else "once an adventure"] * item.once
    return f"{item.name} ({'; '.join(uses)})" if uses else item.name


class DunesVoice(DunesFightVoice):
    def tell(self, event: Event, state: DunesState) -> Iterator[Line]:
        match event:
            case Check():
                yield from check_lines(event)
            case Spent():
                yield Line("note", f"{event.who} spends {'a token' if event.what == 'token' else event.what}.")
            case ProminenceGained():
                yield Line("note", f"{event.who} reaches Prominence {event.prominence}. {GAINS[event.prominence]}")
            case TraitRaised():
                yield Line("note", f"{event.who}'s {event.trait.title()} is now +2.")
            case _:
                yield from self.tell_of_fight(event, social=bool(state.fight and state.fight.terms.social))

    def highlight(self, events: Sequence[Event], *, at_obstacle: bool) -> Highlight | None:
        for event in events:
            if isinstance(event, Wounded) and event.leader and not event.hits:
                return Highlight(f"{event.who} is beaten", "The last Hit lands.", 130)
        checks = (event for event in events if isinstance(event, Check))
        return next(filter(None, (check_highlight(check, at_obstacle=at_obstacle) for check in checks)), None)

    def introduce(self, member: Hero, *, first: bool) -> str:
        aims = f"Wants to {as_aim(member.goal) or 'live'}. {member.power.name}: {member.power.does}."
        role = (
            f"companion; speaks: {member.voice or 'plainly'}"
            if member.companion
            else "a hero of the player's" + ', called "you"' * first
        )
        return f"{member.name}, {member.branch.title()} ({role}). {member.concept}. {aims}"

    def status(self, member: Hero, *, brief: bool) -> str:
        hits, tokens = health(member.hits, member.max_hits), f"{'◆' * member.tokens} {member.tokens}".strip()
        if brief:
            return f"{member.name} {hits}, tokens {tokens}"
        power = f"{member.power.name} {'ready' if member.power_ready else 'spent'}"
        return f"{member.name} · Hits {hits} · Tokens {tokens} · {power}"

    def sheet(self, member: Hero) -> Iterator[tuple[str, str]]:
        power = member.power
        skills = sorted(member.proficiencies.items(), key=lambda pair: -pair[1])
        yield "Class", f"{power.hero_class.title()} ({member.branch.title()})" + ", a companion" * member.companion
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


VOICE: Voice = DunesVoice()
