"""Warnings about a person's files that do not stop the command."""

import sys

from solo_engine.core.names import clean


def warn(message: str) -> None:
    print(clean(message), file=sys.stderr)
