"""Taking the repeats out of text from a model that is stuck in a loop."""

import re
from collections import Counter

SHORT_SENTENCE_BYTES = 16
MOST_SHORT_REPEATS = 3
_SENTENCE = re.compile(r".+?(?:[.!?…।؟]+[\"'”’»)]*(?:\s+|\Z)|[。！？]+[」』”]*\s*|\n+|\Z)", re.DOTALL)
_PHRASE = re.compile(r"\b(\w.{0,60}?[ ,，、])\1{3,}")


def without_repeats(text: str) -> str:
    """Each sentence once, or a few times if it is very short."""
    seen: Counter[str] = Counter()
    kept = []
    for sentence in _SENTENCE.findall(text):
        words = sentence.strip()
        seen[words] += 1
        if seen[words] <= (MOST_SHORT_REPEATS if len(words.encode()) < SHORT_SENTENCE_BYTES else 1):
            kept.append(sentence)
    return _PHRASE.sub(r"\1\1\1", "".join(kept)).rstrip()


def before_a_repeat(text: str) -> str:
    """Text that is still arriving, less a last sentence that has so far only repeated an earlier one."""
    *earlier, last = _SENTENCE.findall(text) or [""]
    return "".join(earlier).rstrip() if any(each.startswith(last.rstrip()) for each in earlier) else text
