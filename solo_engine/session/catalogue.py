"""All that can be played, for a front end that shows it at once, and a save as a file to take away."""

from collections.abc import Callable
from contextlib import closing
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from solo_engine import games
from solo_engine.core.values import Value
from solo_engine.session.download import can_be_offered
from solo_engine.session.lobby import Lobby
from solo_engine.storage.library import ScenarioListing, listings
from solo_engine.storage.packs import PackFolder, PackListing
from solo_engine.storage.saves import Save
from solo_engine.storage.shelf import Spine
from solo_engine.storage.stocking import COMMON, FALLBACK_PACK
from solo_engine.tools.export import formats, obsidian
from solo_engine.tools.export.book import Book, bind


def _zipped_notes(book: Book) -> bytes:
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, text in obsidian.notes(book).items():
            archive.writestr(name, text)
    return file.getvalue()


EXPORTS: dict[str, Callable[[Book], bytes]] = {
    "md": lambda book: formats.markdown(book).encode(),
    "html": lambda book: formats.html(book).encode(),
    "zip": _zipped_notes,
}


class Catalogue(Value):
    """`games` gives each rule set's title. `narrator` says where the story goes, and is empty offline."""

    stories: list[ScenarioListing]
    saves: list[Spine]
    packs: list[PackListing]
    games: dict[str, str]
    narrator: str
    offers_embedding: bool


def catalogue(lobby: Lobby) -> Catalogue:
    server = None if lobby.offline else lobby.settings.server()
    packs = [pack for pack in PackFolder(lobby.settings.home).listings() if pack.id not in (FALLBACK_PACK, COMMON)]
    titles = {game: games.ruleset(game).title for game in games.GAMES}
    return Catalogue(
        stories=list(listings()),
        saves=list(lobby.shelf.spines()),
        packs=packs,
        games=titles,
        narrator=server.introduction if server else "",
        offers_embedding=not lobby.offline and can_be_offered(lobby.settings),
    )


def exported(lobby: Lobby, name: str, ending: str) -> bytes:
    """A save in one of the `EXPORTS`."""
    save = Save.open(lobby.shelf.find(name), to_read=True)
    with closing(save.db):
        game, turns, _ = save.latest()
        return EXPORTS[ending](bind(game, save.pages_back(turns), save.ledger.listed(), lambda _: None))
