"""Events, as lines."""

from collections.abc import Iterator, Sequence

from solo_engine.report.lines import Highlight, Kind, Line, meter, sentence, signed
from solo_engine.report.voice import voice_of
from solo_engine.story.events import Asked, Attempted, Began, Changed, ClockMoved, Consulted, Ended, Entered, Told
from solo_engine.story.state import State
from solo_engine.story.world import World
from solo_engine.table import Event, Question

CHANGES: dict[str, tuple[Kind, str]] = {
    "secret": ("secret", "{text}"),
    "tip": ("tip", "{text}"),
    "spark": ("scene", "A spark: {text}."),
    "gained": ("note", "Gained by {who}: {text}"),
    "lost": ("note", "Lost by {who}: {text}."),
    "bonus": ("note", "An edge on the next roll: {text}."),
    "penalty": ("note", "Rolls here are harder now: {text}."),
    "condition": ("note", "{who}: {text}, and hindered until their next success."),
    "debt": ("note", "You owe a debt: the next rise in Doom is one greater."),
    "debt_called": ("note", "A debt is called in."),
    "debt_cleared": ("note", "No loose ends: a debt is cleared."),
    "route_closed": ("note", "A way closes: {text}."),
    "spared": ("note", "So close that Doom holds. That way is spent, though."),
    "halfway": ("note", "That is half of it. A party this size needs one more success here."),
    "cited": ("note", "One step easier, this once, thanks to: {text}."),
    "outright": ("note", "No roll needed, this once, thanks to: {text}."),
    "eased": ("note", "Too great to bypass, but every way past is now two steps easier."),
    "encore": ("note", "A second action, at once: the next roll advances no clock."),
    "token": ("note", "{who} earns a bonus token."),
    "reroll": ("note", "{who} earns a re-roll: {text}."),
    "hurt": ("note", "{who} loses a Hit, until the end of the next fight."),
    "healed": ("note", "Everyone recovers their Hits."),
    "harmed": ("note", "1 harm to {who}."),
    "patched": ("note", "Everyone recovers 1 harm."),
    "split": ("note", "Only part of {who} gets through. Its tasks are harder until it next succeeds."),
    "regrouped": ("note", "{who}: together again."),
    "unit_lost": ("bad", "Lost for good: {who}."),
    "feared": ("note", "Word of it runs ahead: the next enemy loses its first beat."),
    "forewarned": ("note", "You have been seen: the next enemy takes the first beat."),
    "fight": ("warning", "To win: {text}"),
    "ambushed_party": ("warning", "You are ambushed: −1 on every roll of round one."),
    "ambushed_foes": ("note", "They are ambushed: −1 on every roll of round one."),
    "surprised_party": ("warning", "You are surprised: the enemy takes the first beat."),
    "surprised_foes": ("note", "They are surprised, and lose their first beat."),
    "fight_won": ("good", "THE FIGHT IS WON"),
    "fight_lost": ("bad", "THE FIGHT IS LOST"),
    "fight_fled": ("bad", "YOU GET AWAY"),
    "fight_way_out": ("bad", "YOU TAKE THE WAY OUT"),
    "guard_all_on": ("note", "Tokens will be offered on every defence that one could save."),
    "guard_all_off": ("note", "On defence, tokens will be offered only for a last Hit."),
    "own_dice_on": ("note", "Roll your own dice: the game will ask for each face."),
    "own_dice_off": ("note", "The game rolls the dice."),
}

QUESTIONS = {
    "token": "Spend one of {who}'s tokens for +1? That would be enough.",
    "reroll": "Re-roll at −1 ({about})? The new roll stands.",
    "hex": "Use {about} to make them re-roll at −1?",
    "proficiency": "Which of {who}'s Proficiencies rises to +2?",
    "talent": "Which of {who}'s Talents rises to +2?",
    "die": "Roll a {about}. What does it show?",
}


def asking(question: Question) -> Line:
    return Line("question", QUESTIONS[question.topic].format(who=question.who, about=question.about))


def tell(world: World, before: State, after: State, events: Sequence[Event]) -> list[Line]:
    lines: list[Line] = []
    in_scene = False
    for event in events:
        # An open adventure's intro comes from tables, so a narrator may retell it.
        in_scene |= isinstance(event, Entered | Ended) or (isinstance(event, Began) and not world.scenario.tables)
        for line in _tell(world, before if before.fight else after, event):
            if lines and lines[-1].kind == "heading" and line.kind in ("heading", "ending"):
                lines.pop()  # a scene that only redirects
            lines.append(Line("scene", line.text) if in_scene and line.kind == "story" else line)
    # The tracker that follows says which round it is.
    return lines[:-1] if lines and lines[-1].kind == "hint" else lines


def _tell(world: World, state: State, event: Event) -> Iterator[Line]:
    match event:
        case Began():
            yield Line("title", event.title)
            if event.goal:
                yield Line("note", f"Your goal: {event.goal}")
        case Entered():
            yield Line("heading", event.title)
        case Told():
            yield Line("story", event.text)
        case Attempted():
            who = f"{event.who}: " if event.who and len(state.party) > 1 else ""
            yield Line("attempt", who + sentence(event.what) + " (overruled)" * event.overruled)
        case Asked():
            begun = _tell(world, state, event.during) if event.during else ()
            yield from (Line("hint", line.text) for line in begun if line.kind == "attempt")
            shown = _tell(world, state, event.showing) if event.showing else ()
            yield from (line for line in shown if line.kind in ("roll", "breath", "why"))
            yield asking(event.question)
        case ClockMoved():
            yield Line("note", f"{event.name} {signed(event.by)}: {meter(event.value, event.size)}")
        case Changed():
            kind, words = CHANGES[event.what]
            yield Line(kind, words.format(who=event.who, text=event.text).strip())
        case Consulted():
            yield Line("attempt", sentence(event.question))
            yield Line("roll", f"Oracle, {event.likelihood}: d10 {event.faces[0]}, d10 {event.faces[1]}")
            yield Line("good" if event.answer.startswith("yes") else "bad", event.answer.upper())
            if event.surprise:
                yield Line("warning", f"A surprise: {event.surprise}")
        case Ended():
            yield Line("ending", f"{'Victory' if event.won else 'Defeat'}: {event.title}")
        case _:
            yield from voice_of(world.rules.id).tell(event, state)


def highlight(world: World, events: Sequence[Event]) -> Highlight | None:
    if any(isinstance(event, Changed) and event.what == "fight_lost" for event in events):
        return None
    at_obstacle = any(isinstance(event, Attempted) and event.at_obstacle for event in events)
    return voice_of(world.rules.id).highlight(events, at_obstacle=at_obstacle)
