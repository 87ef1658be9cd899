"""Commands that read and write what the game remembers."""

from collections.abc import Sequence

from solo_engine.core.errors import Refused
from solo_engine.session import revisions
from solo_engine.session.corrections import strike_out
from solo_engine.session.play import Play
from solo_engine.session.slash.table import Updates, slash
from solo_engine.session.slash.world import names
from solo_engine.session.turns import turn_of_words
from solo_engine.storage.heroes import HeroFolder
from solo_engine.storage.recall import search
from solo_engine.story.facts import Fact
from solo_engine.view.lines import Line, joined, texts
from solo_engine.view.page import Page
from solo_engine.view.updates import Listing, Show, say
from solo_engine.view.world import dressed

MOST_LISTED = 40
MOST_HIGHLIGHTS = 200


def _facts(title: str, facts: Sequence[Fact], empty: str) -> Updates:
    rows = [(f"{f.id} {f.subject}", f"{f.text} ({f.kind}{', yours' if f.by_player else ''})") for f in facts]
    yield Listing(title, rows[-MOST_LISTED:]) if rows else say(empty)
    if len(rows) > MOST_LISTED:
        yield say(f"Those are the newest {MOST_LISTED}. /recall finds the rest.")


@slash("/ledger", "people, places, threads, promises and facts")
def _ledger(play: Play, _: str) -> Updates:
    return _facts("Ledger", play.save.ledger.listed(MOST_LISTED + 1), "The ledger is empty. /fact adds to it.")


@slash("/recall WORDS", "search the ledger", names)
def _recall(play: Play, words: str) -> Updates:
    return _facts("Recalled", search(play.save.ledger, words, 10), "Nothing in the ledger matches that.")


@slash("/fact SUBJECT: TEXT", "add to the ledger; your word outranks the model's", names)
def _fact(play: Play, text: str) -> Updates:
    yield say(f"Noted, under {revisions.add_fact(play, text).subject}.")


@slash("/forget NUMBER|NAME", "strike from the ledger, and from the world if it was made up in play", names)
def _forget(play: Play, what: str) -> Updates:
    facts, change = revisions.facts_on(play, what), strike_out(play, what)
    if not (facts or change):
        raise Refused("Name an entry by its number or its subject. /ledger lists them.")
    turn_of_words(play, f"/forget {what}", lambda turn: play.save.ledger.forget(turn, facts), change)
    yield Show(
        [Line("note", f"Forgotten: {each.subject}: {each.text}") for each in facts]
        or [Line("note", f"Forgotten: {what}")]
    )


def _highlight(page: Page) -> tuple[str, str]:
    tries = texts(page.lines, "attempt")
    title, sole_try = page.highlight.title if page.highlight else "", tries[0] if len(tries) == 1 else ""
    return f"Turn {page.number}", joined(title, sole_try, page.passage, between="\n")


@slash("/highlights", "this game's criticals")
def _highlights(play: Play, _: str) -> Updates:
    rows = [_highlight(page) for page in play.save.pages(play.turn, MOST_HIGHLIGHTS, highlights=True)]
    yield Listing("Highlights", rows) if rows else say("No criticals yet.")


@slash("/keep", "write the heroes to files, as they are now")
def _keep(play: Play, _: str) -> Updates:
    for hero in play.state.party:
        path = HeroFolder(play.settings.home, play.game.rules.id).keep(dressed(play.game, hero))
        yield say(f"{hero.name} is kept in {path}. Play them with --hero {path.stem}.")
