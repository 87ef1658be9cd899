"""What can be done now. The menu, completion, bots and tests all read this."""

from collections.abc import Iterator, Sequence

from solo_engine.core.values import replace
from solo_engine.story import director
from solo_engine.story.bets import approach_for, best_bet, failure_of, roll_of, rollers
from solo_engine.story.changes import Go
from solo_engine.story.commands import Answer, Attempt, Do, Proceed
from solo_engine.story.entities import Person
from solo_engine.story.game import Game
from solo_engine.story.presence import is_named_in
from solo_engine.story.routes import ways_on
from solo_engine.story.ruleset import Choice
from solo_engine.story.scenario import PROGRESS, Approach, Group, Outcome

LONG_SHOT = 0.2


def choices(game: Game) -> tuple[Choice, ...]:
    state = game.state
    if state.pending:
        return tuple(Choice(command=Answer(option), label=option) for option in state.pending.question.options)
    if state.over:
        return ()
    if state.ending or state.adventure < 0:
        return tuple(
            director.between_adventures(game, Choice(command=Proceed("begin"), label="Begin the next adventure"))
        )
    if state.fight:
        return tuple(game.rules.require_fights().choices(game))
    return tuple(director.in_a_scene(game, list(_in_scene(game))))


def _in_scene(game: Game) -> Iterator[Choice]:
    if game.state.front:
        yield from _walks(game)
        asides = _open_ways(game, "asides")
        yield from (each for each in asides if not any(outcome.leads_on for outcome in (*each.costs, *each.risks)))
        return
    approaches = [] if game.state.site.cleared else _open_ways(game, "approaches")
    yield from approaches
    if game.obstacle_stands and all(choice.bet and choice.bet.chance < LONG_SHOT for choice in approaches):
        yield taken_by(game, Attempt("last_resort"))
    elif not approaches and game.scene.then:
        yield Choice(command=Proceed("onward"), label="Go on", words=("continue", "onward", "leave", "next"))
    if game.rules.powers:
        yield from game.rules.powers.choices(game)
    yield from _open_ways(game, "asides")
    yield from _open_ways(game, "exits")
    yield from _walks(game)


def _walks(game: Game) -> Iterator[Choice]:
    for place in ways_on(game):
        yield Choice(command=Do((Go(place.id),), f"Go to {place.name}"), label=f"Go to {place.name}", words=place.aka)


def _needs_someone_absent(game: Game, approach: Approach) -> bool:
    """The dead say nothing, so a way that is written round one of them is no longer offered."""
    people = (game.world.get(Person, each) for each in (*game.scene.people, game.cast_id))
    absent = [person for person in people if person and not person.around]
    words = (
        " ".join([approach.label, *(each.text for each in (*approach.success, *approach.failure))]) if absent else ""
    )
    return any(is_named_in(person, words) for person in absent)


def _open_ways(game: Game, group: Group) -> list[Choice]:
    state = game.state
    no_secret = state.site.revealed or (game.region and state.site.cleared)  # a setting's secret is only a way past
    return [
        _choice(game, Attempt(*way), approach, actors)
        for way, approach in game.scene.listed()
        if way.group == group and way not in state.site.spent and game.lists(approach)
        if not (group == "asides" and no_secret and _only_reveals(approach))
        if not (approach.roll or group == "asides") or not _needs_someone_absent(game, approach)
        if (actors := rollers(game, approach.by))
    ]


def _only_reveals(approach: Approach) -> bool:
    effects = {replace(outcome, text="") for outcome in approach.success} - {Outcome()}
    return effects == {Outcome(reveal=True)}


def taken_by(game: Game, attempt: Attempt) -> Choice:
    """The choice as it stands for the actor that the attempt names."""
    return _choice(game, attempt, approach_for(game, attempt), [attempt.actor])


def _note(game: Game, group: Group) -> str:
    if group == "asides":
        return "aside"
    return "no Progress" if group != "approaches" and game.obstacle_stands and PROGRESS in game.clocks else ""


def _choice(game: Game, attempt: Attempt, approach: Approach, actors: Sequence[int]) -> Choice:
    actor, bet = actors[0] if approach.by else 0, None
    if approach.roll:
        actor, bet = best_bet(game, roll_of(game, attempt.group, approach), approach, actors)
    return Choice(
        command=Attempt(attempt.group, attempt.number, actor),
        label=approach.label,
        note=_note(game, attempt.group),
        who=game.members[actor].name if bet and len(game.members) > 1 else "",
        words=approach.words,
        bet=bet,
        costs=game.applicable(approach.success),
        risks=game.applicable(failure_of(game, approach)) if bet else (),
        near_misses=game.applicable(approach.near_miss),
        twists=game.applicable(approach.partial),
        disasters=game.applicable(approach.critical_failure),
        risk=approach.risk,
    )
