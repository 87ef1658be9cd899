"""Trying something in a scene, and what follows from the dice."""

from collections.abc import Sequence

from solo_engine.core.values import replace
from solo_engine.story import director
from solo_engine.story.bets import approach_for, as_it_stands, edges, failure_of, require_turn, roll_of
from solo_engine.story.commands import THE_SECRET, Aim, Attempt, Improvise, Roll, Stake
from solo_engine.story.cues import check_cues, critical_cue, dealt_with
from solo_engine.story.effects import apply, make_changes, move_on, overcome, pay, reveal, without_ticks
from solo_engine.story.events import Attempted, Cue
from solo_engine.story.marks import remember_critical
from solo_engine.story.methods import aim_of, method_of, same_ways
from solo_engine.story.ruleset import Degree, Verdict
from solo_engine.story.scenario import Approach, Outcome, Scene
from solo_engine.story.state import Stream
from solo_engine.story.turn import Turn
from solo_engine.story.waivers import waive_cost

# The dice go by what is at stake, so neither wording a move nor picking it changes them.
STREAMS: dict[Aim | None, Stream] = {Aim.OBSTACLE: "obstacle", Aim.SECRET: "secret"}


def _roll(turn: Turn, roll: Roll, approach: Approach | None, check: Improvise | None = None) -> Verdict:
    game, state = turn.game, turn.state
    name = state.party[turn.actor].name
    if approach:
        require_turn(game, turn.actor, approach)
    twisted = bool(approach and approach.partial)
    hurts = approach and any(each.hurt or each.condition for each in failure_of(game, approach))
    safe = not (hurts or (check and check.stake in (Stake.CONDITION, Stake.FIGHT)))
    helps = edges(game, turn.actor, approach, check.about if check else "")
    verdict = turn.rules.checks.resolve(turn, roll, helps, twisted=twisted, safe=safe)
    over = ("roll", "success") if verdict.degree.passes else ("roll",)
    lasting = tuple(each for each in state.circumstances if each.until not in over or each.who not in ("", name))
    encore = verdict.encore and not state.encore
    turn.state = replace(turn.state, circumstances=lasting, last_roller=name, encore=encore)
    return verdict


def _apply_verdict(turn: Turn, verdict: Verdict) -> None:
    if verdict.entry and not verdict.degree.critical:
        turn.log(Cue((verdict.entry,), news=True))
    apply(turn, verdict.outcomes)
    for stake in verdict.stakes:
        pay(turn, stake)
    if turn.state.encore:
        turn.note("encore")


def _enough(turn: Turn) -> bool:
    """★ A large party needs a second success at some obstacles."""
    if turn.site.needed <= 1:
        return True
    turn.site = replace(turn.site, needed=turn.site.needed - 1)
    turn.note("halfway")
    return False


def attempt(turn: Turn, command: Attempt) -> None:
    """Play one of the scene's listed ways."""
    game, group, way = turn.game, command.group, command.way
    approach, at_obstacle = approach_for(game, command), group == "approaches" and game.obstacle_stands
    turn.actor = command.actor
    turn.stream = STREAMS.get(aim_of(group, approach), "aside") if group == "asides" else "obstacle"
    turn.log(
        Attempted(game.party_names[turn.actor] if approach.roll or approach.by else "", approach.label, at_obstacle)
    )
    verdict = _roll(turn, roll_of(game, group, approach), approach) if approach.roll else Verdict(Degree.SUCCESS)
    approach, verdict = waive_cost(turn, approach, verdict)
    passes, site = verdict.degree.passes, turn.site
    if not passes:
        turn.site = replace(site, spent=(*site.spent, way), failed=(*site.failed, way), failures=site.failures + 1)
    elif approach.roll and at_obstacle and not _enough(turn):
        if verdict.degree.critical:
            _critical(turn, verdict, (), roll_of(game, group, approach), approach.label, "")
        _apply_verdict(turn, verdict)
        return
    else:
        turn.site = replace(site, spent=(*site.spent, way)) if group == "asides" else site
        turn.destination = Outcome(go=approach.go) if approach.go else None
    _as_authored(turn, approach, verdict.degree, timeless=game.state.encore and bool(approach.roll))
    if verdict.degree.critical:
        authored = critical_of(game.scene, approach, verdict.degree)
        _critical(turn, verdict, authored, roll_of(game, group, approach), approach.label, "")
    _apply_verdict(turn, verdict)
    if passes and approach.spoils is not None:
        director.spoil_the_plan(turn)
    if passes and at_obstacle:
        overcome(turn)
    elif group == "last_resort":
        turn.site = replace(turn.site, cleared=True)
    if passes and group != "asides":
        move_on(turn)


