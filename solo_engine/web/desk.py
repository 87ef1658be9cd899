"""The one thing that all tabs show: the library, a question or a game. It does one job at a time."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from threading import Event, RLock, Thread
from typing import Any

from solo_engine.core.errors import Refused
from solo_engine.core.names import clean, pick
from solo_engine.core.notices import own_fault
from solo_engine.session.catalogue import catalogue
from solo_engine.session.download import download
from solo_engine.session.lobby import Lobby, NewGame
from solo_engine.session.opening import Opened
from solo_engine.session.packs import import_pack
from solo_engine.session.setup import connect
from solo_engine.web.asking import Abandoned, PageAsker
from solo_engine.web.feed import Feed
from solo_engine.web.sitting import Sitting

SECONDS_BETWEEN_LOOKS, SECONDS_TO_FINISH = 1, 2
NO_GAME = dict.fromkeys(("game", "pages", "live", "moves", "papers"))


class Desk:
    """A request names the `step` that its tab was showing, so one that is repeated or out of date does nothing."""

    def __init__(self, *, offline: bool) -> None:
        self.feed, self.offline = Feed(), offline
        self._sitting: Sitting | None = None
        self._worker: Thread | None = None
        self._asker = PageAsker(self._ask)
        self._lock, self._closed = RLock(), Event()
        self.feed.publish(step=0, busy=False, notice=[], imported="", said=[], question=None)
        self.show_library()
        Thread(target=self._watch, daemon=True).start()

    @property
    def lobby(self) -> Lobby:
        """A new one each time, since set-up changes the settings."""
        return Lobby(offline=self.offline)

    def act(self, step: int, job: Callable[[], None]) -> bool:
        """Begin a job, unless the tab is out of date or another is under way."""
        with self._lock:
            if self.feed.shown["busy"] or step != self.feed.shown["step"]:
                return False
            self._asker = PageAsker(self._ask)
            self._advance(busy=True, notice=[], imported="")
            self._worker = Thread(target=self._work, args=[job], daemon=True)
            self._worker.start()
        return True

    def answer(self, step: int, given: list[str] | None) -> bool:
        with self._lock:
            return step == self.feed.shown["step"] and self._asker.answer(given)

    def stop(self) -> None:
        if sitting := self._sitting:
            sitting.session.cancel()

    def close(self) -> None:
        """Closing a save under a thread that is using it would crash, so one that is still in use is left open."""
        self._closed.set()
        if self._worker and self.feed.shown["busy"]:
            self.stop()
            self._asker.answer(None)
            self._worker.join(SECONDS_TO_FINISH)
        with self._lock:
            if not self.feed.shown["busy"]:
                self._leave()

    def show_library(self) -> None:
        self._leave()
        library = asdict(catalogue(self.lobby)) | {"offline": self.offline}
        self.feed.publish(screen="library", library=library, **NO_GAME)

    def start(self, story: str, packs: Sequence[str]) -> None:
        """The page may name only what is on offer, and never a path."""
        offered = catalogue(self.lobby)
        story = pick(story, [each.id for each in offered.stories], "story")
        packs = [pick(pack, [each.id for each in offered.packs], "pack") for pack in packs]
        self._sit(self.lobby.start(NewGame(story, packs=packs), self._asker), new=True)

    def resume(self, save: str) -> None:
        self._sit(self.lobby.resume(save), new=False)

    def play(self, line: str) -> None:
        self._open_sitting().play(line)
        if self._open_sitting().left:
            self.show_library()

    def look_back(self) -> None:
        self._open_sitting().look_back()

    def set_up(self) -> None:
        self._require_online()
        self._leave()
        connect(self._asker)
        self.feed.publish(notice=self._asker.said)

    def download(self) -> None:
        self._require_online()
        self._leave()
        self._asker.say("Downloading 24 MB.")
        download(self.lobby.settings)
        self.feed.publish(notice=["Downloaded. The game now understands more of what you type."])

    def import_files(self, files: Sequence[tuple[str, bytes]], name: str) -> None:
        def may_replace(path: Path) -> bool:
            if not path.exists():
                return False
            options = {"Keep the old one": "Import again under another name", "Replace it": ""}
            if self._asker.choose(f"There is a pack called {path.stem} already", options) != "Replace it":
                raise Abandoned
            return True

        self._leave()
        kept = import_pack(self.lobby.settings.home, files, name=name, may_replace=may_replace)
        done = f"Kept as {kept.id}, and ticked for the next story that you begin."
        self.feed.publish(notice=[*kept.report, *kept.warnings, done], imported=kept.id)

    def _require_online(self) -> None:
        if self.offline:
            raise Refused("--offline never connects. Start again without it.")

    def _open_sitting(self) -> Sitting:
        if not self._sitting:
            raise Refused("No game is open. Pick one first.")
        return self._sitting

    def _sit(self, opened: Opened, *, new: bool) -> None:
        self._leave()
        self._sitting = Sitting(opened.session, self.feed)
        self._sitting.open(opened.updates, new=new)
        self.feed.publish(notice=self._asker.said)

    def _leave(self) -> None:
        sitting, self._sitting = self._sitting, None
        if sitting:
            sitting.close()

    def _advance(self, **parts: Any) -> None:
        with self._lock:
            self.feed.publish(step=self.feed.shown["step"] + 1, **parts)

    def _ask(self, said: list[str], question: dict[str, Any] | None) -> None:
        self._advance(screen="question", said=said, question=question)

    def _work(self, job: Callable[[], None]) -> None:
        self._reporting(job)
        if not self._sitting:
            self._reporting(self.show_library)
        self._advance(busy=False, said=[], question=None)

    def _reporting(self, job: Callable[[], None]) -> None:
        try:
            with suppress(Abandoned):
                job()
        except Refused as refusal:
            self.feed.publish(notice=[clean(str(refusal))])
        except Exception as error:
            self.feed.publish(notice=[own_fault(error)])

    def _watch(self) -> None:
        """Notice a terminal that plays the same save."""
        while not self._closed.wait(SECONDS_BETWEEN_LOOKS):
            with self._lock, suppress(Refused):
                if self._sitting and not self.feed.shown["busy"] and self._sitting.catch_up():
                    self._advance()
