"""A game at one moment, and the questions that can be asked of it."""

from collections.abc import Iterable
from dataclasses import field
from typing import Any, Generic

from solo_engine.core.names import fold
from solo_engine.core.values import Value, replace
from solo_engine.story.commands import Newcomer
from solo_engine.story.entities import Conditional, Person, Thing
from solo_engine.story.pack import Pack
from solo_engine.story.phrases import capitalised, filled, spoken
from solo_engine.story.ruleset import Ruleset
from solo_engine.story.scenario import (
    PROGRESS,
    Adventure,
    Approach,
    Cast,
    Clock,
    Encounter,
    Member,
    Outcome,
    Scenario,
    Scene,
    Urgency,
)
from solo_engine.story.state import Conflict, Region, State
from solo_engine.story.world import World

PARTY_SIZES = {"party": 2} | {f"party_of_{size}": size for size in range(3, 7)}
CAMPAIGN_WORDS = ("premise", "rival", "rival_text", "goal", "last_goal", "quest", "quest_won", "quest_lost")
LAST_CHANCE = "last chance"
"""The condition that holds while a failure at an open climax would lose the adventure."""
NOWHERE: Scene = Scene(text=())


def place_id(adventure: int, scene: str) -> str:
    """A scene's own id in the first adventure. Later ones may use it again, so they add their number."""
    return f"{scene}@{adventure + 1}" if adventure > 0 else scene


def cast_id(place: str) -> str:
    return f"who_{place}"


class Content(Value):
    """What there is to play: a scenario, and the scenes that an open adventure has made from it, the newest last."""

    scenario: Scenario
    generated_scenes: dict[str, Scene] = field(default_factory=dict)
    fallback: tuple[Pack, ...] = ()
    """The oracle's words, for whatever the scenario's packs lack."""


