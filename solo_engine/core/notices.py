"""What a person is told outside the story: a warning about their files, or a fault of our own."""

import sys

from solo_engine.core.names import clean


def warn(message: str) -> None:
    print(clean(message), file=sys.stderr)


def own_fault(error: Exception) -> str:
    """Writes a bug's traceback to a file, and returns the message that asks the player to report it."""
    import tempfile
    import traceback

    with tempfile.NamedTemporaryFile("w", encoding="utf-8", prefix="solo-fault-", suffix=".txt", delete=False) as file:
        traceback.print_exception(error, file=file)
    return f"Solo Engine has hit a fault of its own. Every turn you saw is saved. Please report {file.name}."
