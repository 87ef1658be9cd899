"""Reading a line with no model, with the embedding if it has been downloaded."""

from solo_engine.dunemaster import embedding
from solo_engine.dunemaster.offline.reading import read, texts_to_prepare
from solo_engine.session.play import Play
from solo_engine.story.moves import Move

LINES_REMEMBERED = 4


def read_offline(play: Play, line: str) -> Move:
    earlier = [page.input for page in play.save.pages_back(play.turn, LINES_REMEMBERED)]
    offered = play.offers.bet.command if play.offers.bet else None
    return read(play.game, line, earlier, embedding.load(play.settings.embedding_folder), offered)


def prepare(play: Play) -> None:
    """Do the slow part of reading a line in this scene, before one is typed."""
    if found := embedding.load(play.settings.embedding_folder):
        found.prepare(texts_to_prepare(play.game))
