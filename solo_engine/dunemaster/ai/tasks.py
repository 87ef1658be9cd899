"""The last part of each request: what the model is to do, and the shape of its reply."""

import re
from collections.abc import Mapping, Sequence

from solo_engine.dunemaster.ai import replies
from solo_engine.dunemaster.ai.briefing import Task, marked, recalled
from solo_engine.dunemaster.ai.templates import Templates
from solo_engine.dunemaster.ai.tokens import clip
from solo_engine.dunemaster.protocol import Brief
from solo_engine.report.lines import Highlight, Line, settled, split_at_scene, texts
from solo_engine.storage.ledger import SECRET
from solo_engine.storage.saves import Page
from solo_engine.storage.settings import LENGTHS
from solo_engine.story.scenario import PROGRESS
from solo_engine.story.vet import citable

USUAL_WORDS, BRIEF_WORDS = 80, 55
MOST_LINES = 24
# A past turn is kept as the lines that were shown, so these go by the wording in report/.
_PLAINER = {"NEAR MISS": "FAILURE, narrowly", "PARTIAL SUCCESS": "SUCCESS, at a price"}
_BLOW_DICE = re.compile(r": \d.* against \d.*,")
_BOOKKEEPING = re.compile(r"^(d9|d100|Oracle|The chart|Progress|So close)|spends a token|re-roll")


def _words(style: Mapping[str, str], usual: int) -> int:
    return round(usual * LENGTHS[style.get("length", "normal")])


def ruling(templates: Templates, brief: Brief, move: str, refusal: str) -> Task:
    rules, fill, facts = brief.world.rules, templates.fill, recalled(brief, move)
    names = citable(brief.state, [entry.subject for entry in facts[:6] if entry.kind != SECRET])
    foe = f'"foe" and its "tier" ({", ".join(rules.foe_ranks)})' if rules.foe_ranks else '"foe"'
    magic = "" if rules.foe_ranks else ' Set "magic" for a spell.'
    check = fill("rule_check", citable=clip(", ".join(names), 80) or "nothing", foe=foe, magic=magic)
    otherwise = fill("rule_fight") if brief.state.fight else check
    text = fill("rule", move=clip(move, 400), words=_words(brief.style, BRIEF_WORDS), check=otherwise)
    text += "\n" + fill("repair", refusal=clip(refusal, 60)) if refusal else ""
    return Task(text, replies.ruling_model(rules, checks=not brief.state.fight), facts, brief.turn + 1, ruling=True)


def _plainer(kind: str, text: str) -> str:
    if kind == "scene":
        return f"Already told: {text}"
    return _BLOW_DICE.sub(":", text) if kind == "roll" else _PLAINER.get(text, text)


def _happened(lines: Sequence[Line]) -> str:
    """Dice and tokens add nothing to the result. A long exchange keeps what came of it, and loses the blows."""
    kept = [
        Line(kind, _plainer(kind, text))
        for kind, text in lines
        if not (kind in ("roll", "note") and _BOOKKEEPING.search(text))
    ]
    if len(marked(kept).splitlines()) > MOST_LINES:
        bare = ("SUCCESS", "FAILURE", "CRITICAL", "STRONG")
        kept[4:] = [
            line for line in kept[4:] if line.kind not in ("roll", "attempt") and not line.text.startswith(bare)
        ]
    rows = marked(kept).splitlines()
    return clip("\n".join(rows if len(rows) <= MOST_LINES else [*rows[:4], "…", *rows[4 - MOST_LINES :]]), 450)


def telling(
    templates: Templates, style: Mapping[str, str], lines: Sequence[Line], highlight: Highlight | None, last: str = ""
) -> str:
    rolls, happened = texts(lines, "roll"), _happened(lines)
    blows, oracle = len(texts(lines, "roll", "attempt")) > 3, any(roll.startswith("Oracle") for roll in rolls)
    if highlight:
        values = {"title": highlight.title, "meaning": highlight.meaning, "words": _words(style, highlight.words)}
        text = templates.fill("critical", happened=happened, **values)
        text += "\n" + templates.fill("last_critical", last=clip(last, 110)) if last else ""
    else:
        usual = USUAL_WORDS if rolls and not blows else BRIEF_WORDS
        text = templates.fill("narrate", happened=happened, words=_words(style, usual))
    notes = {"author": texts(lines, "story"), "revealed": texts(lines, "secret"), "blows": blows, "oracle": oracle}
    return " ".join([text, *(templates.fill(name) for name, wanted in notes.items() if wanted)])


def _scene(templates: Templates, brief: Brief) -> str:
    world, state = brief.world, brief.state
    last = state.clocks.get(PROGRESS, 0) >= world.adventure(state).progress
    labels = [each.label for each in (*world.made.approaches, *world.made.asides)]
    return templates.fill(
        "scene",
        pace=" It is the climax: clearing it wins the goal, so put the goal in sight." * last,
        known=clip(", ".join(brief.save.ledger.names(6)), 40) or "none yet",
        approaches=clip("; ".join(labels), 70) or "none",
    )


def narration(templates: Templates, brief: Brief, pages: Sequence[Page], note: str) -> Task:
    world, state, page, fill = brief.world, brief.state, pages[-1], templates.fill
    lines = [line for each in pages for line in split_at_scene(settled(each.lines))[0]]
    onward, current = split_at_scene(page.lines)[1], page.number == brief.turn
    scene = current and bool(world.scenario.tables and texts(onward, "heading")) and not page.prose
    summary = bool(onward) and not texts(lines, "title")
    something_to_try = world.obstacle_stands(state) or world.secret_hidden(state)
    ideas = current and something_to_try and state.in_scene

    last = "".join(each.prose for each in brief.save.pages(page.number - 1, bool(page.highlight), highlights=True))
    parts = [telling(templates, brief.style, lines, page.highlight, last)]
    if summary:
        headings = (texts(each.lines, "heading") for each in brief.save.pages_back(page.number - 1, 60))
        place = next(filter(None, headings), ["the same place"])
        ahead = " ".join(texts(onward, "heading") or texts(onward, "ending", "scene")[:2])
        parts += [fill("next", place=clip(place[-1], 30), next=clip(ahead, 110)), fill("summary")]
    parts += [_scene(templates, brief)] if scene else []
    parts += [fill("ideas")] * ideas + ['Then "facts".']
    if page.prose:
        parts.append(fill("retell", note=clip(note, 80) or "none", old=clip(page.prose, 100)))
    facts = recalled(brief, " ".join(texts(lines, "attempt", "input")), lines)
    return Task(
        "\n".join(parts),
        replies.narration_model(world.rules if ideas else None, summary=summary, scene=scene),
        [entry for entry in facts if entry.turn != page.number],
        pages[0].number,
        unread=bool(texts(onward, "heading")),
        needs_scene=ideas or scene or not onward,
    )
