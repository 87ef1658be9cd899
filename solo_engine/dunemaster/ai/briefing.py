"""What a request says, in the order that keeps a server's prefix cache, and within its budget."""

from collections.abc import Iterator, Sequence
from functools import cache

from solo_engine import games
from solo_engine.core.values import Value
from solo_engine.dunemaster.ai import replies
from solo_engine.dunemaster.ai.templates import Templates
from solo_engine.dunemaster.protocol import Brief
from solo_engine.dunemaster.tokens import CHAT_OVERHEAD, REPLY_TOKENS, clip, tokens
from solo_engine.dunemaster.wishes import wishes
from solo_engine.story.choices import choices
from solo_engine.story.facts import Fact
from solo_engine.story.game import Game
from solo_engine.story.ruleset import Choice
from solo_engine.view.bets import POWER_USES, row_for
from solo_engine.view.lines import Line, texts
from solo_engine.view.page import Page
from solo_engine.view.scene import clocks, scene_lines, task

BLOCK = 4
"""Past turns leave the prompt this many at a time, so that most requests only append."""
PAGE_TOKENS = 260
_MARKS = {"attempt": "> ", "input": "> ", "heading": "## ", "title": "## ", "secret": "Revealed: ", "story": "Author: "}


class Task(Value):
    """Turns from `before` on are the task's own business. `unread` is a scene that the player has yet to see."""

    text: str
    shape: type[replies.Reply]
    facts: Sequence[Fact]
    before: int
    ruling: bool = False
    unread: bool = False
    needs_scene: bool = True


def marked(lines: Sequence[Line], *unwanted: str) -> str:
    skipped = ("why", "tip", "hint", "breath", "question", *unwanted)
    return "\n".join(_MARKS.get(line.kind, "") + str(line) for line in lines if line.kind not in skipped)


def _past(page: Page) -> str:
    lines = page.as_read
    verdicts = [line for line in lines if line.kind in ("attempt", "success", "failure", "good", "bad")]
    kept = [line for line in lines if line not in verdicts[3:]]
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
    lines += [clip(game.adventure.notes or game.scenario.notes, 170)]
    lines += [clip(voice.introduce(each, state), 300 // max(4, len(state.party))) for each in state.party]
    lines += [templates.fill("drafts")] if campaign else []
    return "\n".join(filter(None, [*lines, *wishes(brief.style)]))


def _scene(game: Game, *, text_shown: bool) -> Iterator[str]:
    scene = game.scene
    yield f"Scene: {game.scene_title}"
    if not text_shown:
        yield clip(" ".join(texts(scene_lines(game), "scene")), 170)
    if scene.notes:
        yield clip(f"Notes: {scene.notes}", 130)
    if scene.secret:
        yield clip(f"Revealed: {scene.secret}", 70) if game.state.site.revealed else "Something is hidden here."
    if scene.obstacle and (goal := task(game)):
        yield f"Obstacle: {goal}. It is {scene.obstacle.difficulty}."


def _fight(game: Game) -> Iterator[str]:
    if fights := games.voice(game.rules.id).fights:
        tracker = fights.tracker(game.state)
        yield f"A fight: {tracker.title}. {tracker.actor} acts next."
        for name, _, figures in tracker.ranks:
            yield f"{name}: {', '.join(f'{each.name} {each.health}' for each in figures)}" if figures else ""
        yield from texts(tracker.footer, "warning")


def _now(game: Game, job: Task, *, scene_shown: bool) -> Iterator[str]:
    state = game.state
    if state.ending or not job.needs_scene:
        yield "The adventure has ended." if state.ending else "The scene is ending."
        return
    if job.unread:
        yield "The player has not read this next scene yet, so none of it belongs in the prose."
    yield from _scene(game, text_shown=scene_shown)
    if not job.unread:
        debts = [f"Debts {state.debts}"] if state.debts else []
        yield ", ".join([*(f"{name} {meter}" for name, meter in clocks(game).items()), *debts])
    yield "; ".join(f"{each.who or 'Everyone'}: {each.name}" for each in state.circumstances)
    yield "; ".join(f"{m.name} carries {', '.join(item.name for item in m.items)}" for m in state.party if m.items)
    if state.fight and not job.unread:
        yield from _fight(game)
    if job.ruling or not state.fight:
        yield "Choices:"
        for number, choice in enumerate(choices(game), 1):
            yield f"{number} {row_for(game, games.voice(game.rules.id), number, choice).name}{_means(choice)}"


def _means(choice: Choice) -> str:
    if choice.bet and choice.bet.tn and choice.bet.traits:
        return f" ({' + '.join(choice.bet.traits)})"
    if choice.verb == "power":
        return f" ({choice.words[0]})"
    return " (a power)" if choice.verb in POWER_USES else ""


def recalled(brief: Brief, move: str, told: Sequence[Line] = ()) -> list[Fact]:
    scene = " ".join(texts([*told, *scene_lines(brief.game)], "story", "heading", "scene"))
    return brief.memory.bearing_on(move, scene)


def _story(brief: Brief, before: int, allowance: int) -> list[str]:
    """Summaries, then past turns. It depends on the past alone, so both calls of a turn share it."""
    past, start, wanted = {}, 0, max(4, allowance // 250)
    for page in brief.memory.pages_back(before - 1, allowance // 20):
        past[page.number] = text = _past(page)
        allowance -= tokens(text)
        start = page.number + (allowance < 0)
        if allowance < 0:
            break
    start += -start % BLOCK
    summaries = brief.memory.summaries(wanted, before=start)
    recent = [past[number] for number in sorted(past) if number >= min(start, before - 1)]
    return [*(clip(entry.text, 50) for entry in summaries), *filter(None, recent)]


def _remembered(facts: Sequence[Fact], allowance: int) -> str:
    lines = []
    for entry in facts:
        line = clip(f"{'PLAYER: ' if entry.by_player else ''}{entry.subject}: {entry.text}", 90)
        if (allowance := allowance - tokens(line)) >= 0:
            lines.append(line)
    return "\n".join(lines) or "Nothing yet."


def request(templates: Templates, brief: Brief, context: int, job: Task) -> str:
    """The user message for a task. When room is short, the oldest of the story goes first."""
    budget, game = context - REPLY_TOKENS - CHAT_OVERHEAD, _game(templates, brief)
    room = budget - tokens(templates.fill("system")) - tokens(game) - 30
    story = _story(brief, job.before, int(room * 0.5))
    room -= tokens(job.text)
    facts = _remembered(job.facts, min(budget // 8, room // 4))
    room -= tokens(facts)
    opening = " ".join(texts(scene_lines(brief.game), "scene")[:1])

    @cache
    def now(*, scene_shown: bool) -> str:
        return clip("\n".join(filter(None, _now(brief.game, job, scene_shown=scene_shown))), max(0, room))

    while True:
        state = now(scene_shown=bool(opening) and any(opening in text for text in story))
        if not story or sum(map(tokens, story)) + tokens(state) <= room:
            return templates.fill("request", game=game, story="\n".join(story), now=state, facts=facts, task=job.text)
        story.pop(0)
