"""A twist opens a thread in one scene, and a later scene pays it off."""

from solo_engine.core.mentions import telling_words
from solo_engine.story.altering import close_thread, open_thread
from solo_engine.story.campaign import folk
from solo_engine.story.campaign.drawing import fresh
from solo_engine.story.campaign.keeping import keep_region, region_of
from solo_engine.story.campaign.wording import line, tell, worded, words_for
from solo_engine.story.effects import apply
from solo_engine.story.entities import Attitude, Person, Thread
from solo_engine.story.game import Game
from solo_engine.story.presence import find
from solo_engine.story.scenario import Outcome
from solo_engine.story.state import OpenTwist
from solo_engine.story.turn import Turn

OPENS_FROM_ARRIVAL = (2, 7)
ARRIVALS_TO_A_PAYOFF = 2


def _thread_id(game: Game, twist: OpenTwist) -> str:
    return f"twist_{game.state.adventure + 1}_{twist.opened}"


def open_one(turn: Turn, person: Person) -> None:
    region, twists = region_of(turn.game), turn.game.scenario.stock.twists
    due = OPENS_FROM_ARRIVAL[region.twists : region.twists + 1]
    if region.twist or region.lair_known or not due or region.arrivals < due[0]:
        return
    twist = OpenTwist(fresh(turn, "twists", twists), person.id, region.arrivals)
    keep_region(turn, twist=twist, twists=region.twists + 1)
    tell(turn, twists[twist.number].text, person)
    name = worded(twists[twist.number].name, words_for(turn.game, person))
    about = [word for word in telling_words(name) if word not in person.name]
    evasion = line(turn, "evading", words_for(turn.game, person))
    turn.put(folk.knowing(find(turn.game, Person, person.id), tuple(about) or (name,), evasion, Attitude.WARY))
    open_thread(turn, Thread(id=_thread_id(turn.game, twist), name=name, sort="mystery"))


def pay_off(turn: Turn) -> None:
    """Its person turns up where something is still to be tried."""
    game, region = turn.game, region_of(turn.game)
    twist = region.twist
    if not twist or region.arrivals < twist.opened + ARRIVALS_TO_A_PAYOFF or game.state.site.cleared:
        return
    person = game.world.get(Person, twist.person)
    if not (
        person and person.around and person.at != game.scene_place and folk.is_free(game, person, for_a_twist=True)
    ):
        return
    written = game.scenario.stock.twists[twist.number]
    person = folk.put_at(turn, person, game.state.scene) if folk.in_the_region(game, person) else person
    tell(turn, written.payoff, person)
    folk.remember(turn, person)
    _close(turn, twist)
    helps = written.brings == "help"
    apply(turn, [Outcome(bonus=f"{person.name}'s help") if helps else Outcome(penalty="caught off guard")])


def close_off(turn: Turn) -> None:
    """The adventure has ended before the payoff."""
    if twist := region_of(turn.game).twist:
        if (person := turn.game.world.get(Person, twist.person)) and person.around:
            tell(turn, turn.game.scenario.stock.twists[twist.number].closing, person)
        _close(turn, twist)


def _close(turn: Turn, twist: OpenTwist) -> None:
    keep_region(turn, twist=None)
    if thread := turn.game.world.get(Thread, _thread_id(turn.game, twist)):
        close_thread(turn, thread, kept=True)
