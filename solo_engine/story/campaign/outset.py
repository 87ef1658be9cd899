"""Setting out on an open adventure: choosing its goal and its rival, and telling how it opens."""

from collections.abc import Sequence

from solo_engine.core.dice import draw, seeded
from solo_engine.core.mentions import plain_words
from solo_engine.core.values import replace
from solo_engine.story.campaign import plan, trails
from solo_engine.story.campaign.drawing import fresh
from solo_engine.story.campaign.keeping import campaign_of, keep, region_of
from solo_engine.story.campaign.wording import tell
from solo_engine.story.entities import Thread
from solo_engine.story.pack import Pack
from solo_engine.story.phrases import filled, sentence
from solo_engine.story.premise import UNNAMED, Premise, read_premise, seeking
from solo_engine.story.scenario import PROGRESS
from solo_engine.story.setting import Quest
from solo_engine.story.state import Trail
from solo_engine.story.turn import Turn


def rolled_rival(stock: Pack, seed: int, others: Sequence[str] = ()) -> str:
    """The stock's last rival only holds the common plan."""
    names = [each.name for each in stock.rivals[:-1]]
    return draw(seeded(seed, "rival"), [name for name in names if name not in others] or names)


def choose_the_next_quest(turn: Turn) -> None:
    """One that this rival would be behind, and that is unlike the last, if there is one."""
    stock, campaign = turn.game.scenario.stock, campaign_of(turn.game)
    quests, written = stock.quests, any(each.name == campaign.rival for each in stock.rivals)
    wishes = (
        lambda n: n not in campaign.drawn.get("quests", ()),
        lambda n: not (written and quests[n].rivals) or campaign.rival in quests[n].rivals,
        lambda n: _read(quests[n]).shape != campaign.reading.shape,
    )
    keep(turn, next_quest=fresh(turn, "quests", quests, *wishes))


def _read(quest: Quest) -> Premise:
    premise = read_premise(quest.name)
    premise = replace(premise, shape=quest.shape or premise.shape, rival="", friend="")
    return seeking(premise, quest.sought) if quest.sought else premise


def choose_the_goal(turn: Turn, wish: Premise | None) -> None:
    """The player's wish, if they have one; or else the showdown, or one of the setting's quests."""
    old = campaign_of(turn.game).rival
    _choose_the_rival(turn, wish.rival if wish else "")
    if campaign_of(turn.game).rival != old:
        keep(turn, next_quest=None)
    campaign, game = campaign_of(turn.game), turn.game
    keep(turn, last_goal=campaign.goal, quest_won="", quest_lost="", region=None, story=None)
    if wish or game.is_showdown:
        reading = wish or Premise(shape="showdown", aim=f"put an end to {campaign.rival}")
        keep(turn, goal=reading.text or sentence(reading.aim), quest=reading.text if game.scenario.tables else "")
    else:
        if campaign.next_quest is None:
            choose_the_next_quest(turn)
        quest = game.scenario.stock.quests[campaign_of(turn.game).next_quest or 0]
        name, text, won, lost = (game.fill(each) for each in (quest.name, quest.text, quest.won, quest.lost))
        reading = _read(replace(quest, name=name))
        keep(
            turn, story=next((n for n, each in enumerate(game.scenario.stock.goals) if each.clues == quest.clues), None)
        )
        keep(turn, goal=name, quest=text, quest_won=won, quest_lost=lost)
    keep_the_reading(turn, reading)


def keep_the_reading(turn: Turn, reading: Premise) -> None:
    """A shape whose story needs something sought gives way to the plainest, if nothing is."""
    if not reading.sought and reading.shape not in (*UNNAMED, "showdown"):
        reading = replace(reading, shape="other")
    keep(
        turn,
        reading=replace(reading, text="", sought=reading.sought or UNNAMED.get(reading.shape, "")),
        next_quest=None,
    )


def _choose_the_rival(turn: Turn, named: str) -> None:
    """A rival lasts until the showdown, unless the player names another."""
    campaign, stock, state = campaign_of(turn.game), turn.game.scenario.stock, turn.state
    if campaign.rival and set(plain_words(named)) <= set(plain_words(campaign.rival)) and campaign.part:
        return
    name = named or rolled_rival(stock, state.seed + state.adventure, [campaign.rival])
    text = next((each.text for each in stock.rivals if each.name == name), "")
    keep(turn, rival=name, rival_text=text or filled(stock.rivals[-1].text, {"rival": name}), rival_id="")


def tell_the_opening(turn: Turn) -> None:
    """A setting's quest has words of its own."""
    game, campaign = turn.game, campaign_of(turn.game)
    if not campaign.quest:
        tell(turn, game.scenario.stock.goals[region_of(game).story].opening)


def begin_the_chase(turn: Turn) -> None:
    """The first lead and the first warning. A game from before there were regions keeps the Progress that it had."""
    game, region = turn.game, region_of(turn.game)
    found = (
        min(region.clues - 1, game.state.clocks.get(PROGRESS, 0) * region.clues // game.adventure.progress)
        if game.adventure.progress
        else 0
    )
    if found or PROGRESS in game.state.clocks:
        turn.state = replace(turn.state, clocks={**game.state.clocks, PROGRESS: found})
    if not game.world.get(Thread, game.goal_id):
        turn.put(Thread(id=game.goal_id, name=game.goal, sort="goal"))
    trails.lay(turn, Trail(game.goal_id, region.story, found))
    plan.announce(turn)
