"""Standard input and output, for any console."""

import codecs
import io
import sys
import unicodedata

from solo_engine.names import Refused, clean

LONGEST_LINE = 2000
_STAND_INS = str.maketrans("●○■□◆−–—·×’‘“”▶│─━±", "*o#-*---|x''\"\">|-=~")


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    text = unicodedata.normalize("NFKD", error.object[error.start : error.end].translate(_STAND_INS))
    return "".join(c if c.isascii() else "?" for c in text if not unicodedata.combining(c)), error.end


def prepare_streams() -> None:
    """Output never fails on a character that the console lacks, and input never on a bad byte."""
    codecs.register_error("stand_in", _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="stand_in")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding=None if sys.stdin.isatty() else "utf-8-sig", errors="replace", newline=None)


def showable(text: str) -> str:
    return text.encode(sys.stdout.encoding, "stand_in").decode(sys.stdout.encoding)


def interactive() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def read_line() -> str:
    """Of an over-long line only enough is kept to refuse it."""
    line = rest = sys.stdin.readline(LONGEST_LINE + 2)
    if not line:
        raise EOFError
    while rest and not rest.endswith("\n"):
        rest = sys.stdin.readline(65_536)
    return line.removesuffix("\n")


def tidy_line(typed: str) -> str:
    """One move, however it was typed or pasted."""
    if len(typed) > LONGEST_LINE:
        raise Refused(f"That line is longer than the limit of {LONGEST_LINE:,} characters. Say it in fewer.")
    return " ".join(unicodedata.normalize("NFC", clean(" ".join(typed.split()))).split())
