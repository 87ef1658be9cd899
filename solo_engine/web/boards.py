"""A Board as the page draws it."""

from collections.abc import Iterable
from typing import Any

from solo_engine.view.bets import BetCard, Row
from solo_engine.view.board import Board
from solo_engine.view.lines import Phrase, percent
from solo_engine.view.voice import Tracker
from solo_engine.web.blocks import line_block, pairs, part

Data = dict[str, Any]


def rows_data(rows: Iterable[Row]) -> list[Data]:
    return [{"input": r.input, "verb": r.verb, "label": r.label, "odds": r.odds, "detail": r.detail} for r in rows]


def _phrases(phrases: Iterable[Phrase]) -> list[Any]:
    return [list(map(part, phrase)) for phrase in phrases]


def _bet(bet: BetCard) -> Data:
    return {
        "words": bet.words,
        "lines": list(map(line_block, bet.lines[:-1] if bet.stakes else bet.lines)),
        "odds": "" if bet.chance is None else percent(bet.chance),
        "stakes": bet.stakes and vars(bet.stakes),
        "improvised": bet.improvised,
        "may_hand_over": bet.may_hand_over,
    }


def _fight(tracker: Tracker) -> Data:
    ranks = [
        {"name": name, "ours": ours, "figures": [vars(each) | {"health": part(each.health)} for each in figures]}
        for name, ours, figures in tracker.ranks
    ]
    return vars(tracker) | {"ranks": ranks, "footer": list(map(line_block, tracker.footer))}


def moves_data(board: Board) -> Data:
    """What can be done now, which follows the story."""
    return {
        "task": board.task,
        "rows": rows_data(board.rows),
        "asking": board.asking,
        "fight": board.tracker and _fight(board.tracker),
        "bet": board.bet and _bet(board.bet),
        "company": list(map(line_block, board.company)),
        "resting": board.resting,
        "hurry": board.hurry,
        "next_step": board.next_step,
        "onward": board.onward,
        "over": board.ending is not None,
    }


def papers_data(board: Board) -> Data:
    """What lies beside the story."""
    papers = board.papers()
    return {
        "goal": board.goal,
        "day": board.state.day,
        "pressure": board.pressure,
        "debts": board.state.debts,
        "clocks": pairs(board.clocks.items()),
        "party": _phrases(board.party),
        "sheets": [{"name": name, "rows": pairs(rows)} for name, rows in papers.sheets.items()],
        "things": pairs(papers.things),
        "people": pairs(papers.people),
        "threads": pairs(papers.threads),
        "places": {place: vars(mark) for place, mark in papers.places.items()},
        "ways": papers.ways,
    }
