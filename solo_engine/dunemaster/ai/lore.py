"""The lore that a move or its scene brings up, for a request."""

import json
from itertools import islice

from solo_engine.core.style import subjects
from solo_engine.dunemaster.ai.templates import Templates
from solo_engine.dunemaster.protocol import Brief
from solo_engine.dunemaster.tokens import clip, tokens
from solo_engine.story.lore import allowed, lorebook
from solo_engine.view.lines import texts
from solo_engine.view.scene import scene_lines

MOST_FOR_LORE, MOST_FOR_ONE, LEAST_FOR_ONE = 600, 200, 30
MOST_ENTRIES = 6


def lore_for(templates: Templates, brief: Brief, move: str, room: int) -> str:
    """The move's first. Each entry is quoted on one line, so that none can pass for a part of the request."""
    book = lorebook(brief.game.scenario.packs)
    scene = " ".join(texts(scene_lines(brief.game), "heading", "scene")) if book.entries else ""
    found = {each.text: each for text in (move, scene) for each in book.named_in(text)}
    entries = list(islice(allowed(found.values(), subjects(brief.style.get("avoid", ""))), MOST_ENTRIES))
    if not entries:
        return ""
    lines, room = [], min(room, MOST_FOR_LORE) - tokens(templates.fill("lore", entries=""))
    for each in entries:
        if room >= LEAST_FOR_ONE:
            text = " ".join(f"{each.name}: {each.text[: 10 * MOST_FOR_ONE]}".split())
            lines.append(clip(json.dumps(text, ensure_ascii=False), min(room, MOST_FOR_ONE)))
            room -= tokens(lines[-1])
    return templates.fill("lore", entries="\n".join(lines)) if lines else ""
