"""A model as Dunemaster: one call to rule, one to narrate."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from solo_engine.dunemaster.ai import replies
from solo_engine.dunemaster.ai.briefing import happened, recalled, request, wishes
from solo_engine.dunemaster.ai.client import Client
from solo_engine.dunemaster.ai.prose import object_in, plain_prose, prose_so_far, tidy, whole_words
from solo_engine.dunemaster.ai.templates import Templates
from solo_engine.dunemaster.ai.tokens import clip
from solo_engine.dunemaster.protocol import Brief, Fault, Narration, Ruling, Usage
from solo_engine.names import Refused, fold
from solo_engine.report.lines import Highlight, Line, split_at_scene, texts
from solo_engine.storage.ledger import KINDS, SUMMARY, Entry
from solo_engine.storage.saves import Page
from solo_engine.storage.settings import LENGTHS, Server
from solo_engine.story.commands import Aim, Newcomer, Stake
from solo_engine.story.framing import Wording
from solo_engine.story.ruleset import Ruleset
from solo_engine.story.vet import Proposal, citable

Shape = TypeVar("Shape", bound=BaseModel)
USUAL_WORDS, FIGHT_WORDS, ANSWER_WORDS = 80, 55, 60


def _valid(model: type[Shape], candidates: object, most: int) -> Iterator[Shape]:
    """One bad entry loses only itself."""
    for candidate in candidates[:most] if isinstance(candidates, list) else ():
        with suppress(ValidationError):
            yield model.model_validate(candidate)


def _words(style: Mapping[str, str], usual: int) -> int:
    return round(usual * LENGTHS[style.get("length", "normal")])


class AiDunemaster:
    def __init__(self, server: Server, own_prompts: Path) -> None:
        self.client = Client(server)
        self.templates = Templates(own_prompts)

    def take_usage(self) -> list[Usage]:
        usage, self.client.usage = self.client.usage, []
        return usage

    def models(self) -> list[str]:
        return self.client.models()

    def wake(self) -> None:
        self.client.wake()

    def _line(self, text: str, longest: int) -> str:
        return " ".join(tidy(text, self.client.server.key, longest).split())

    def _ask(self, text: str, model: type[replies.Reply]) -> Iterator[str]:
        return self.client.stream(self.templates.messages(text), replies.schema_of(model))

    def rule(self, brief: Brief, move: str, refusal: str = "") -> Ruling:
        rules, fill, facts = brief.world.rules, self.templates.fill, recalled(brief, move)
        checks = not brief.state.fight
        names = ", ".join(dict.fromkeys(citable(brief.state, [entry.subject for entry in facts[:6]])))
        foe = '"foe" and its "tier" (' + ", ".join(rules.foe_ranks) + ")" if rules.foe_ranks else '"foe"'
        check = fill("rule_check", citable=clip(names, 80) or "nothing", foe=foe) if checks else ""
        job = fill("rule", move=clip(move, 480), words=_words(brief.style, ANSWER_WORDS), check=check)
        job += "\n" + fill("repair", refusal=clip(refusal, 60)) if refusal else ""
        text = request(
            self.templates, brief, self.client.server.context, job, facts, before=brief.turn + 1, ruling=True
        )
        model, reply = replies.ruling_model(rules, checks=checks), ""
        for reply in self._ask(text, model):  # noqa: B007
            pass
        if not reply:
            raise Fault("The server sent nothing. Check OPENAI_BASE_URL and SOLO_MODEL, or run `solo doctor`.")
        data = object_in(reply) if self.client.finished else {}
        try:
            ruled = model.model_validate({**data, "facts": []}).model_dump()
        except ValidationError:
            raise Refused("It was not the JSON object that was asked for.") from None
        kind = fold(ruled["kind"])
        if kind == "choice" and ruled["choice"]:
            return Ruling(Proposal(intent=move, choice=ruled["choice"]))
        if kind == "check" and checks:
            return Ruling(self._proposal(rules, move, ruled))
        if kind == "answer" and (answer := plain_prose(tidy(ruled["answer"], self.client.server.key))):
            return Ruling(answer=answer, facts=self._facts(data))
        raise Refused("Its kind lacked the keys that go with it.")

    def _proposal(self, rules: Ruleset, intent: str, check: dict[str, Any]) -> Proposal:
        return Proposal(
            intent=intent,
            traits=tuple(self._line(check[slot], 30) for slot in rules.trait_slots),
            difficulty=self._line(check["difficulty"], 30),
            aim=Aim(self._line(check["aim"], 30)),
            stake=Stake(self._line(check["stake"], 30)),
            reason=self._line(check.get("reason", ""), 140),
            magic=check.get("magic", False),
            cites=self._line(check.get("cites", ""), 80),
            outright=check.get("outright", False),
            foe=Newcomer(self._line(check.get("foe", ""), 24), self._line(check.get("tier", ""), 30)),
        )

    def _facts(self, data: dict[str, Any]) -> tuple[Entry, ...]:
        entries = (
            Entry(fact.kind if fact.kind in KINDS else "fact", self._line(fact.subject, 60), self._line(fact.text, 240))
            for fact in _valid(replies.Fact, data.get("facts"), replies.MOST_FACTS)
        )
        return tuple(entry for entry in entries if entry.subject and entry.text)

    def _telling(self, lines: Sequence[Line], highlight: Highlight | None, words: int, last: str) -> str:
        if not highlight:
            return self.templates.fill("narrate", happened=happened(lines), words=words)
        values = {"title": highlight.title, "meaning": highlight.meaning, "last": clip(last, 130) or "there was none."}
        return self.templates.fill("critical", happened=happened(lines), words=words, **values)

    def narrate(self, brief: Brief, pages: Sequence[Page], say: Callable[[str], None], note: str = "") -> Narration:
        world, state, page, fill = brief.world, brief.state, pages[-1], self.templates.fill
        lines = [line for each in pages for line in split_at_scene(each.lines)[0]]
        onward = split_at_scene(page.lines)[1]
        current = page.number == brief.turn
        scene = current and bool(world.scenario.tables and texts(onward, "heading")) and not page.prose
        summary = bool(onward) and not texts(lines, "title")
        ideas = current and not (state.fight or state.ending)

        usual = (
            page.highlight.words
            if page.highlight
            else FIGHT_WORDS
            if state.fight or (not summary and onward)
            else USUAL_WORDS
        )
        last = brief.save.last_highlight(before=page.number) if page.highlight else ""
        parts = [self._telling(lines, page.highlight, _words(brief.style, usual), last)]
        parts += [
            fill("next", next=clip(" ".join(texts(onward, "heading") or texts(onward, "ending", "scene")), 120))
        ] * bool(onward and not scene)
        parts += [fill("retell", note=clip(note, 100))] * bool(note)
        parts += [fill(name) for name, wanted in (("summary", summary), ("scene", scene), ("ideas", ideas)) if wanted]
        facts = recalled(brief, " ".join(texts(lines, "attempt", "input", "story")))
        job = "\n".join(parts) + '\nThen "facts".'
        text = request(
            self.templates, brief, self.client.server.context, job, facts, before=pages[0].number, ruling=False
        )
        model = replies.narration_model(world.rules if ideas else None, summary=summary, scene=scene)
        prose, data = self._tell(text, model, say)

        proposals = []
        for idea in _valid(replies.idea_model(world.rules), data.get("ideas") if ideas else [], replies.MOST_IDEAS):
            with suppress(Refused):
                check = idea.model_dump()
                proposals.append(self._proposal(world.rules, self._line(check["text"], 70), check))
        entries = self._facts(data)
        if summary and isinstance(data.get("summary"), str) and (line := self._line(data["summary"], 240)):
            entries += (Entry(SUMMARY, "", line),)
        words = next(_valid(replies.SceneWords, [data.get("scene")], 1), None) if scene else None
        wording = self._wording(words) if words else None
        return Narration(prose, tuple(each for each in proposals if each.intent), entries, wording)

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

    def describe(
        self,
        about: str,
        style: Mapping[str, str],
        lines: Sequence[Line],
        highlight: Highlight | None,
        say: Callable[[str], None],
    ) -> str:
        job = self._telling(lines, highlight, _words(style, highlight.words if highlight else USUAL_WORDS), "")
        game = "\n".join([clip(about, 900), *wishes(style)])
        text = self.templates.fill("request", game=game, story="", now="At the table.", facts="", task=job)
        return self._tell(text, replies.narration_model(None), say)[0]

    def _tell(self, text: str, model: type[replies.Reply], say: Callable[[str], None]) -> tuple[str, dict[str, Any]]:
        """The prose, and the rest of the reply if it ended properly. A bad tail loses only the rest."""
        key, said, reply = self.client.server.key, "", ""
        try:
            for reply in self._ask(text, model):
                so_far = whole_words(tidy(prose_so_far(reply), key))
                if so_far.startswith(said) and so_far != said and plain_prose(so_far):
                    say(so_far[len(said) :])
                    said = so_far
        except Fault:
            if not object_in(reply).get("prose"):
                raise
        data = object_in(reply)
        found = data.get("prose") if data else reply if self.client.finished else ""
        prose = plain_prose(tidy(found, key)) if isinstance(found, str) else ""
        if not prose:
            raise Fault("The model's reply held no finished narration. If it keeps on, run `solo doctor`.")
        say(prose[len(said) :] if prose.startswith(said) else "\n" + prose)
        return prose, data if self.client.finished else {}
