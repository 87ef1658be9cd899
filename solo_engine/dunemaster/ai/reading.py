"""From a reply's JSON to rulings and narration, with every piece of text cleaned and held to a length."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from solo_engine.core.errors import Refused
from solo_engine.core.names import fold
from solo_engine.core.values import Value, replace
from solo_engine.dunemaster.ai import replies
from solo_engine.dunemaster.ai.prose import tidy
from solo_engine.dunemaster.protocol import Narration, Ruling
from solo_engine.story.commands import Aim, Newcomer, Stake
from solo_engine.story.facts import KINDS, SETTLED, SUMMARY, Fact
from solo_engine.story.rewording import Wording
from solo_engine.story.ruleset import Ruleset
from solo_engine.story.vet import Proposal

Shape = TypeVar("Shape", bound=BaseModel)


def _valid(model: type[Shape], candidates: object, most: int) -> Iterator[Shape]:
    """One bad entry loses only itself."""
    for candidate in candidates[:most] if isinstance(candidates, list) else ():
        with suppress(ValidationError):
            yield model.model_validate(candidate)


class Reader(Value):
    rules: Ruleset[Any, Any]
    shape: type[replies.Reply]
    key: str

    def ruling(self, move: str, data: dict[str, Any]) -> Ruling:
        try:
            ruled = self.shape.model_validate({**data, "facts": []}).model_dump()
        except ValidationError:
            raise Refused("It was not the JSON object that was asked for.") from None
        kind, answer = fold(ruled["kind"]), tidy(ruled["answer"], self.key)
        if kind == "choice" and ruled["choice"]:
            return Ruling(Proposal(intent=move, choice=ruled["choice"]))
        if kind == "check" and "difficulty" in ruled:
            return Ruling(self._proposal(move, ruled))
        if kind == "answer" and answer and not answer.startswith("{"):
            return Ruling(answer=answer, facts=self._facts(data))
        raise Refused("Its kind lacked the keys that go with it.")

    def narration(self, prose: str, data: dict[str, Any]) -> Narration:
        asked = {key: value for key, value in data.items() if key in self.shape.model_fields}
        ideas = []
        for idea in _valid(replies.idea_model(self.rules), asked.get("ideas"), replies.MOST_IDEAS):
            check = idea.model_dump()
            with suppress(Refused):
                ideas.append(replace(self._proposal(self._line(check["text"], 70), check), idea=True))
        summary = self._line(asked["summary"], 240) if isinstance(asked.get("summary"), str) else ""
        facts = self._facts(asked) + ((Fact(SUMMARY, "", summary),) if summary else ())
        scene = next(map(self._wording, _valid(replies.SceneWords, [asked.get("scene")], 1)), None)
        return Narration(prose, tuple(idea for idea in ideas if idea.intent), facts, scene)

    def _line(self, text: str, longest: int) -> str:
        return " ".join(tidy(text, self.key, longest).split())

    def _proposal(self, intent: str, check: dict[str, Any]) -> Proposal:
        return Proposal(
            intent=intent,
            traits=tuple(self._line(check[slot], 30) for slot in self.rules.trait_slots),
            difficulty=self._line(check["difficulty"], 30),
            aim=Aim(self._line(check["aim"], 30)),
            stake=Stake(self._line(check["stake"], 30)),
            reason=self._line(check.get("reason", ""), 140),
            magic=check.get("magic", False),
            cites=self._line(check.get("cites", ""), 80),
            outright=check.get("outright", False),
            foe=Newcomer(self._line(check.get("foe", ""), 24), self._line(check.get("rank", ""), 30)),
        )

    def _facts(self, data: dict[str, Any]) -> tuple[Fact, ...]:
        entries = (
            Fact(
                fold(fact.kind) if fold(fact.kind) in (*KINDS, SETTLED) else "fact",
                self._line(fact.subject, 60),
                self._line(fact.text, 240),
            )
            for fact in _valid(replies.NewFact, data.get("facts"), replies.MOST_FACTS)
        )
        return tuple(entry for entry in entries if entry.subject and entry.text)

    def _wording(self, words: replies.SceneWords) -> Wording | None:
        wording = Wording(
            place=self._line(words.place, 50),
            person=self._line(words.person, 40),
            text=self._line(words.text, 800),
            goal=self._line(words.goal, 70),
            approaches=tuple(self._line(label, 60) for label in words.approaches),
            secret=self._line(words.secret, 240),
        )
        return wording if wording.place and wording.text else None
