"""What an open adventure adds to a scene's menu: asking for a clue, errands, and the roads worth taking."""

from collections.abc import Iterator, Sequence

from solo_engine.core.values import replace
from solo_engine.story import changes as c
from solo_engine.story.bets import approach_for, improvised_bet, rollers
from solo_engine.story.campaign import errands, trails
from solo_engine.story.campaign.journeys import roads
from solo_engine.story.campaign.keeping import campaign_of, region_of
from solo_engine.story.campaign.staging import roll_for
from solo_engine.story.commands import Aim, Attempt, Do, Improvise, Proceed, SetOut, Stake
from solo_engine.story.entities import Attitude, Person
from solo_engine.story.game import Game
from solo_engine.story.phrases import the
from solo_engine.story.presence import HERO_ID, carried, open_threads
from solo_engine.story.ruleset import Choice, Purpose
from solo_engine.story.scenario import Outcome
from solo_engine.story.setting import ASKING

RANK_TO_ASK = 3
MOST_THREADS_OFFERED = 4


def with_the_region(game: Game, listed: Sequence[Choice]) -> list[Choice]:
    """The scene's own choices, told what they are for, and the region's."""
    region, nooks = region_of(game), [each for each in listed if isinstance(each.command, Do)]
    prize: Purpose = next((trails.purpose(game, each) for each in region.trails if each.site == game.state.scene), "")
    prize = "goal" if game.state.scene == region.lair.scene else prize
    own = [_for_a_purpose(game, each, prize) for each in listed if each not in nooks and not _leads_on(each)]
    walks = list(roads(game, busy=bool(prize and game.obstacle_stands)))
    pressing = [each for each in own if each.serves]
    idle = [each for each in own if not each.serves]
    useful, rest = [each for each in walks if each.serves], [each for each in walks if not each.serves]
    return [
        *_askings(game),
        *_errands(game, promises=False),
        *pressing,
        *useful,
        *_errands(game, promises=True),
        *idle,
        *rest,
    ]


def _leads_on(choice: Choice) -> bool:
    """A scene that was framed before there were regions has ways to the next one."""
    return isinstance(choice.command, Proceed) or getattr(choice.command, "group", "") == "exits"


def _for_a_purpose(game: Game, choice: Choice, prize: Purpose) -> Choice:
    if isinstance(choice.command, Attempt) and approach_for(game, choice.command).spoils is not None:
        return replace(choice, serves="plan", note="spoils the plan")
    if game.obstacle_stands and not prize and getattr(choice.command, "group", "") == "approaches":
        things = (errands.thing_of(game, each) for each in errands.promised(game).values())
        if thing := next((each for each in things if each and each.holder == game.scene_place), None):
            return replace(choice, serves="errand", note=f"for {the(thing.name)}")
        return replace(choice, note="for goodwill")
    return replace(choice, serves=prize if game.obstacle_stands else "")


def _askings(game: Game) -> Iterator[Choice]:
    """A friend tells. Anyone else must be brought round, and there is one try."""
    for trail in region_of(game).trails:
        if not (holder := trails.at_hand(game, trail)):
            continue
        label, tell = f"Ask {holder.name} {trails.seek(game, trail)}", (c.Tell(holder.id, trail.topic),)
        if holder.attitude.step >= Attitude.FRIENDLY.step:
            yield Choice(
                command=Do(tell, label), label=label, note="a friend will say", serves=trails.purpose(game, trail)
            )
        elif not trail.refused:
            rolls = dict.fromkeys(game.rules.read_roll(roll_for(game, each, RANK_TO_ASK)) for each in ASKING)
            checks = [
                Improvise(label, roll, Aim.CHANGE, Stake.DOOM, actor, win=tell, about=holder.id)
                for roll in rolls
                for actor in rollers(game)
            ]
            bet, check = max(((improvised_bet(game, each), each) for each in checks), key=lambda each: each[0].chance)
            who = game.party_names[check.actor] if len(game.members) > 1 else ""
            risks = (Outcome(tick=(game.adventure.doom,)),)
            yield Choice(command=check, label=label, who=who, bet=bet, risks=risks, serves=trails.purpose(game, trail))


def _errands(game: Game, *, promises: bool) -> Iterator[Choice]:
    for errand in region_of(game).errands:
        thing, person = errands.thing_of(game, errand), game.world.get(Person, errand.person)
        if not (thing and person and person.around):
            continue
        name, here = the(thing.name), person.at == game.scene_place
        change: c.Change
        if here and thing in carried(game):
            label, change = f"Give {person.name} {name}", c.Transfer(thing.id, person.id, wanted=True)
        elif thing.holder == game.scene_place and game.state.site.cleared:
            label, change = f"Take {name}, for {person.name}", c.Transfer(thing.id, HERO_ID)
        elif here and not errands.promise_of(game, errand) and person.attitude.step >= 0:
            label, change = f"Promise {person.name} {name}", c.Open(f"Bring {name}", "promise", person.id)
        else:
            continue
        if isinstance(change, c.Open) is promises:
            yield Choice(command=Do((change,), label), label=label, serves="" if promises else "errand")


def adventures_on_offer(game: Game, *, showdown: bool) -> Iterator[Choice]:
    """What the story has next, and then the player's own unfinished business."""
    campaign = campaign_of(game)
    quest = game.scenario.stock.quests[campaign.next_quest].name if campaign.next_quest is not None else ""
    name = f"Put an end to {campaign.rival}" if showdown else game.fill(quest)
    yield Choice(command=Proceed("begin"), label="Begin the next adventure", note=name)
    own = [each for each in open_threads(game) if each.sort != "goal"]
    promised = errands.promised(game)
    for thread in own[-MOST_THREADS_OFFERED:]:
        goal = errands.as_a_premise(game, promised[thread.id]).text if thread.id in promised else thread.name
        yield Choice(command=SetOut(goal, thread.id), label=f"Set out: {goal}", note=f"your {thread.sort}")
