"""The Dunes & Doomgiants hero files in the test's own home."""

from solo_engine.core.dice import loose
from solo_engine.games.dunes import party
from solo_engine.storage.heroes import HeroFolder
from solo_engine.storage.settings import Settings


def folder():
    return HeroFolder(Settings().home, "dunes")


def keep(hero):
    return folder().keep(hero)


def read_hero(path):
    return folder().read(path)


def find_hero(name):
    return party.find_hero(folder(), name, loose())
