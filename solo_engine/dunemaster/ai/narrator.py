"""A model as Dunemaster: one call to rule, one to narrate."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from threading import Event
from typing import Any

from solo_engine.core.server import Server
from solo_engine.dunemaster.ai import replies, tasks
from solo_engine.dunemaster.ai.briefing import request
from solo_engine.dunemaster.ai.client import Answer, Client
from solo_engine.dunemaster.ai.loops import before_a_repeat
from solo_engine.dunemaster.ai.prose import finished_prose, object_in, prose_finished, prose_so_far, tidy, whole_words
from solo_engine.dunemaster.ai.reading import Reader
from solo_engine.dunemaster.ai.telling import BackgroundTelling, Say
from solo_engine.dunemaster.ai.templates import Templates
from solo_engine.dunemaster.protocol import Brief, Fault, Narration, Ruling, Telling, Usage
from solo_engine.dunemaster.tokens import clip
from solo_engine.dunemaster.wishes import wishes
from solo_engine.view.page import Page


class AiDunemaster:
    def __init__(self, server: Server, own_prompts: Path) -> None:
        self.server = server
        self.client = Client(server)
        self.templates = Templates(own_prompts)

    def take_usage(self) -> list[Usage]:
        return self.client.take_usage()

    def models(self) -> list[str]:
        return self.client.connection.models()

    def wake(self) -> None:
        self.client.wake()

    def rule(self, brief: Brief, move: str, stop: Event, refusal: str = "") -> Ruling:
        task = tasks.ruling(self.templates, brief, move, refusal)
        [answer] = deque(
            self._ask(request(self.templates, brief, self.server.context, task), task.shape, stop), maxlen=1
        )
        if not answer.text:
            raise Fault("The server sent nothing. Check OPENAI_BASE_URL and SOLO_MODEL, or run `solo doctor`.")
        data = object_in(answer.text, ended=answer.ended)
        return Reader(brief.game.rules, task.shape, self.server.key).ruling(move, data)

    def narrate(self, brief: Brief, pages: Sequence[Page], note: str = "") -> Telling:
        task = tasks.narration(self.templates, brief, pages, note)
        text = request(self.templates, brief, self.server.context, task)
        reader = Reader(brief.game.rules, task.shape, self.server.key)
        return BackgroundTelling(lambda say, stop: reader.narration(*self._tell(text, task.shape, say, stop)))

    def describe(self, about: str, style: Mapping[str, str], page: Page) -> Telling:
        task = tasks.telling(self.templates, style, [page]) + '\nThen "facts".'
        game = "\n".join([clip(about, 900), *wishes(style)])
        text = self.templates.fill("request", game=game, story="", now="At the table.", facts="", task=task)
        return BackgroundTelling(
            lambda say, stop: Narration(self._tell(text, replies.narration_model(None), say, stop)[0])
        )

    def _ask(self, text: str, shape: type[replies.Reply], stop: Event) -> Iterator[Answer]:
        return self.client.stream(self.templates.messages(text), replies.schema_of(shape), stop)

    def _tell(self, text: str, shape: type[replies.Reply], say: Say, stop: Event) -> tuple[str, dict[str, Any]]:
        """The prose, and the rest of the reply if that is whole. A bad tail loses only the rest."""
        key, said, answer = self.server.key, "", Answer()
        try:
            for answer in self._ask(text, shape, stop):
                so_far = _fit_to_show(answer, key)
                if so_far.startswith(said) and so_far != said:
                    say(so_far[len(said) :])
                    said = so_far
        except Fault:
            if not finished_prose(answer.text, key, ended=False):
                raise
            self.client.wake()  # a server that gave the prose is slow, not dead
        prose = finished_prose(answer.text, key, ended=answer.ended)
        if not prose:
            raise Fault("The model's reply held no finished narration. If it keeps on, run `solo doctor`.")
        say(prose[len(said) :] if prose.startswith(said) else "\n" + prose)
        return prose, object_in(answer.text, ended=answer.ended)


def _fit_to_show(answer: Answer, key: str) -> str:
    """As much of the prose as nothing that follows can take back."""
    prose = "" if answer.maybe_draft else tidy(prose_so_far(answer.text), key)
    if not prose or prose.startswith("{"):
        return ""
    return prose if prose_finished(answer.text) else before_a_repeat(whole_words(prose))
