"""A fight as the story sees it: how one starts, and what follows from it. Its rounds are the game's own."""

from collections.abc import Sequence

from solo_engine.core.names import pick
from solo_engine.core.stunts import Stunt
from solo_engine.core.values import replace
from solo_engine.story.brawls import after_a_brawl, before_a_brawl
from solo_engine.story.commands import Act, Newcomer, Proceed
from solo_engine.story.effects import apply, move_on, overcome, without_ticks
from solo_engine.story.events import FightBegan, FightEnded
from solo_engine.story.fight_prose import cue_brawl
from solo_engine.story.game import Game
from solo_engine.story.scenario import Encounter, FightResult, Outcome
from solo_engine.story.turn import Turn

ENDS: dict[str, FightResult] = {
    "flee": "fled",
    "withdraw": "fled",
    "way_out": "way_out",
    "yield": "yielded",
    "parley": "deal",
}
A_DEAL = Outcome(text="They name a price, and you are in no place to haggle. Both sides step back.", debt=True)


def newcomer(game: Game, proposed: Newcomer) -> Newcomer:
    """★ A made-up foe stands within one rank of the hero."""
    ranks = game.rules.foe_ranks
    if not ranks:
        return replace(proposed, rank="")
    hero = next(ranks.index(label) for label in game.rules.members.labels(game.members[0])[::-1] if label in ranks)
    wanted = ranks.index(pick(proposed.rank, ranks, "rank")) if proposed.rank else hero
    return replace(proposed, rank=ranks[max(hero - 1, min(hero + 1, wanted))])


def fight_waits(game: Game) -> bool:
    state = game.state
    due = state.brawl is not None or (game.scene.fight is not None and not (state.site.cleared or state.front))
    return due and not state.fight and not state.ending


def begin_fight(turn: Turn) -> None:
    turn.stream, encounter = "fight", turn.game.encounter
    if turn.state.brawl:
        before_a_brawl(turn, turn.state.brawl)
        cue_brawl(turn, turn.state.brawl.name)
    turn.log(FightBegan(encounter.goal or "beat them"))
    turn.rules.require_fights().begin(turn, encounter)
    turn.state = replace(turn.state, ambushed="")
    fight_on(turn, None)


def fight_on(turn: Turn, act: Act | Stunt | None, *, auto: bool = False) -> None:
    turn.stream, turn.actor = "fight", 0
    if act is None and not auto:
        turn.checkpoint(Proceed("resume"))
    result = turn.rules.require_fights().step(turn, act, auto=auto)
    if result is None:
        return
    fought = turn.game
    turn.state = replace(turn.state, fight=None, brawl=None)
    turn.log(FightEnded(result))
    apply(turn, aftermath(fought, result))
    if fought.state.brawl and not after_a_brawl(turn, fought.state.brawl, won=result == "won"):
        return
    if result in ("won", "deal"):
        overcome(turn)
    elif turn.destination is None:
        turn.site = replace(turn.site, cleared=True, beaten=result == "lost")
    move_on(turn)


def aftermath(game: Game, result: FightResult) -> tuple[Outcome, ...]:
    """★ Unless the author says otherwise, fleeing is losing, and the way out trades its Doom for a debt."""
    encounter, doom = game.encounter, game.adventure.doom
    lost = encounter.lost or (Outcome(tick=(doom, doom)),)
    fled = encounter.fled or encounter.lost or (Outcome(tick=(doom,)),)
    way_out = encounter.way_out or (Outcome(debt=True), *without_ticks(fled, [doom]))
    if result == "yielded":
        return encounter.yielded or _gentler(game.applicable(lost), doom)
    if result == "deal":
        return encounter.deal or (A_DEAL, *(replace(each, text="") for each in encounter.won))
    return {"won": encounter.won, "lost": lost, "fled": fled, "way_out": way_out}[result]


def _gentler(lost: Sequence[Outcome], doom: str) -> tuple[Outcome, ...]:
    """★ Yielding is losing, with no wound or condition, and one less Doom."""
    gentler = [replace(each, hurt=False, condition="") for each in lost]
    for place, outcome in enumerate(gentler):
        if doom in outcome.tick:
            ticks = list(outcome.tick)
            ticks.remove(doom)
            gentler[place] = replace(outcome, tick=tuple(ticks))
            break
    return tuple(gentler)


def why_no_parley(game: Game, encounter: Encounter) -> str:
    """Why these foes take no parley, if they take none. ★ A foe whose defeat ends the story is final."""
    if encounter.no_parley or encounter.deal or game.state.brawl:
        return encounter.no_parley
    final = any(outcome.end for outcome in (*encounter.won, *game.scene.then))
    return "It has gone too far for terms." if final else ""


def price_of(game: Game, verb: str) -> tuple[Outcome, ...]:
    """What follows from an action that ends the fight."""
    return game.applicable(aftermath(game, ENDS[verb])) if verb in ENDS else ()
