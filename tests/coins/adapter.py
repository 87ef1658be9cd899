from solo_engine.core.dice import odds
from solo_engine.core.errors import Refused
from solo_engine.core.values import Value, replace
from solo_engine.story.ruleset import Bet, Degree, Ruleset, Types, Verdict

COINS = {"kind": 3, "fair": 2, "cruel": 1}


class Trinket(Value):
    name: str
    text: str = ""


class Gambler(Value):
    name: str
    luck: int = 3
    items: tuple[Trinket, ...] = ()


class Toss(Value):
    who: str
    faces: tuple[int, ...]


def toss(dice, roll):
    return tuple(dice(2) for _ in range(COINS[roll.difficulty]))


class Checks:
    def bet(self, game, actor, roll, edges):
        return Bet(chance=odds(lambda dice: 2 in toss(dice, roll))[True], traits=("luck",), difficulty=roll.difficulty)

    def resolve(self, turn, roll, edges, *, twisted, safe):
        turn.log(tossed := Toss(turn.state.party[turn.actor].name, toss(turn.table.player_dice, roll)))
        return Verdict(Degree.SUCCESS if 2 in tossed.faces else Degree.FAILURE)

    def affect(self, turn, outcome):
        gambler = turn.state.party[turn.actor]
        turn.set_member(turn.actor, replace(gambler, luck=gambler.luck + outcome.heal - outcome.hurt))


class Members:
    def labels(self, member):
        return [member.name]

    def heroes(self, state):
        return [0]

    def review(self, party):
        if not party:
            raise Refused("Coins needs a `party`.")

    def begin_adventure(self, turn):
        turn.state = replace(turn.state, party=tuple(replace(each, luck=3) for each in turn.state.party))


RULES = Ruleset(
    id="coins",
    title="Coins",
    types=Types(member=Gambler, item=Trinket),
    difficulties=tuple(COINS),
    checks=Checks(),
    members=Members(),
)
