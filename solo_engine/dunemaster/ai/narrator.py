"""A model as Dunemaster: one call to rule, one to narrate."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path
from threading import Event
from typing import Any

from solo_engine.core.server import SMALLEST_CONTEXT, Server
from solo_engine.dunemaster.ai import replies, tasks
from solo_engine.dunemaster.ai.addresses import is_local
from solo_engine.dunemaster.ai.briefing import Task, request
from solo_engine.dunemaster.ai.client import Answer, Client
from solo_engine.dunemaster.ai.loops import before_a_repeat
from solo_engine.dunemaster.ai.prose import (
    finished_prose,
    object_in,
    opens_as_json,
    prose_finished,
    prose_so_far,
    tidy,
    whole_words,
    without_reasoning,
)
from solo_engine.dunemaster.ai.reading import Reader, move_in
from solo_engine.dunemaster.ai.telling import BackgroundTelling, Say
from solo_engine.dunemaster.ai.templates import Templates
from solo_engine.dunemaster.protocol import Brief, Cancelled, Fault, Narration, Ruling, Telling, Usage
from solo_engine.dunemaster.tokens import CHAT_OVERHEAD, REPLY_TOKENS, clip
from solo_engine.dunemaster.wishes import wishes
from solo_engine.view.page import Page

LARGEST_CONTEXT_USED = 12_000 + REPLY_TOKENS + CHAT_OVERHEAD
_BEFORE_PROSE = re.compile(r'(.*"changes"\s*:.*\])\s*,\s*"prose"\s*:', re.DOTALL)


class AiDunemaster:
    def __init__(self, server: Server, own_prompts: Path) -> None:
        self.server = server
        self.client = Client(server)
        self.templates = Templates(own_prompts)

    def context(self) -> int:
        """SOLO_CONTEXT, or what the server says. A local one that will not say is taken to be small."""
        usual = SMALLEST_CONTEXT if is_local(self.server.host) else LARGEST_CONTEXT_USED
        if self.server.context:
            return self.server.context
        return max(SMALLEST_CONTEXT, min(self.client.connection.context() or usual, LARGEST_CONTEXT_USED))

    def take_usage(self) -> list[Usage]:
        return self.client.take_usage()

    def models(self) -> list[str]:
        return self.client.connection.models()

    def wake(self) -> None:
        self.client.wake()

    def rule(self, brief: Brief, move: str, stop: Event, refusal: str = "") -> Ruling:
        """An act comes back as soon as its changes are known, with its prose still being written."""
        task, reader = tasks.ruling(self.templates, brief, move, refusal), Reader(brief.game.rules, self.server.key)
        answers, answer = self._ask(self._request(brief, task), task.schema, stop), Answer()
        for answer in answers:
            if (head := _before_prose(answer)).get("kind") == "act":
                ruled, rest = reader.move(move, head, prose_follows=True), chain([answer], answers)
                return Ruling(ruled, BackgroundTelling(lambda say, cancel: Narration(self._tell(rest, say, cancel)[0])))  # noqa: B023
        if not answer.text:
            raise Fault("The server sent nothing. Check OPENAI_BASE_URL and SOLO_MODEL, or run `solo doctor`.")
        return Ruling(reader.move(move, move_in(object_in(answer.text, ended=answer.ended))))

    def narrate(self, brief: Brief, pages: Sequence[Page], note: str = "") -> Telling:
        task, reader = tasks.narration(self.templates, brief, pages, note), Reader(brief.game.rules, self.server.key)
        text = self._request(brief, task)

        def write(say: Say, cancel: Event) -> Narration:
            return reader.narration(*self._tell(self._ask(text, task.schema, cancel), say, cancel), task.schema)

        return BackgroundTelling(write)

    def describe(self, about: str, style: Mapping[str, str], page: Page) -> Telling:
        game, task = "\n".join([clip(about, 900), *wishes(style)]), tasks.telling(self.templates, style, [page])
        text = self.templates.fill("request", game=game, story="", now="At the table.", facts="", task=task)
        schema = replies.record(prose=replies.TEXT)
        return BackgroundTelling(
            lambda say, cancel: Narration(self._tell(self._ask(text, schema, cancel), say, cancel)[0])
        )

    def _request(self, brief: Brief, task: Task) -> str:
        return request(self.templates, brief, self.context(), task)

    def _ask(self, text: str, schema: replies.Schema, stop: Event) -> Iterator[Answer]:
        return self.client.stream(self.templates.messages(text), schema, stop)

    def _tell(self, answers: Iterator[Answer], say: Say, cancel: Event) -> tuple[str, dict[str, Any]]:
        """The prose, and the rest of the reply if that is whole. A bad tail loses only the rest."""
        key, said, answer, ended = self.server.key, "", Answer(), False
        try:
            for answer in answers:
                if cancel.is_set():
                    raise Cancelled
                if not ended and (so_far := _fit_to_show(answer, key)).startswith(said):
                    say(so_far[len(said) :])
                    said, ended = so_far, bool(so_far) and prose_finished(answer.text)
                    if ended:
                        say(None)
        except Fault:
            if not finished_prose(answer.text, key, ended=False):
                raise
            self.client.wake()  # a server that gave the prose is slow, not dead
        prose = finished_prose(answer.text, key, ended=answer.ended)
        if not prose:
            raise Fault("The model's reply held no finished narration. If it keeps on, run `solo doctor`.")
        say(prose[len(said) :] if prose.startswith(said) else "\n" + prose)
        return prose, object_in(answer.text, ended=answer.ended)


def _before_prose(answer: Answer) -> dict[str, Any]:
    """The keys of a move whose changes have all arrived, and whose prose has begun."""
    found = _BEFORE_PROSE.match(without_reasoning(answer.text)) if opens_as_json(answer.text) else None
    return move_in(object_in(found[1], ended=True)) if found and not answer.maybe_draft else {}


def _fit_to_show(answer: Answer, key: str) -> str:
    """As much of the prose as nothing that follows can take back."""
    prose = "" if answer.maybe_draft else tidy(prose_so_far(answer.text), key)
    if prose.startswith("{"):
        return ""
    return prose if prose_finished(answer.text) else before_a_repeat(whole_words(prose))
