from solo_engine.view.lines import Line, health
from solo_engine.view.voice import Voice
from tests.coins.adapter import Toss


def tell(event, state):
    if isinstance(event, Toss):
        yield Line("roll", ", ".join("heads" if face == 2 else "tails" for face in event.faces), faces=event.faces)
        yield Line("success", "WON") if 2 in event.faces else Line("failure", "LOST")


VOICE = Voice(
    tell=tell,
    introduce=lambda member, state: f"{member.name}, a gambler.",
    status=lambda member, state: (f"{member.name} ", health(member.luck, 3)),
    sheet=lambda member: [("Luck", health(member.luck, 3))],
    credit="Coins",
)
