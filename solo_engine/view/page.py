"""One turn as it is read."""

from itertools import dropwhile, takewhile

from solo_engine.core.values import Value
from solo_engine.view.lines import Highlight, Kind, Line, texts


class Page(Value, kw_only=True):
    """A turn's parts, in the order that they are shown.

    `attempt` is what was tried. `result` is all that came of it, in order, since a fight goes back and forth. `arrival`
    is the next scene or the ending. `question` is a roll that waits for an answer, which the next page shows again.
    A `free` move rolled nothing, so its prose comes before its changes.
    """

    number: int
    input: str = ""
    attempt: tuple[Line, ...] = ()
    result: tuple[Line, ...] = ()
    arrival: tuple[Line, ...] = ()
    question: tuple[Line, ...] = ()
    prose: str = ""
    highlight: Highlight | None = None
    overruled: bool = False
    free: bool = False
    oracle: bool = False
    framed: bool = False
    veiled: bool = False

    @property
    def rolls(self) -> list[Line]:
        return self._results("roll", "breath")

    @property
    def outcome(self) -> list[Line]:
        return self._results("success", "failure")

    @property
    def changes(self) -> list[Line]:
        return self._results("note", "change", "good", "bad", "warning")

    @property
    def story(self) -> list[Line]:
        """The author's words, which a narrator's prose stands in for."""
        return self._results("story")

    @property
    def highlighted(self) -> list[Line]:
        """The story in the highlight's frame: all that follows from a single roll, or one moment of a fight."""
        if not self.highlight:
            return []
        opens = self.highlight.opens
        if not opens and len(self._results("roll")) <= 1:
            return self.story
        after = dropwhile(lambda line: line.kind != "story" or opens not in ("", line.text), self.result)
        return list(takewhile(lambda line: line.kind == "story", after))

    @property
    def secrets(self) -> list[Line]:
        return self._results("secret")

    def _results(self, *kinds: Kind) -> list[Line]:
        return [line for line in self.result if line.kind in kinds]

    @property
    def move(self) -> tuple[Line, ...]:
        return (*self.attempt, *self.result)

    @property
    def lines(self) -> tuple[Line, ...]:
        return (*self.move, *self.arrival, *self.question)

    @property
    def before_prose(self) -> list[Line]:
        later = self._learnt
        return [
            line for line in (self.attempt if self.free else self.move) if line.kind != "story" and line not in later
        ]

    @property
    def _learnt(self) -> list[Line]:
        """What was revealed, and the changes that follow from it, such as a new lead."""
        since = dropwhile(lambda line: line.kind != "secret", self.result)
        return [line for line in since if line.kind in ("secret", "change")]

    @property
    def after_prose(self) -> list[Line]:
        return [*([line for line in self.result if line.kind != "story"] if self.free else self._learnt), *self.arrival]

    @property
    def as_read(self) -> list[Line]:
        """What the player read, less any question."""
        told = (*self.before_prose, Line("prose", self.prose), *self.after_prose)
        return [line for line in (told if self.prose else (*self.move, *self.arrival)) if line.kind != "why"]

    @property
    def passage(self) -> str:
        return self.prose or " ".join(texts(self.story, "story"))

    @property
    def headings(self) -> list[str]:
        return texts(self.arrival, "heading")

    @property
    def worth_telling(self) -> bool:
        return bool(self.framed or self.attempt or self.rolls or texts(self.result, "attempt", "good", "bad"))
