"""One call's tries: what to leave out, or how long to wait, after each refusal."""

import re
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime

import openai

from solo_engine.dunemaster.ai.faults import Cause, complaint
from solo_engine.dunemaster.ai.parameters import Without, guesses, named_in

MOST_WAITS = 3
UNASKED_WAIT = 0.2
_WAIT_IN_WORDS = re.compile(r"(?:retry|try again) (?:in|after) (\d+(?:\.\d+)?) ?s")


class Retries:
    """`refused` is what the server has named. `guessed` is left out for this call only."""

    def __init__(self, refused: Without, last_guess: Without, deadline: float) -> None:
        self.refused, self.guessed = refused, Without.NOTHING
        self._guesses = iter([last_guess, *guesses()])
        self._deadline, self._waits = deadline, 0

    @property
    def without(self) -> Without:
        return self.refused | self.guessed

    def give_up_something(self, error: openai.APIStatusError, cause: Cause | None) -> bool:
        """Whether another request is worth sending. A prompt that is too long may fit once the cap is gone."""
        if error.status_code not in (400, 422, 500) or cause not in (None, Cause.CONTEXT):
            return False
        if named := named_in(complaint(error), self.without):
            self.refused |= named
            return True
        if cause or error.status_code == 500:
            return False
        self.guessed = next((guess for guess in self._guesses if guess not in self.refused), Without.NOTHING)
        return bool(self.guessed)

    def wait(self, error: openai.APIStatusError, cause: Cause | None) -> float | None:
        """The seconds until a passing fault should be over, if that leaves time for a reply."""
        if not (cause is Cause.RATE or (cause is None and error.status_code >= 500)):
            return None
        self._waits += 1
        asked = _asked_wait(error)
        wait, most = (UNASKED_WAIT, 1) if asked is None else (max(asked, 0), MOST_WAITS)
        return wait if self._waits <= most and wait < 0.9 * (self._deadline - time.monotonic()) else None


def _asked_wait(error: openai.APIStatusError) -> float | None:
    """Retry-After is seconds or a date. Gemini gives the wait only in its message."""
    header = error.response.headers.get("retry-after", "")
    with suppress(ValueError):
        return float(header)
    with suppress(ValueError, OverflowError):
        return parsedate_to_datetime(header).timestamp() - time.time()
    written = _WAIT_IN_WORDS.search(complaint(error))
    return float(written[1]) if written else None
