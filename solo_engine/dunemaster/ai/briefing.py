"""What a request says, in the order that keeps a server's prefix cache, and within its budget."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from solo_engine.dunemaster.ai import replies
from solo_engine.dunemaster.ai.templates import Templates
from solo_engine.dunemaster.ai.tokens import CHAT_OVERHEAD, REPLY_TOKENS, clip, tokens
from solo_engine.dunemaster.protocol import Brief
from solo_engine.report.bets import KNACKS, row_for
from solo_engine.report.lines import Line, as_read, spelled, texts
from solo_engine.report.standing import clock_status, scene_lines, task
from solo_engine.report.voice import voice_of
from solo_engine.storage.ledger import SUMMARY, Entry
from solo_engine.storage.recall import bearing_on
from solo_engine.storage.saves import Page
from solo_engine.story.choices import choices
from solo_engine.story.ruleset import Choice
from solo_engine.values import Value

BLOCK = 4
"""Past turns leave the prompt this many at a time, so that most requests only append."""
PAGE_TOKENS = 260
_MARKS = {"attempt": "> ", "input": "> ", "heading": "## ", "title": "## ", "secret": "Revealed: ", "story": "Author: "}


class Task(Value):
    """Turns from `before` on are the task's own business. `unread` is a scene that the player has yet to see."""

    text: str
    shape: type[replies.Reply]
    facts: Sequence[Entry]
    before: int
    ruling: bool = False
    unread: bool = False
    needs_scene: bool = True


def marked(lines: Sequence[Line], *unwanted: str) -> str:
    skipped = ("why", "tip", "hint", "breath", "question", *unwanted)
    return "\n".join(_MARKS.get(line.kind, "") + spelled(line.text) for line in lines if line.kind not in skipped)


def _past(page: Page) -> str:
    lines = as_read(page.lines, page.prose)
    verdicts = [line for line in lines if line.kind in ("attempt", "good", "bad")]
    kept = [line for line in lines if line not in verdicts[3:]]
    return clip(marked(kept, "roll", "warning", *["note"] * bool(page.prose)), PAGE_TOKENS)


def wishes(style: Mapping[str, str]) -> list[str]:
    asks = {"tone": "Tone", "language": "Write all text in", "avoid": "Never mention or depict"}
    return [f"{words}: {clip(style[key], 100)}" for key, words in asks.items() if style.get(key)]


def _game(templates: Templates, brief: Brief) -> str:
    world, state, rules = brief.world, brief.state, brief.world.rules
    adventure, voice = world.adventure(state), voice_of(rules.id)
    lines = [f"{rules.title}: {world.scenario.title}. Goal: {clip(world.goal(state), 90)}"]
    lines += [f"{slot}: {', '.join(traits)}" for slot, traits in rules.trait_slots.items()]
    lines += [f"difficulty: {', '.join(rules.difficulties)}"]
    if premise := state.words.get("premise"):
        weight = "began it all; keep its genre and people" if state.adventure else "outranks any draft"
        lines += [f"The player's premise, which {weight}: {clip(premise, 120)}"]
    if rival := state.words.get("rival"):
        lines += [f"The rival, behind whoever opposes the hero: {rival}. {clip(state.words['rival_text'], 60)}"]
    lines += [clip(adventure.notes or world.scenario.notes, 170)]
    lines += [
        clip(voice.introduce(each, first=not n), 300 // max(4, len(state.party))) for n, each in enumerate(state.party)
    ]
    lines += [templates.fill("drafts")] if world.scenario.tables else []
    return "\n".join(filter(None, [*lines, *wishes(brief.style)]))


def _now(brief: Brief, job: Task, *, scene_shown: bool) -> Iterator[str]:
    world, state = brief.world, brief.state
    if state.ending or not job.needs_scene:
        yield "The adventure has ended." if state.ending else "The scene is ending."
        return
    scene = world.scene(state)
    yield "The player has not read this next scene yet, so none of it belongs in the prose." * job.unread
    yield f"Scene: {world.scene_title(state)}"
    if not scene_shown:
        yield clip(" ".join(texts(scene_lines(world, state), "scene")), 170)
    yield clip(f"Notes: {scene.notes}", 130) if scene.notes else ""
    yield (
        clip(f"Revealed: {scene.secret}", 70)
        if state.site.revealed
        else "Something is hidden here." * bool(scene.secret)
    )
    if scene.obstacle and (goal := task(world, state)):
        yield f"Obstacle: {goal}. It is {scene.obstacle.difficulty}."
    yield spelled(", ".join(clock_status(world, state))) * (not job.unread)
    yield "; ".join(f"{each.who or 'Everyone'}: {each.name}" for each in state.circumstances)
    yield "; ".join(f"{m.name} carries {', '.join(item.name for item in m.items)}" for m in state.party if m.items)
    if state.fight and not job.unread:
        tracker = voice_of(world.rules.id).tracker(state)
        yield f"A fight: {tracker.title}. {tracker.actor} acts next."
        for name, figures in tracker.ranks:
            yield f"{name}: {', '.join(f'{each.name} {spelled(each.health)}' for each in figures)}" if figures else ""
        yield from texts(tracker.footer, "warning")
    if job.ruling or not state.fight:
        yield "Choices:"
        for number, choice in enumerate(choices(world, state), 1):
            yield f"{number} {row_for(world, state, number, choice).name}{_means(choice)}"


def _means(choice: Choice) -> str:
    if choice.bet and choice.bet.tn and choice.bet.traits:
        return f" ({' + '.join(choice.bet.traits)})"
    if choice.verb == "power":
        return f" ({choice.words[0]})"
    return " (a power)" * (choice.verb in KNACKS)


def recalled(brief: Brief, move: str, told: Sequence[Line] = ()) -> list[Entry]:
    scene = " ".join(texts([*told, *scene_lines(brief.world, brief.state)], "story", "heading", "scene"))
    return bearing_on(brief.save.ledger, move, scene)


def _story(brief: Brief, before: int, allowance: int) -> list[str]:
    """Summaries, then past turns. It depends on the past alone, so both calls of a turn share it."""
    past, start, wanted = {}, 0, max(4, allowance // 250)
    for page in brief.save.pages_back(before - 1, allowance // 20):
        past[page.number] = text = _past(page)
        allowance -= tokens(text)
        start = page.number + (allowance < 0)
        if allowance < 0:
            break
    start += -start % BLOCK
    summaries = brief.save.ledger.newest(SUMMARY, wanted, before=start)
    recent = [past[number] for number in sorted(past) if number >= min(start, before - 1)]
    return [*(clip(entry.text, 50) for entry in summaries), *filter(None, recent)]


def _remembered(facts: Sequence[Entry], allowance: int) -> str:
    lines = []
    for entry in facts:
        line = clip(f"{'PLAYER: ' * bool(entry.by_player)}{entry.subject}: {entry.text}", 90)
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
    opening = " ".join(texts(scene_lines(brief.world, brief.state), "scene")[:1])

    @cache
    def now(*, scene_shown: bool) -> str:
        return clip("\n".join(filter(None, _now(brief, job, scene_shown=scene_shown))), max(0, room))

    while True:
        state = now(scene_shown=bool(opening) and any(opening in text for text in story))
        if not story or sum(map(tokens, story)) + tokens(state) <= room:
            return templates.fill("request", game=game, story="\n".join(story), now=state, facts=facts, task=job.text)
        story.pop(0)