def _as_authored(turn: Turn, approach: Approach, degree: Degree, *, timeless: bool) -> None:
    """★ By default a near miss is the failure without its Doom. A second action, given at once, takes no time."""
    game = turn.game
    outcomes = usual = list(approach.success if degree.passes else failure_of(game, approach))
    if degree is Degree.NEAR_MISS:
        outcomes = list(approach.near_miss) or without_ticks(usual, [game.adventure.doom])
    apply(turn, without_ticks(outcomes, game.clocks if timeless else ()))
    if outcomes != usual and not approach.near_miss:
        turn.note("spared")
    flourishes = {
        Degree.CRITICAL_SUCCESS: critical_of(game.scene, approach, degree) or approach.strong,
        Degree.STRONG: approach.strong,
        Degree.PARTIAL: approach.partial,
        Degree.CRITICAL_FAILURE: critical_of(game.scene, approach, degree),
    }
    apply(turn, flourishes.get(degree, ()))


def improvise(turn: Turn, check: Improvise) -> None:
    """Play a check in the player's own words."""
    game, at_obstacle = turn.game, check.aim is Aim.OBSTACLE
    turn.actor, turn.stream = check.actor, STREAMS.get(check.aim, "aside")
    turn.log(Attempted(game.party_names[turn.actor], check.intent, at_obstacle, check.overruled))
    if check.cites:
        _cite(turn, check)
    roll = as_it_stands(game, check.roll, at_obstacle=at_obstacle)
    verdict = Verdict(Degree.SUCCESS) if check.outright else _roll(turn, roll, None, check)
    for cue in check_cues(game, check, verdict.degree):
        turn.log(cue)
    if verdict.degree.passes:
        _win(turn, check)
    else:
        _lose(turn, check, verdict.degree, timeless=game.state.encore)
    if verdict.degree.critical:
        authored = critical_of(game.scene, None, verdict.degree) if at_obstacle else ()
        apply(turn, authored)
        _critical(turn, verdict, authored, check.roll, check.intent, check.about)
    _apply_verdict(turn, verdict)
    if verdict.degree.passes and at_obstacle and (check.outright or _enough(turn)):
        overcome(turn)
        move_on(turn)


def _critical(turn: Turn, verdict: Verdict, authored: Sequence[Outcome], roll: Roll, tried: str, about: str) -> None:
    """Give a critical whatever its author has not: a passage, and something that lasts."""
    if verdict.entry or not any(each.text for each in authored):
        turn.log(critical_cue(turn.game, verdict, roll, tried))
    if not any(each.alters_world or each.set or each.gain or each.lose for each in authored):
        person = dealt_with(turn.game, about, at_obstacle=turn.stream == "obstacle")
        remember_critical(turn, tried, person, won=verdict.degree.passes)


def _win(turn: Turn, check: Improvise) -> None:
    make_changes(turn, check.win)
    if check.aim is Aim.SECRET:
        reveal(turn)
    elif check.aim is Aim.ADVANTAGE and not turn.site.advantage_won:
        turn.site = replace(turn.site, advantage_won=True)
        apply(turn, [Outcome(bonus="your groundwork")])
    if check.daring:
        turn.site = replace(turn.site, daring_won=True)
        apply(turn, [Outcome(token=True)])


def _lose(turn: Turn, check: Improvise, degree: Degree, *, timeless: bool) -> None:
    game, site = turn.game, turn.site
    listed = [way for way, approach in same_ways(game, check).items() if game.lists(approach)]
    failures = site.failures + (check.aim is not Aim.CHANGE)
    turn.site = replace(site, spent=(*site.spent, *listed), tried=(*site.tried, method_of(check)), failures=failures)
    if check.stake is Stake.NAMED:
        make_changes(turn, check.lose)
    elif degree is Degree.NEAR_MISS and check.stake is Stake.DOOM:
        turn.note("spared")
    elif not timeless:
        pay(turn, check.stake, check.foe)


def critical_of(scene: Scene, approach: Approach | None, degree: Degree) -> tuple[Outcome, ...]:
    """What an author wrote for this critical. A scene with only one pair of them has it for every way past."""
    if not degree.critical:
        return ()

    def written(way: Approach) -> tuple[Outcome, ...]:
        return way.critical_success if degree.passes else way.critical_failure

    if approach and (written(approach) or approach not in scene.approaches):
        return written(approach)
    rolled = [written(way) for way in scene.approaches if way.roll]
    shared = len(rolled) > 1 and not any(rolled[1:]) and any(each.alters_world for each in rolled[0])
    return tuple(each for each in rolled[0] if not each.leads_on) if shared else ()


def _cite(turn: Turn, check: Improvise) -> None:
    if check.cites == THE_SECRET:
        turn.site = replace(turn.site, secret_cited=True)
    else:
        turn.state = replace(turn.state, cited=(*turn.state.cited, check.cites))
        turn.state = replace(turn.state, free_citations=turn.state.free_citations + check.cites_freely)
    turn.state = replace(turn.state, outright_used=turn.state.outright_used or check.outright)
    turn.note("outright" if check.outright else "cited", text=check.cites)
