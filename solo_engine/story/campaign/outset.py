"""Setting out on an open adventure: its goal, its rival, its region, and the people whom the premise names."""

from collections.abc import Sequence

from solo_engine.core.dice import draw, seeded
from solo_engine.core.mentions import telling_words
from solo_engine.core.values import replace
from solo_engine.story.campaign import folk, plan, trails
from solo_engine.story.campaign.drawing import (
    campaign_of,
    dice_for,
    fresh,
    keep,
    keep_region,
    line,
    region_of,
    tell,
    words_for,
)
from solo_engine.story.campaign.finale import sought_id
from solo_engine.story.campaign.framing import has_fights, number_of
from solo_engine.story.campaign.grid import plot, shuffled
from solo_engine.story.entities import Attitude, Cell, Person, Place, Thing, Thread
from solo_engine.story.furnishing import linked
from solo_engine.story.game import Game
from solo_engine.story.guests import known_as
from solo_engine.story.pack import Pack
from solo_engine.story.phrases import filled, sentence
from solo_engine.story.premise import UNNAMED, Premise, read_premise, seeking
from solo_engine.story.presence import HERO_ID
from solo_engine.story.scenario import PROGRESS
from solo_engine.story.setting import Quest
from solo_engine.story.state import Lair, Region, Trail
from solo_engine.story.turn import Turn
from solo_engine.story.world import WITH_PARTY

FEWEST_HAVENS = 3


def rolled_rival(stock: Pack, seed: int, others: Sequence[str] = ()) -> str:
    """The stock's last rival only holds the common plan."""
    names = [each.name for each in stock.rivals[:-1]]
    return draw(seeded(seed, "rival"), [name for name in names if name not in others] or names)


def rolled_friend(stock: Pack, seed: int) -> str:
    return draw(seeded(seed, "friend"), stock.people).name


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
    if campaign.rival and named in ("", campaign.rival) and campaign.part:
        return
    name = named or rolled_rival(stock, state.seed + state.adventure, [campaign.rival])
    text = next((each.text for each in stock.rivals if each.name == name), "")
    keep(turn, rival=name, rival_text=text or filled(stock.rivals[-1].text, {"rival": name}), rival_id="")


