"""A scenario together with its rules, and the questions that a state can be asked against it."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from solo_engine.names import fold
from solo_engine.story.commands import Newcomer
from solo_engine.story.events import Framed
from solo_engine.story.ruleset import Ruleset
from solo_engine.story.scenario import PROGRESS, Adventure, Clock, Conditional, Encounter, Outcome, Scenario, Scene
from solo_engine.story.state import State
from solo_engine.table import Event
from solo_engine.values import Value

PARTY_SIZES = {"party": 2} | {f"party_of_{size}": size for size in range(3, 7)}
_NOWHERE: Scene = Scene(text=())


def filled(text: str, words: Mapping[str, str]) -> str:
    """Text with each known {name} replaced. What goes in is never read for more."""

    def word(match: re.Match[str]) -> str:
        found = words.get(match[1].lower(), match[0])
        return found[:1].upper() + found[1:] if match[1][0].isupper() else found

    return re.sub(r"\{(\w+)\}", word, text) if words else text


def as_aim(goal: str) -> str:
    """A hero's goal, however it was typed, as it would follow "sets out to"."""
    lead = r"(?:(?:I|we|s?he|they)(?:['’]d| would)? )?(?:wants?|wish(?:es)?|hopes?|needs?|means?|plans?|intends?|like)"
    aim = re.sub(
        rf"(?i)^(?:(?:{lead} |(?:\w+ )?(?:goal|dream|aim) is )?to |(?:I|we)(?: will| must| shall|['’]ll) )", "", goal
    )
    aim = re.sub(r"(?i)^(?:I|we) (?:want|need) ", "get ", aim).rstrip(".! ")
    third_person = {"my": "their", "our": "their", "me": "them", "myself": "themselves", "I": "they"}
    aim = re.sub(
        r"\b(?:my|our|me|myself|I)\b(?!['’])", lambda found: third_person[found[0]], aim.replace("I am", "they are")
    )
    return aim[:1].lower() + aim[1:]


def spoken(name: str) -> str:
    return name.replace("_", " ").replace("-", " ")


class World(Value):
    scenario: Scenario
    rules: Ruleset
    made: Scene = _NOWHERE

    def after(self, events: Iterable[Event]) -> "World":
        """An open adventure never goes back, so the world keeps only the newest scene that it made."""
        framed = [event.scene for event in events if isinstance(event, Framed)]
        return replace(self, made=framed[-1]) if framed else self

    def is_showdown(self, state: State) -> bool:
        return self.adventure(state).showdown or 0 < state.adventure == len(self.scenario.parts) - 1

    def goal(self, state: State) -> str:
        return self.fill(state, self.adventure(state).goal)

    def fill(self, state: State, text: str) -> str:
        return filled(text, state.words | self.made.cast)

    def adventure(self, state: State) -> Adventure:
        return self.scenario.parts[max(0, state.adventure)]

    def scene(self, state: State) -> Scene:
        return self.made if self.scenario.tables else self.adventure(state).scenes[state.scene]

    def scene_title(self, state: State) -> str:
        return self.scene(state).title or spoken(state.scene).capitalize()

    def encounter(self, state: State) -> Encounter:
        fight: Encounter | None = self.scene(state).fight
        return fight if fight and not state.brawl else self.rules.brawl(state, state.brawl or Newcomer())

    def clocks(self, state: State) -> dict[str, Clock]:
        adventure = self.adventure(state)
        return ({PROGRESS: Clock(size=adventure.progress)} if adventure.progress else {}) | adventure.clocks

    def clock_name(self, state: State, clock: str) -> str:
        return self.clocks(state)[clock].name or spoken(clock).capitalize()

    def item(self, item_id: str) -> Any:
        return self.scenario.items.get(item_id) or self.rules.catalogue.get(item_id)

    def holds(self, state: State, name: str) -> bool:
        """Whether a name in a condition is true: a flag, an item, a full clock, a secret, or someone in the party."""
        if name in state.flags:
            return True
        if item := self.item(name):
            return holder(state, item.name) is not None
        if clock := self.clocks(state).get(name):
            return state.clocks.get(name, 0) >= clock.size
        scene, _, fact = name.rpartition(".")
        if fact in ("secret", "cleared"):
            site = state.sites.get(scene or state.scene)
            return site is not None and (site.revealed if fact == "secret" else site.cleared)
        if name == "debt":
            return state.debts > 0
        if name in PARTY_SIZES:
            return len(state.party) >= PARTY_SIZES[name]
        return any(fold(name) == fold(label) for member in state.party for label in self.rules.labels(member))

    def allows(self, state: State, thing: Conditional) -> bool:
        needed = all(self.holds(state, name) for name in thing.needs)
        return needed and not any(self.holds(state, name) for name in thing.unless)

    def applicable(self, state: State, outcomes: Iterable[Outcome]) -> tuple[Outcome, ...]:
        """Those whose conditions hold now, up to the first that leads somewhere."""
        found = []
        for outcome in outcomes:
            if self.allows(state, outcome):
                found.append(outcome)
                if outcome.leads_on:
                    break
        return tuple(found)

    def obstacle_stands(self, state: State) -> bool:
        return self.scene(state).obstacle is not None and not state.site.cleared

    def secret_hidden(self, state: State) -> bool:
        return bool(self.scene(state).secret) and not state.site.revealed

    def won(self, state: State) -> bool:
        return self.adventure(state).endings[state.ending].won


def holder(state: State, item_name: str) -> int | None:
    return next((i for i, member in enumerate(state.party) for item in member.items if item.name == item_name), None)
