"""Fights set up by hand, on scripted dice."""

from dataclasses import replace

from solo_engine.core.dice import scripted
from solo_engine.core.table import unattended
from solo_engine.games.dunes.rules.actions import available, take_hero_turn
from solo_engine.games.dunes.rules.combat import begin
from solo_engine.games.dunes.rules.fight import Action, Terms
from solo_engine.games.dunes.rules.foe_turns import take_foe_turn
from solo_engine.games.dunes.rules.foes import Foe, Rank
from solo_engine.games.dunes.rules.ready_made import READY_MADE


def hero(name="Hero", **changes):
    return replace(READY_MADE[0], **{"name": name, "items": (), "tokens": 0, **changes})


def foe(name="Foe", hits=3, danger=1, **rest):
    return Foe(name=name, hits=hits, danger=danger, rank=Rank.BOSS if hits > 1 else Rank.MINION, **rest)


class Bout:
    """Unless `initiative` says otherwise, everyone acts in the order given: heroes, then foes."""

    def __init__(self, heroes, foes, initiative=None, ward="", manoeuvres=(), **terms):
        initiative = initiative or [face for place in range(12) for face in (9 - place // 9, 9 - place % 9)]
        table = unattended(scripted(initiative), spend=True)
        self.combat = begin(table, heroes, foes, Terms(**terms), ward=ward, manoeuvres=manoeuvres)

    def __getitem__(self, name):
        return self.combat.fighters[self.index(name)]

    def index(self, name):
        return [fighter.name for fighter in self.combat.fighters].index(name)

    @property
    def actor(self):
        return self.combat.fighters[self.combat.actor].name

    def can(self, verb):
        found = [action.target for action in available(self.combat) if action.verb == verb]
        return [self.combat.fighters[target].name if target >= 0 else verb for target in found]

    def _with(self, faces, act):
        remaining = iter(faces)
        self.combat.table = unattended(scripted(remaining), spend=True)
        act()
        assert not list(remaining), "Some scripted dice were not rolled."
        return self.combat.table.events

    def do(self, verb, target=-1, *faces):
        action = Action(verb, self.index(target) if isinstance(target, str) else target)
        assert action in list(available(self.combat))
        return self._with(faces, lambda: take_hero_turn(self.combat, action))

    def foe_acts(self, *faces):
        assert not self.combat.hero(self.combat.actor)
        return self._with(faces, lambda: take_foe_turn(self.combat))
