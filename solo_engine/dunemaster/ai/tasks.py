"""The last part of each request: what the model is to do, and the shape of its reply."""

from collections.abc import Mapping, Sequence

from solo_engine.core.style import LENGTHS
from solo_engine.core.values import replace
from solo_engine.dunemaster.ai import replies
from solo_engine.dunemaster.ai.briefing import Task, marked, recalled
from solo_engine.dunemaster.ai.templates import Templates
from solo_engine.dunemaster.protocol import Brief
from solo_engine.dunemaster.tokens import clip
from solo_engine.story import director
from solo_engine.story.facts import SECRET
from solo_engine.story.game import Game
from solo_engine.story.stunts import stunt_options
from solo_engine.story.vet_checks import citable
from solo_engine.view.lines import Line, texts
from solo_engine.view.page import Page

USUAL_WORDS, BRIEF_WORDS = 80, 55
MOST_LINES = 24


def _words(style: Mapping[str, str], usual: int) -> int:
    return round(usual * LENGTHS[style.get("length", "normal")])


def _in_a_fight(templates: Templates, brief: Brief) -> str:
    if brief.game.state.pending:
        return ""
    options = stunt_options(brief.game)
    effects = (f"{effect} ({', '.join(names[:4])})" if names else effect for effect, names in options.effects.items())
    usable = ", ".join(each.name for each in options.usable[:12])
    return templates.fill("rule_fight", effects=clip("; ".join(effects), 130), usable=clip(usable, 70) or "nothing")


def ruling(templates: Templates, brief: Brief, move: str, refusal: str) -> Task:
    game, fill, facts = brief.game, templates.fill, recalled(brief, move)
    names = citable(game, [fact.subject for fact in facts[:6] if fact.kind != SECRET])
    foe = f' Give a foe\'s "rank": {", ".join(game.rules.foe_ranks)}.' if game.rules.foe_ranks else ""
    magic = ' Set "magic" for a spell.' if game.rules.has_magic else ""
    magic += ' Set "daring" for rare flair.' if game.rules.rewards_daring else ""
    check = fill("rule_check", citable=clip(", ".join(names), 80) or "nothing", foe=foe, magic=magic)
    otherwise = _in_a_fight(templates, brief) if game.state.fight else check
    text = fill("rule", move=clip(move, 400), words=_words(brief.style, BRIEF_WORDS), check=otherwise)
    text += "\n" + fill("repair", refusal=clip(refusal, 90)) if refusal else ""
    schema = replies.ruling(game.rules, in_a_fight=bool(game.state.fight))
    return Task(text, schema, facts, brief.turn + 1, move, ruling=True)


def _gist(line: Line) -> Line:
    if line.kind == "scene":
        return Line("scene", f"Already told: {line.text}")
    return line if line.gist is None else Line(line.kind, line.gist)


def _happened(lines: Sequence[Line]) -> str:
    """Dice and tokens add nothing to the result. A long exchange keeps what came of it, and loses the blows."""
    kept = [_gist(line) for line in lines if line.gist != ""]
    if len(marked(kept).splitlines()) > MOST_LINES:
        kept[4:] = [line for line in kept[4:] if line.kind not in ("roll", "attempt", "success", "failure")]
    rows = marked(kept).splitlines()
    return clip("\n".join(rows if len(rows) <= MOST_LINES else [*rows[:4], "…", *rows[4 - MOST_LINES :]]), 450)


def telling(templates: Templates, style: Mapping[str, str], pages: Sequence[Page], last_critical: str = "") -> str:
    lines, page = [line for each in pages for line in each.move], pages[-1]
    happened, blows = _happened(lines), len(texts(lines, "roll", "attempt")) > 3
    if highlight := page.highlight:
        values = {"title": highlight.title, "meaning": highlight.meaning, "words": _words(style, highlight.words)}
        text = templates.fill("critical", happened=happened, **values)
        text += "\n" + templates.fill("last_critical", last=clip(last_critical, 110)) if last_critical else ""
    else:
        usual = USUAL_WORDS if texts(lines, "roll") and not blows else BRIEF_WORDS
        text = templates.fill("narrate", happened=happened, words=_words(style, usual))
    notes = {
        "author": texts((line for line in lines if not line.stock), "story"),
        "revealed": texts(lines, "secret"),
        "blows": blows,
        "oracle": page.oracle,
    }
    return " ".join([text, *(templates.fill(name) for name, wanted in notes.items() if wanted)])


def _purpose(game: Game) -> str:
    if game.region and game.state.scene == game.region.lair.scene:
        return " It is the climax: clearing it wins the goal, so put the goal in sight."
    question = director.question_here(game)
    return f" The hero has come to learn {clip(question, 30)}: show why here, but not the answer." if question else ""


def _scene(templates: Templates, brief: Brief) -> str:
    game = brief.game
    labels = [each.label for each in (*game.scene.approaches, *game.scene.asides) if not each.is_occasional]
    return templates.fill(
        "scene",
        pace=_purpose(game),
        known=clip(", ".join(brief.memory.names(6)), 40) or "none yet",
        approaches=clip("; ".join(labels), 70) or "none",
    )


def _leaving(templates: Templates, brief: Brief, page: Page) -> list[str]:
    earlier = (each.headings for each in brief.memory.pages_back(page.number - 1, 60))
    place = next(filter(None, earlier), ["the same place"])[-1]
    ahead = " ".join(page.headings or texts(page.arrival, "ending", "scene")[:2])
    return [templates.fill("next", place=clip(place, 30), next=clip(ahead, 110)), templates.fill("summary")]


def _withheld(page: Page) -> Page:
    result = (Line("secret", "(what was hidden)") if line.kind == "secret" else line for line in page.result)
    return replace(page, result=tuple(line for line in result if not (page.secrets and line.kind == "change")))


def narration(templates: Templates, brief: Brief, pages: Sequence[Page], note: str) -> Task:
    pages = [_withheld(page) for page in pages] if brief.unseen else pages
    game, page, fill = brief.game, pages[-1], templates.fill
    lines, current = [line for each in pages for line in each.move], page.number == brief.turn
    scene = current and page.framed and bool(page.headings) and not page.prose
    summary = bool(page.arrival) and not texts(lines, "title")
    ideas = current and (game.obstacle_stands or game.secret_hidden) and game.state.in_scene

    criticals = brief.memory.pages_back(page.number - 1, 1, highlights=True) if page.highlight else ()
    parts = [telling(templates, brief.style, pages, "".join(each.prose for each in criticals))]
    parts += _leaving(templates, brief, page) if summary else []
    parts += [_scene(templates, brief)] if scene else []
    parts.append(fill("facts") if summary or scene else fill("here") + " " + fill("facts"))
    parts += [fill("ideas")] if ideas else []
    if page.prose:
        parts.append(fill("retell", note=clip(note, 80) or "none", old=clip(page.prose, 100)))
    move = " ".join(texts(lines, "attempt", "input"))
    facts = recalled(brief, move, lines)
    return Task(
        "\n".join(parts),
        replies.narration(game.rules if ideas else None, summary=summary, scene=scene),
        [fact for fact in facts if fact.turn != page.number],
        pages[0].number,
        move,
        keeps_secret=brief.unseen and bool(page.secrets),
        unread=bool(page.headings),
        needs_scene=ideas or scene or not page.arrival,
    )
