"""A save, as the Memory that a Dunemaster may read."""

from collections.abc import Iterator

from solo_engine.core.values import Value
from solo_engine.storage.recall import bearing_on
from solo_engine.storage.saves import Save
from solo_engine.story.facts import SUMMARY, Fact
from solo_engine.view.page import Page


class SavedMemory(Value):
    save: Save

    def pages_back(self, last: int, most: int | None = None, *, highlights: bool = False) -> Iterator[Page]:
        return self.save.pages_back(last, most, highlights=highlights)

    def bearing_on(self, move: str, scene: str) -> list[Fact]:
        return bearing_on(self.save.ledger, move, scene)

    def summaries(self, most: int, before: int) -> list[Fact]:
        return self.save.ledger.newest(SUMMARY, most, before)

    def names(self, most: int) -> list[str]:
        return self.save.ledger.names(most)
