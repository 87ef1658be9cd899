"""A pack as YAML that a person can edit: read with every problem's line, and written."""

from pathlib import Path
from typing import Any

import yaml

from solo_engine.core.errors import Refused
from solo_engine.storage.documents import Document
from solo_engine.storage.schemas import codec
from solo_engine.story.pack import Pack
from solo_engine.story.review.packs import review

LARGEST_PACK = 16_000_000
LONGEST_INLINE_WORD = 40


class PackDocument(Document):
    largest_file = LARGEST_PACK
    most_values = 1_500_000


def examine(path: Path) -> tuple[Pack, list[str]]:
    """A pack and its warnings. Any error refuses it, with every problem listed."""
    document = PackDocument(path)
    pack: Pack = document.validate(codec(Pack))
    problems = review(pack)
    if not all(problem.warning for problem in problems):
        raise Refused("\n".join(document.describe(problems)))
    return pack, document.describe(problems)


class _Writer(yaml.CSafeDumper):
    """Paragraphs go in blocks. A list of words, or a table's row, goes on one line."""

    def text(self, text: str) -> yaml.Node:
        return self.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)

    def sequence(self, items: list[Any]) -> yaml.Node:
        words = all(isinstance(item, str) and len(item) <= LONGEST_INLINE_WORD for item in items)
        return self.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=words)

    def mapping(self, pairs: dict[str, Any]) -> yaml.Node:
        return self.represent_mapping("tag:yaml.org,2002:map", pairs, flow_style=isinstance(pairs.get("roll"), str))


_Writer.add_representer(str, _Writer.text)
_Writer.add_representer(list, _Writer.sequence)
_Writer.add_representer(dict, _Writer.mapping)


def pack_text(pack: Pack) -> str:
    data = codec(Pack).to_data(pack)
    head = {key: value for key, value in data.items() if isinstance(value, str | int)}
    parts = [head, *({key: value} for key, value in data.items() if value and key not in head)]
    text = "\n".join(yaml.dump(part, Dumper=_Writer, allow_unicode=True, sort_keys=False, width=110) for part in parts)
    if len(text.encode()) > LARGEST_PACK:
        raise Refused(f"The pack would be larger than the limit of {LARGEST_PACK:,} bytes. Import it in parts.")
    return text
