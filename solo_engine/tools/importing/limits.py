"""How much one import may hold. Within these, the pack that it writes can be loaded again."""

from solo_engine.core.errors import Refused

MOST_FILES = 200
MOST_BYTES = 32_000_000
MOST_TEXT_BYTES = 500_000
MOST_ENTRIES = 20_000
MOST_ROWS = 50_000
MOST_COLUMNS = 100
LONGEST_TEXT = 100_000
MOST_KEYS = 30
LONGEST_NAME = 120  # bytes; YAML writes a longer key in a form that is hard to edit


def within(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise Refused(f"this passes the limit of {limit:,} {what}. Split it, and import each part.")