def chart(turn: Turn, home: int | None, *, around: str = "") -> None:
    """Lay out the region. `home` is the last one's, and `around` is a scene that is in play already."""
    game, stock = turn.game, turn.game.scenario.stock
    shape, dice = campaign_of(game).reading.shape, dice_for(game, "region")
    if (story := campaign_of(game).story) is None:
        played = campaign_of(game).drawn.get("goals", ())
        story = fresh(
            turn,
            "goals",
            stock.goals,
            lambda n: stock.goals[n].shape == shape and bool(stock.goals[n].opening),
            lambda n: stock.goals[n].only_for in (None, campaign_of(game).reading.sought_is or "thing"),
            lambda n: not stock.goals[n].spare and n not in played,
        )
    layout = plot(dice)
    cells = layout.cells[1:] if around else layout.cells
    others = shuffled(dice, cells[1:-1])[: max(FEWEST_HAVENS, (len(cells) + 1) // 3) - 1]
    havens = [cells[0], *sorted(others, key=cells.index)]
    lair = _draw_place(turn, (), haven=False, lair=True)
    scenes: dict[Cell, str] = {layout.lair: lair} | ({layout.cells[0]: around} if around else {})
    for cell in cells:
        stays = cell == cells[0] and home is not None
        scenes[cell] = f"place_{home}" if stays else _draw_place(turn, [*scenes.values()], haven=cell in havens)
    _put_on_the_map(turn, {cell: scenes[cell] for cell in layout.cells}, layout.roads, scenes[cells[0]])
    clues, sites = len(stock.goals[story].clues), [cell for cell in cells if cell not in havens]
    main = sorted(shuffled(dice, sites)[:clues], key=cells.index)
    order = [scenes[cell] for cell in (*main, *(cell for cell in sites if cell not in main))]
    name = campaign_of(game).reading.place or stock.places[number_of(lair)].name
    region = Region(
        havens=tuple(scenes[cell] for cell in havens),
        sites=tuple(order * 2)[: max(clues, len(order))],
        lair=Lair(lair, number_of(lair), name, layout.lair, tuple(scenes[cell] for cell in layout.beside(layout.lair))),
        fight=order[dice(clues - 2)] if has_fights(game) else "",
        story=story,
        clues=clues,
        first_day=game.state.day,
        arrivals=1 if around else 0,
    )
    keep(turn, region=region)
    _cast(turn)


def _draw_place(turn: Turn, taken: Sequence[str], *, haven: bool, lair: bool = False) -> str:
    """The player's own packs give every other place, while they last."""
    game, places = turn.game, turn.game.scenario.stock.places
    added, used = sum(len(pack.places) for pack in game.scenario.packs[1:]), campaign_of(game).drawn.get("places", ())
    wishes = (
        lambda n: f"place_{n}" not in taken,
        lambda n: places[n].haven is haven,
        lambda n: places[n].lair is lair,
        lambda n: n < added and n not in used and len(taken) % 2 == 1,
    )
    return f"place_{fresh(turn, 'places', places, *wishes)}"


def _put_on_the_map(turn: Turn, scenes: dict[Cell, str], roads: Sequence[tuple[Cell, Cell]], home: str) -> None:
    game, world = turn.game, turn.game.world
    for cell, scene in scenes.items():
        if not (place := world.get(Place, game.place_of(scene))):
            written = game.scenario.stock.places[number_of(scene)]
            place = Place(id=game.place_of(scene), name=written.name, aka=written.aka, text=written.text)
            place = replace(place, details=written.details, adventure=game.state.adventure, scene=scene)
        world = world.put(replace(place, cell=cell, aka=(*place.aka, "home") if scene == home else place.aka))
    for one, other in roads:
        if one in scenes and other in scenes:
            world = linked(world, game.place_of(scenes[one]), game.place_of(scenes[other]))
    turn.game = replace(game, world=world)


def _cast(turn: Turn) -> None:
    """The rival, the friend at home, and whoever or whatever is sought."""
    game, campaign, region = turn.game, campaign_of(turn.game), region_of(turn.game)
    reading, number = campaign.reading, game.state.adventure + 1
    if not campaign.rival_id:
        keep(turn, rival_id=f"rival_{number}")
        turn.put(_rival(turn.game))
    friend = _friend(turn, f"friend_{number}")
    friend = replace(friend, attitude=max(friend.attitude, Attitude.FRIENDLY, key=lambda each: each.step))
    keep_region(turn, friend=(friend := folk.put_at(turn, friend, region.havens[0])).id)
    topics = tuple(
        filter(
            None,
            (
                reading.sought,
                reading.described,
                *(word for word in telling_words(campaign.goal)[:8] if word not in campaign.rival),
            ),
        )
    )
    turn.put(folk.knowing(friend, topics, line(turn, "worrying", words_for(turn.game, friend))))
    if reading.place:
        turn.put(
            Place(
                id=game.place_of(region.lair.scene),
                name=reading.place,
                adventure=game.state.adventure,
                scene=region.lair.scene,
            )
        )
    carried, needed = reading.shape == "deliver", f"You mean to {reading.aim}."
    if reading.sought_is == "person":
        attitude = Attitude.HOSTILE if reading.shape == "defeat" else Attitude.FRIENDLY
        text = f"{sentence(reading.described)}." if reading.described else ""
        person = Person(id=sought_id(game), name=reading.sought, text=text, attitude=attitude, needed=needed)
        aka = (reading.described or reading.sought).split()[-1:]
        turn.put(replace(person, aka=tuple(aka), at=WITH_PARTY if carried else ""))
    elif reading.sought_is:
        holder = HERO_ID if carried else campaign_of(turn.game).rival_id
        name = reading.sought.removeprefix("the ")
        turn.put(Thing(id=sought_id(game), name=name, holder=holder, needed=needed, guarded=not carried, dear=True))


def _rival(game: Game) -> Person:
    campaign, rivals = campaign_of(game), game.scenario.stock.rivals
    written = next((each for each in rivals if each.name == campaign.rival), rivals[-1])
    return Person(
        id=campaign.rival_id,
        name=campaign.rival,
        text=campaign.rival_text,
        voice=written.voice,
        says=tuple(filled(each, {"rival": campaign.rival}) for each in written.says),
        attitude=Attitude.HOSTILE,
        needed="That will be settled when the rest is.",
    )


def _friend(turn: Turn, new_id: str) -> Person:
    """Whoever the premise names, or whoever likes the hero best."""
    game, name = turn.game, campaign_of(turn.game).reading.friend
    name = name or ("" if game.state.adventure else rolled_friend(game.scenario.stock, game.state.seed))
    known = known_as(game, name) if name else None
    if known and known.around and known.at != WITH_PARTY and not known.bystander:
        return known
    if (
        name
        and not known
        and name not in (*game.party_names, campaign_of(game).rival, campaign_of(game).reading.sought)
    ):
        written = next((n for n, each in enumerate(game.scenario.stock.people) if each.name == name), None)
        kin = campaign_of(game).reading.friend_is
        if written is None or kin:
            return Person(id=new_id, name=name, text=kin, aka=tuple(kin.split()[-1:]))
        return folk.as_they_are(game, written)
    friends = [each for each in folk.acquaintances(game) if each.attitude.step > 0]
    friendliest = max(reversed(friends), key=lambda each: each.attitude.step, default=None)
    return friendliest or folk.someone_new(turn)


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
