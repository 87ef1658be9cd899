"""Datasworn 0.0.10 and 0.1.0: a whole package, one collection or one table."""

from collections import Counter
from collections.abc import Iterator

from solo_engine.core.values import Value
from solo_engine.story.pack import Lore, PackPlace
from solo_engine.tools.importing.findings import Findings
from solo_engine.tools.importing.plain import as_name, one_line, row_text, unmarked
from solo_engine.tools.importing.source import Record, Source, record, records, text_of

NAME = "Datasworn"
DEEPEST = 30
_RULES = ("moves", "assets", "rules", "rarities", "truths", "delve_sites", "site_domains", "site_themes")
_CONTAINERS = ("oracles", "atlas", "npcs", "contents", "collections")


class Node(Value):
    """An object, the name of its collection, and the nearest statement of where it is from."""

    fields: Record
    parent: str
    origin: Record

    @property
    def name(self) -> str:
        return as_name(unmarked(text_of(self.fields, "name", "title")))


def matches(source: Source) -> bool:
    data = record(source.data)
    return any(key in data for key in ("datasworn_version", "oracle_type")) or text_of(data, "type").startswith(
        "oracle_"
    )


def _walk(fields: Record, parent: str, origin: Record, depth: int = 0) -> Iterator[Node]:
    node = Node(fields, parent, record(fields.get("_source")) or origin)
    yield node
    for key in _CONTAINERS if depth < DEEPEST else ():
        for child in records(fields.get(key)):
            yield from _walk(child, node.name, node.origin, depth + 1)


def read(source: Source, findings: Findings) -> None:
    package = record(source.data)
    nodes = list(_walk(package, "", package))
    findings.title = nodes[0].name
    for key in _RULES:
        findings.leave(key.replace("_", " "), len(record(package.get(key))))
    uses = Counter(node.name for node in nodes if "rows" in node.fields)
    for node in nodes:
        before = findings.entries
        if "rows" in node.fields:
            _add_table(node, f"{node.parent}: {node.name}" if uses[node.name] > 1 else node.name, findings)
        else:
            _add_entry(node, findings)
        if findings.entries > before:
            findings.credits += filter(None, [_credit(node.origin)])
            findings.licences += filter(None, [text_of(node.origin, "license")])


def _credit(origin: Record) -> str:
    authors = ", ".join(text_of(author, "name") for author in records(origin.get("authors")))
    work = " by ".join(filter(None, (text_of(origin, "title"), authors)))
    return one_line(", ".join(filter(None, (work, text_of(origin, "url")))))


def _add_entry(node: Node, findings: Findings) -> None:
    kind = text_of(node.fields, "type")
    if (
        kind in ("atlas_entry", "npc")
        and node.name
        and (text := unmarked(text_of(node.fields, "description", "summary")))
    ):
        if kind == "npc":  # a kind of foe, and nobody in particular
            findings.lore.append(Lore(name=node.name, text=text))
        else:
            findings.places.append(PackPlace(name=node.name, text=text))


def _add_table(node: Node, name: str, findings: Findings) -> None:
    rows = []
    for row in records(node.fields["rows"]):
        bounds = record(row.get("roll")) or row
        text = row_text(unmarked(text_of(row, key)) for key in ("text", "text2", "text3"))
        rows += findings.ranged_row(bounds.get("min"), bounds.get("max"), text)
    credit = ", ".join(filter(None, (_credit(node.origin), one_line(text_of(node.origin, "license")))))
    findings.add_table(name, rows, dice=text_of(node.fields, "dice"), credit=credit)
