"""A save, as the Memory that a Dunemaster may read."""

from collections.abc import Iterator

from solo_engine.core.values import Value
from solo_engine.session.embedded import Embedded
from solo_engine.storage.recall import bearing_on
from solo_engine.storage.saves import Save
from solo_engine.story.entities import Person, Status
from solo_engine.story.facts import SUMMARY, Fact
from solo_engine.story.world import World
from solo_engine.view.page import Page


class SavedMemory(Value):
    save: Save
    world: World
    embedded: Embedded

    def pages_back(self, last: int, most: int | None = None, *, highlights: bool = False) -> Iterator[Page]:
        return self.save.pages_back(last, most, highlights=highlights)

    def bearing_on(self, move: str, scene: str) -> list[Fact]:
        """Nobody comes to mind as living whom the world has as dead."""
        ledger = self.save.ledger
        facts = bearing_on(ledger, move, scene, self.embedded.recall(ledger, self.world, move))
        people = (
            each for subject in dict.fromkeys(fact.subject for fact in facts) for each in self.world.called(subject)
        )
        dead = (each for each in people if isinstance(each, Person) and each.status is Status.DEAD)
        return [*(Fact("person", person.name, "Is dead.") for person in dead), *facts]

    def summaries(self, most: int, before: int) -> list[Fact]:
        return self.save.ledger.newest(SUMMARY, most, before)

    def names(self, most: int) -> list[str]:
        return self.save.ledger.names(most)
