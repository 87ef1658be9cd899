"""From a typed line to a command: a listed choice at once, and free text by way of a ruling and a bet."""

from collections.abc import Iterator
from dataclasses import replace

from solo_engine.dunemaster.protocol import Dunemaster, Fault, Ruling
from solo_engine.names import Refused, fold
from solo_engine.report.bets import bet_lines, choice_lines, row_for
from solo_engine.report.lines import Line
from solo_engine.session.menu import chosen
from solo_engine.session.turns import Session
from solo_engine.storage.ledger import SECRET, SUMMARY
from solo_engine.story.bets import with_roller
from solo_engine.story.choices import choices, taken_by
from solo_engine.story.commands import Attempt, Command, Improvise
from solo_engine.story.methods import method_of
from solo_engine.story.vet import vet

CONFIRMING = ("", "roll", "y", "yes", "ok", "go")
CANCELLING = ("n", "no", "cancel")


def submit(session: Session, line: str) -> None:
    """Anything typed that is not a slash command."""
    world, state, margin, word = session.world, session.state, session.margin, fold(line)
    if state.over:
        raise Refused("This story has ended. /undo takes back the last turn, and /quit leaves.")
    if margin.offer and word in CONFIRMING:
        session.play(margin.offer_words, margin.offer, narrate=not margin.offer_offline, own_words=True)
    elif margin.offer and word in CANCELLING:
        session.set_margin(replace(margin, offer=None))
        session.screen.show([Line("hint", "Not that, then.")])
    elif margin.offer and word in (fold(member.name) for member in state.party):
        offer(session, margin.offer_words, with_roller(world, state, margin.offer, line), offline=margin.offer_offline)
    elif command := chosen(world, state, session.options(), line):
        session.play(line, command)
    elif state.ending or not any(map(str.isalpha, line)) or word in (*CONFIRMING, *CANCELLING):
        raise Refused("Pick a number" + ("." if state.ending else ", or say what you do. /help lists the rest."))
    elif not (session.narrating and _ruled_by_model(session, line)):
        _rule_offline(session, line)


def _ruled_by_model(session: Session, move: str) -> bool:
    try:
        with session.screen.waiting():
            ruling, command = _vetted_with_one_repair(session, move)
    except Fault as fault:
        session.screen.show([Line("warning", f"{fault} This turn is played offline.")])
        return False
    if command:
        offer(session, move, command)
        return True
    with session.noting(move, [Line("input", move)], prose=ruling.answer):
        session.save.ledger.add(session.turn + 1, ruling.facts)
    with session.screen.passage() as say:
        say(ruling.answer)
    return True


def _vetted_with_one_repair(session: Session, move: str) -> tuple[Ruling, Command | None]:
    refusal = ""
    for _ in range(2):
        try:
            return _vetted(session, session.narrator, move, refusal)
        except Refused as refused:
            refusal = str(refused)
    raise Fault("The model's ruling broke the rules twice.")


def _rule_offline(session: Session, move: str) -> None:
    from solo_engine.dunemaster.offline import OfflineDunemaster

    ruling, command = _vetted(session, OfflineDunemaster(), move, "")
    if command:
        offer(session, move, command, offline=True)
    else:
        session.screen.show([Line("hint", ruling.answer)])


def _vetted(session: Session, dunemaster: Dunemaster, move: str, refusal: str) -> tuple[Ruling, Command | None]:
    ruling = dunemaster.rule(session.brief, move, refusal)
    if not ruling.proposal:
        return ruling, None
    facts = [each for each in session.save.ledger.about(ruling.proposal.cites) if each.kind not in (SECRET, SUMMARY)]
    command = vet(session.world, session.state, ruling.proposal, [f.subject for f in facts], session.margin.quoted)
    if isinstance(command, Improvise) and command.cites and facts and all(each.by_player for each in facts):
        command = replace(command, overruled=True)  # an edge that the player gave themselves is marked as one
    return ruling, command


def offer(session: Session, words: str, command: Command, *, offline: bool = False) -> None:
    """Show the bet, and wait for one confirmation."""
    quoted = session.margin.quoted
    if isinstance(command, Improvise) and not command.overruled and not command.cites:
        quoted = {**quoted, method_of(command): command.roll.difficulty}
    session.set_margin(replace(session.margin, offer=command, offer_words=words, offer_offline=offline, quoted=quoted))
    session.screen.show(offer_lines(session))


def offer_lines(session: Session) -> Iterator[Line]:
    world, state, command = session.world, session.state, session.margin.offer
    if isinstance(command, Improvise):
        yield from bet_lines(world, state, command)
        others = "name who rolls, " * (len(state.party) > 1)
        yield Line("hint", f"Enter rolls. Or say something else, {others}or /overrule the bet.")
    elif command:
        for number, listed in enumerate(choices(world, state), 1):
            if listed.command == command or (isinstance(command, Attempt) and command.same_as(listed.command)):
                choice = taken_by(world, state, command) if isinstance(command, Attempt) else listed
                yield from choice_lines(row_for(world, state, number, choice), choice)
        yield Line("hint", "Enter does it. Or say something else.")
