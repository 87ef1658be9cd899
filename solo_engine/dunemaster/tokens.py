"""Token counts, estimated on the high side, since each model has its own tokenizer."""

BYTES_PER_TOKEN = 3.3
REPLY_TOKENS = 1000
THINKING_TOKENS = 7000
CHAT_OVERHEAD = 96


def tokens(text: str) -> int:
    """Digits and other scripts cost about a token each, and more in some tokenizers."""
    plain = len(text.encode("ascii", "ignore"))
    digits = sum(map(text.count, "0123456789"))
    return int((plain - digits) / BYTES_PER_TOKEN + digits + (len(text.encode()) - plain) * 0.7) + 1


def clip(text: str, most: int) -> str:
    while (size := tokens(text)) > most and text:
        text = text[: len(text) * most // size - 2].rstrip() + "…" if most > 4 else ""
    return text
