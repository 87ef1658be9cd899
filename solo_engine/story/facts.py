"""A sentence that the story has established, as the ledger keeps it."""

from typing import Literal, NamedTuple

KINDS = ("person", "place", "thread", "promise", "fact")
SUMMARY, SECRET = "summary", "secret"
Origin = Literal["author", "move", "narration"]


class Fact(NamedTuple):
    kind: str
    subject: str
    text: str
    by_player: bool = False
    id: int = 0
    turn: int = 0
    origin: Origin = "narration"
