"""What a request says, in the order that keeps a server's prefix cache, and within its budget."""

from collections.abc import Sequence

from solo_engine import games
from solo_engine.core.values import Value
from solo_engine.dunemaster.ai import replies
from solo_engine.dunemaster.ai.lore import lore_for
from solo_engine.dunemaster.ai.situation import Need, fitted, situation
from solo_engine.dunemaster.ai.templates import Templates
from solo_engine.dunemaster.protocol import Brief
from solo_engine.dunemaster.tokens import CHAT_OVERHEAD, REPLY_TOKENS, clip, tokens
from solo_engine.dunemaster.wishes import wishes
from solo_engine.story.facts import Fact
from solo_engine.view.lines import Line, texts
from solo_engine.view.page import Page
from solo_engine.view.scene import scene_lines

BLOCK = 4
"""Past turns leave the prompt at least this many at a time, so that most requests only append."""
PAGE_TOKENS = 260
LEAST_FOR_NOW, MOST_FOR_NOW, MOST_FOR_FACTS, ROOM_PAST_THE_STORY = 450, 1100, 375, 2100
_MARKS = {"attempt": "> ", "input": "> ", "heading": "## ", "title": "## ", "secret": "Revealed: ", "story": "Author: "}


class Task(Value):
    """Turns from `before` on are the task's own business. `unread` is a scene that the player has yet to see."""

    text: str
    schema: replies.Schema
    facts: Sequence[Fact]
    before: int
    move: str = ""
    keeps_secret: bool = False
    ruling: bool = False
    unread: bool = False
    needs_scene: bool = True


def marked(lines: Sequence[Line], *unwanted: str) -> str:
    skipped = ("why", "tip", "hint", "breath", "question", *unwanted)
    return "\n".join(_MARKS.get(line.kind, "") + str(line) for line in lines if line.kind not in skipped)


def _past(page: Page) -> str:
    lines = page.as_read
    verdicts = [line for line in lines if line.kind in ("attempt", "success", "failure", "good", "bad")]
    kept = [line for line in lines if line not in verdicts[3:] and not line.stock]
    return clip(marked(kept, "roll", "warning", *(["note"] if page.prose else [])), PAGE_TOKENS)


def _game(templates: Templates, brief: Brief) -> str:
    game, state, rules = brief.game, brief.game.state, brief.game.rules
    voice, campaign = games.voice(rules.id), state.campaign
    lines = [f"{rules.title}: {game.scenario.title}. Goal: {clip(game.goal, 90)}"]
    lines += [f"{slot}: {', '.join(traits)}" for slot, traits in rules.trait_slots.items()]
    lines += [f"difficulty: {', '.join(rules.difficulties)}"]
    if campaign and campaign.premise:
        weight = "began it all; keep its genre and people" if state.adventure else "outranks any draft"
        lines += [f"The player's premise, which {weight}: {clip(campaign.premise, 120)}"]
    if campaign and campaign.rival:
        lines += [f"The rival, behind whoever opposes the hero: {campaign.rival}. {clip(campaign.rival_text, 60)}"]
    lines += [clip(game.scenario.stock.tone, 70)] if campaign else []
    lines += [clip(game.adventure.notes or game.scenario.notes, 170)]
    lines += [clip(voice.introduce(each, state), 300 // max(4, len(state.party))) for each in state.party]
    lines += [templates.fill("drafts")] if campaign else []
    return "\n".join(filter(None, [*lines, *wishes(brief.style)]))


def recalled(brief: Brief, move: str, told: Sequence[Line] = ()) -> list[Fact]:
    scene = " ".join(texts([*told, *scene_lines(brief.game)], "story", "heading", "scene"))
    return brief.memory.bearing_on(move, scene)


def _story(brief: Brief, before: int, allowance: int) -> list[str]:
    """Summaries, then past turns. It depends on the past alone, so both calls of a turn share it."""
    past, start, wanted, block = {}, 0, max(3, allowance // 250), max(BLOCK, allowance // 400)
    for page in brief.memory.pages_back(before - 1, allowance // 20):
        past[page.number] = text = _past(page)
        allowance -= tokens(text)
        start = page.number + (allowance < 0)
        if allowance < 0:
            break
    start += -start % block
    summaries = brief.memory.summaries(wanted, before=start)
    recent = [past[number] for number in sorted(past) if number >= min(start, before - 1)]
    return [*(clip(entry.text, 50) for entry in summaries), *filter(None, recent)]


def _remembered(facts: Sequence[Fact], allowance: int) -> str:
    lines = []
    for fact in facts:
        line = clip(
            f"PLAYER: {fact.subject}: {fact.text}" if fact.by_player else f"({fact.id}) {fact.subject}: {fact.text}", 90
        )
        if (allowance := allowance - tokens(line)) >= 0:
            lines.append(line)
    return "\n".join(lines) or "Nothing yet."


def _now(brief: Brief, job: Task, room: int, story: Sequence[str]) -> str:
    game = brief.game
    if game.state.ending or not job.needs_scene:
        return "The adventure has ended." if game.state.ending else "The scene is ending."
    opening = " ".join(texts(scene_lines(game), "scene")[:1])
    shown = bool(opening) and any(opening in text for text in story)
    known = game.state.site.revealed and not job.keeps_secret
    items = situation(game, job.move, ruling=job.ruling, text_shown=shown, secret_known=known)
    unread = "The player has not read this next scene yet, so none of it belongs in the prose."
    return fitted([(Need.ALWAYS, unread), *items] if job.unread else items, room)


def request(templates: Templates, brief: Brief, context: int, job: Task) -> str:
    """The user message for a task. The story has a fixed share of the room, and gives it up only to a long task."""
    budget, game = context - REPLY_TOKENS - CHAT_OVERHEAD, _game(templates, brief)
    room = budget - tokens(templates.fill("system")) - tokens(game) - 30
    story = _story(brief, job.before, max(room * 3 // 10, room - ROOM_PAST_THE_STORY))
    room -= tokens(job.text)
    facts = _remembered(job.facts, min(MOST_FOR_FACTS, room // 5))
    facts = "\n".join(filter(None, [facts, lore_for(templates, brief, job.move, room // 5)]))
    room -= tokens(facts)
    while story and room - sum(map(tokens, story)) < LEAST_FOR_NOW:
        story.pop(0)
    now = _now(brief, job, min(MOST_FOR_NOW, room - sum(map(tokens, story))), story)
    return templates.fill("request", game=game, story="\n".join(story), now=now, facts=facts, task=job.text)
