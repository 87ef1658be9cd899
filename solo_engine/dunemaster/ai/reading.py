"""From a reply's JSON to moves and narration, with every piece of text cleaned and held to a length."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any, cast

from pydantic import TypeAdapter, ValidationError

from solo_engine.core.errors import Refused
from solo_engine.core.names import fold
from solo_engine.core.values import Value, replace
from solo_engine.dunemaster.ai import replies
from solo_engine.dunemaster.ai.prose import tidy
from solo_engine.dunemaster.protocol import Narration
from solo_engine.story import moves
from solo_engine.story.changes import Changes, Gain, Meet
from solo_engine.story.commands import Aim, Newcomer, Stake
from solo_engine.story.facts import SUMMARY, Fact
from solo_engine.story.rewording import Wording
from solo_engine.story.ruleset import Ruleset

Data = dict[str, Any]
LONGEST_NAME, LONGEST_SENTENCE = 40, 240
_LONGEST_IN_A_CHANGE = {"text": LONGEST_SENTENCE, "lead": 120, "want": 120, "voice": 120}


@cache
def _changes_adapter() -> TypeAdapter[Changes]:
    return TypeAdapter(Changes)


def _records(value: object, most: int) -> list[Data]:
    """One bad entry loses only itself."""
    return [each for each in value[:most] if isinstance(each, dict)] if isinstance(value, list) else []


def move_in(data: Data) -> Data:
    """A ruling's move, whether or not the model wrapped it as it was asked to."""
    inner = data.get("move")
    return inner if isinstance(inner, dict) else data


class Reader(Value):
    rules: Ruleset[Any, Any]
    key: str

    def move(self, intent: str, data: Data, *, prose_follows: bool = False) -> moves.Move:
        kind, prose = fold(self._line(data, "kind", 20)), self._prose(data)
        if kind == "act" and (prose or prose_follows):
            return moves.FreeMove(intent, self._changes(data, "changes"), prose)
        if kind == "check" and "difficulty" in data:
            return self._check(intent, data)
        if kind == "choice" and (number := self._line(data, "choice", 4)).isdecimal():
            return moves.ChoiceMove(int(number), intent)
        if kind == "attack" and isinstance(foes := data.get("foes"), list):
            names = (self._line({"name": each}, "name", LONGEST_NAME) for each in foes)
            return moves.AttackMove(intent, tuple(names), self._line(data, "rank", 30))
        if kind == "stunt":
            effect, target, using = (self._line(data, key, 60) for key in ("effect", "target", "using"))
            clever = data.get("clever") is True
            return moves.StuntMove(intent=intent, effect=effect, target=target, using=using, clever=clever)
        return self._without_a_turn(kind, data)

    def _without_a_turn(self, kind: str, data: Data) -> moves.Move:
        if kind == "abandon":
            return moves.AbandonMove(data.get("retire") is True)
        if kind == "cannot" and (reason := self._line(data, "reason", 500)):
            return moves.Cannot(reason)
        if kind == "unclear" and (question := self._line(data, "question", LONGEST_SENTENCE)):
            return moves.Unclear(question=question)
        if kind == "aside" and (topic := fold(self._line(data, "topic", 20))) in replies.TOPICS:
            return moves.AsideMove(cast(moves.Topic, topic))
        raise Refused("It was not the JSON object that was asked for, with a kind and the keys that go with it.")

    def narration(self, prose: str, data: Data, schema: replies.Schema) -> Narration:
        asked = {key: value for key, value in data.items() if key in schema["properties"]}
        summary = self._line(asked, "summary", LONGEST_SENTENCE)
        facts = (*self._facts(asked), *([Fact(SUMMARY, "", summary)] if summary else []))
        return Narration(prose, tuple(self._ideas(asked)), facts, self._wording(asked), tuple(self._sights(asked)))

    def _line(self, data: Data, key: str, longest: int) -> str:
        value = data.get(key)
        text = str(value) if isinstance(value, str | int) and not isinstance(value, bool) else ""
        return " ".join(tidy(text, self.key, longest).split())

    def _prose(self, data: Data) -> str:
        prose = tidy(data["prose"], self.key) if isinstance(data.get("prose"), str) else ""
        return "" if prose.startswith("{") else prose

    def _changes(self, data: Data, key: str) -> Changes:
        def cleaned(change: Data) -> Data:
            limits = _LONGEST_IN_A_CHANGE | ({"name": 90} if change.get("kind") == "open" else {})
            given = {name: value for name, value in change.items() if value is not None}
            texts = (name for name, value in given.items() if isinstance(value, str))
            return given | {name: self._line(given, name, limits.get(name, LONGEST_NAME)) for name in texts}

        try:
            return _changes_adapter().validate_python([cleaned(each) for each in _records(data.get(key), 20)])
        except ValidationError as error:
            kind = next(iter(error.errors()[0]["loc"][1:]), "")
            raise Refused(f"One of its {kind} changes was not as described.".replace("  ", " ")) from None

    def _check(self, intent: str, data: Data) -> moves.CheckMove:
        about = self._line(data, "about", LONGEST_NAME)
        return moves.CheckMove(
            intent=intent,
            traits=tuple(self._line(data, slot, 30) for slot in self.rules.trait_slots),
            difficulty=self._line(data, "difficulty", 30),
            aim=Aim(self._line(data, "aim", 30) or Aim.OBSTACLE),
            stake=Stake(self._line(data, "stake", 30) or Stake.DOOM),
            win=self._changes(data, "win"),
            lose=self._changes(data, "lose"),
            about=about,
            reason=self._line(data, "reason", 140),
            magic=data.get("magic") is True,
            daring=data.get("daring") is True,
            cites=self._line(data, "cites", 80),
            outright=data.get("outright") is True,
            foe=Newcomer(about, self._line(data, "rank", 30)),
        )

    def _ideas(self, data: Data) -> Iterator[moves.CheckMove]:
        """An idea is narration, so it names no change and cites nothing."""
        keys = (*self.rules.trait_slots, "difficulty", "aim", "stake")
        for idea in _records(data.get("ideas"), replies.MOST_IDEAS):
            with suppress(Refused):
                if text := self._line(idea, "text", 70):
                    yield replace(self._check(text, {key: idea.get(key) for key in keys}), idea=True)

    def _facts(self, data: Data) -> Iterator[Fact]:
        for fact in _records(data.get("facts"), replies.MOST_FACTS):
            kind, subject = fold(self._line(fact, "kind", 20)), self._line(fact, "subject", 60)
            if subject and (text := self._line(fact, "text", LONGEST_SENTENCE)):
                yield Fact(kind if kind in replies.FACT_KINDS else "fact", subject, text)

    def _sights(self, data: Data) -> Iterator[Meet | Gain]:
        for sight in _records(data.get("here"), replies.MOST_SIGHTS):
            if name := self._line(sight, "name", LONGEST_NAME):
                yield (Meet if sight.get("kind") == "person" else Gain)(
                    name, self._line(sight, "text", LONGEST_SENTENCE)
                )

    def _wording(self, data: Data) -> Wording | None:
        words = next(iter(_records([data.get("scene")], 1)), {})
        labels = words["approaches"] if isinstance(words.get("approaches"), list) else []
        wording = Wording(
            text=self._line(words, "text", 800),
            goal=self._line(words, "goal", 70),
            approaches=tuple(self._line({"label": label}, "label", 60) for label in labels),
            secret=self._line(words, "secret", LONGEST_SENTENCE),
        )
        return wording if wording.text else None