class Game(Value, Generic[Member, Conflict]):
    content: Content
    rules: Ruleset["Game", Any]
    state: State[Member, Conflict]
    world: World = field(default_factory=World)

    @property
    def scenario(self) -> Scenario:
        return self.content.scenario

    @property
    def part(self) -> int:
        """Which of the scenario's adventures this is. An open campaign may play one more than once."""
        return self.state.campaign.part if self.state.campaign else max(0, self.state.adventure)

    @property
    def adventure(self) -> Adventure:
        return self.scenario.parts[self.part]

    @property
    def region(self) -> Region | None:
        return self.state.campaign.region if self.state.campaign else None

    @property
    def scene(self) -> Scene:
        name = self.state.scene
        return self.content.generated_scenes.get(name) or self.adventure.scenes.get(name, NOWHERE)

    @property
    def scene_title(self) -> str:
        return self.scene.title or spoken(self.state.scene).capitalize()

    @property
    def scene_place(self) -> str:
        """The id of the place where this scene happens."""
        return place_id(self.state.adventure, self.state.scene)

    def place_of(self, scene: str) -> str:
        return place_id(self.state.adventure, scene)

    @property
    def here(self) -> str:
        return self.state.at or self.scene_place

    @property
    def cast_id(self) -> str:
        """The id of the person whom a framed scene brings."""
        return (self.scene.cast and self.scene.cast.id) or cast_id(self.scene_place)

    @property
    def goal_id(self) -> str:
        return f"goal_{self.state.adventure + 1}"

    @property
    def urgency(self) -> Urgency | None:
        """What presses on the party, until the scene is behind them."""
        state = self.state
        return self.scene.urgent if state.in_scene and not (state.site.cleared or state.front) else None

    @property
    def is_showdown(self) -> bool:
        return self.is_showdown_at(self.part)

    def is_showdown_at(self, part: int) -> bool:
        """Whether one of the scenario's adventures is marked as a showdown, or is the last of several."""
        return self.scenario.parts[part].showdown or 0 < part == len(self.scenario.parts) - 1

    @property
    def goal(self) -> str:
        return self.fill(self.adventure.goal)

    @property
    def encounter(self) -> Encounter:
        fight: Encounter | None = self.scene.fight
        if fight and not self.state.brawl:
            return fight
        return self.rules.require_fights().brawl(self.state, self.state.brawl or Newcomer())

    @property
    def clocks(self) -> dict[str, Clock]:
        """★ In a region, Progress counts clues, and full Doom brings the brink instead of an ending."""
        adventure = self.adventure
        if region := self.region:
            doom = replace(adventure.clocks[adventure.doom], full=())
            return {PROGRESS: Clock(size=region.clues), **adventure.clocks, adventure.doom: doom}
        return ({PROGRESS: Clock(size=adventure.progress)} if adventure.progress else {}) | adventure.clocks

    @property
    def obstacle_stands(self) -> bool:
        return self.scene.obstacle is not None and not (self.state.site.cleared or self.state.front)

    @property
    def secret_hidden(self) -> bool:
        return bool(self.scene.secret) and not self.state.site.revealed

    @property
    def won(self) -> bool:
        return self.adventure.endings[self.state.ending].won

    @property
    def party_names(self) -> list[str]:
        return [member.name for member in self.members]

    @property
    def members(self) -> tuple[Any, ...]:
        """The party, for code that reads only what every game's members have: a name and items."""
        return self.state.party

    @property
    def placeholders(self) -> dict[str, str]:
        """What an open adventure's texts may name in braces."""
        if not self.state.campaign:
            return {}
        cast = next((each.cast for each in reversed(self.content.generated_scenes.values()) if each.cast), None)
        cast = cast or self._at_home()
        return {name: getattr(self.state.campaign, name) for name in CAMPAIGN_WORDS} | (
            {"place": cast.place, "person": cast.person} if cast else {}
        )

    def _at_home(self) -> Cast | None:
        """The place and person of an adventure that has not yet left its first haven."""
        region, name_of = self.region, self.world.name_of
        return Cast(name_of(self.place_of(region.havens[0])), name_of(region.friend)) if region else None

    def fill(self, text: str) -> str:
        return filled(capitalised(text), self.placeholders) if "{" in text else text

    def clock_name(self, clock: str) -> str:
        return self.clocks[clock].name or spoken(clock).capitalize()

    def item(self, item_id: str) -> Any:
        return self.scenario.items.get(item_id) or self.rules.catalogue.get(item_id)

    def carrier(self, item_name: str) -> int | None:
        """The first member of the party who has this item."""
        return next((n for n, member in enumerate(self.members) for it in member.items if it.name == item_name), None)

    def holds(self, name: str) -> bool:
        """Whether a name in a condition is true: a flag, a thing, a full clock, a secret, or someone in the party."""
        state = self.state
        if name in state.flags:
            return True
        if item := self.item(name):
            return self.carrier(item.name) is not None
        if name in self.scenario.things:
            thing = self.world.get(Thing, name)
            return bool(thing and (holder := self.world.get(Person, thing.holder)) and holder.in_party)
        if clock := self.clocks.get(name):
            return state.clocks.get(name, 0) >= clock.size
        scene, _, fact = name.rpartition(".")
        if fact in ("secret", "cleared"):
            site = state.sites.get(scene or state.scene)
            return site is not None and (site.revealed if fact == "secret" else site.cleared)
        if name == LAST_CHANCE:
            return bool(self.region and self.region.fatal_failure)
        if name == "debt":
            return state.debts > 0
        if name in PARTY_SIZES:
            return len(state.party) >= PARTY_SIZES[name]
        return any(fold(name) == fold(label) for member in state.party for label in self.rules.members.labels(member))

    def allows(self, thing: Conditional) -> bool:
        return all(map(self.holds, thing.needs)) and not any(map(self.holds, thing.unless))

    def lists(self, approach: Approach) -> bool:
        """Whether one of a scene's ways can be taken now."""
        region = self.region
        in_time = approach.spoils is None or bool(region and region.preparing and region.step == approach.spoils)
        return in_time and self.allows(approach)

    def applicable(self, outcomes: Iterable[Outcome]) -> tuple[Outcome, ...]:
        """The outcomes whose conditions hold now, up to the first that leads somewhere."""
        found = []
        for outcome in outcomes:
            if self.allows(outcome):
                found.append(outcome)
                if outcome.leads_on:
                    break
        return tuple(found)
