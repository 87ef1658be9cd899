"""The clues of the goal and of any vows. Each lies behind one place's obstacle, and is known to one person."""

from solo_engine.core.mentions import telling_words
from solo_engine.core.values import replace
from solo_engine.story.altering import close_thread
from solo_engine.story.campaign import folk
from solo_engine.story.campaign.drawing import dice_for, fresh
from solo_engine.story.campaign.grid import shuffled
from solo_engine.story.campaign.keeping import campaign_of, keep_region, region_of
from solo_engine.story.campaign.wording import line, name_of, say, say_before, tell, worded, words_for
from solo_engine.story.changes import Tell
from solo_engine.story.commands import Improvise
from solo_engine.story.effects import apply, tick
from solo_engine.story.entities import Attitude, Person, Place, Thread
from solo_engine.story.events import Altered, Confided, Remembered, Told
from solo_engine.story.furnishing import linked
from solo_engine.story.game import Game
from solo_engine.story.phrases import in_passing, sentence
from solo_engine.story.premise import read_premise
from solo_engine.story.presence import open_threads
from solo_engine.story.ruleset import Purpose
from solo_engine.story.scenario import PROGRESS, Outcome
from solo_engine.story.setting import Clue
from solo_engine.story.state import Trail
from solo_engine.story.turn import Turn
from solo_engine.story.world import WITH_PARTY

MOST_VOWS_WITH_LEADS = 2
VOW_TOPICS = ("your vow", "vow", "oath")
"""They hold none of the player's own words, which a veil must be able to erase."""


def clues_of(game: Game, trail: Trail) -> tuple[Clue, ...]:
    return game.scenario.stock.goals[trail.story].clues


def _words(game: Game, trail: Trail) -> dict[str, str]:
    if trail.thread == game.goal_id:
        return words_for(game)
    return words_for(game, aim=read_premise(game.world.name_of(trail.thread)).aim)


def seek(game: Game, trail: Trail) -> str:
    """The question that the next clue answers, as it follows "knows"."""
    return worded(f" {clues_of(game, trail)[trail.found].seek}", _words(game, trail)).strip()


def _answer(game: Game, trail: Trail) -> str:
    return worded(clues_of(game, trail)[trail.found].text, _words(game, trail))


def holder_of(game: Game, trail: Trail) -> Person | None:
    holder = game.world.get(Person, trail.holder)
    return holder if holder and holder.around and trail.topic < len(holder.knows) else None


def _store(turn: Turn, thread: str, trail: Trail | None) -> None:
    trails = {each.thread: each for each in region_of(turn.game).trails} | {thread: trail}
    keep_region(turn, trails=tuple(filter(None, trails.values())))


def lay(turn: Turn, trail: Trail) -> None:
    """Put the next clue at a place and with a person, and tell the player of both."""
    trail = replace(trail, site=trail.site or _site_for(turn.game, trail))
    game, question = turn.game, seek(turn.game, trail)
    holder = _holder_for(turn, trail)
    topics = (question, *filter(None, (campaign_of(game).reading.sought, campaign_of(game).reading.described)))
    words = (word for word in telling_words(question) if word not in campaign_of(game).rival)
    about = (*topics, *words) if trail.thread == game.goal_id else VOW_TOPICS
    turn.put(folk.knowing(holder, (*about, "clue", "lead"), _answer(game, trail), Attitude.FRIENDLY))
    _store(turn, trail.thread, replace(trail, holder=holder.id, topic=len(holder.knows), refused=False))
    where, other = in_passing(game.world.name_of(holder.at)), name_of(game, trail.site)
    _lead(turn, trail.thread, line(turn, "lead", words_for(turn.game, holder, seek=question, where=where, other=other)))


def _lead(turn: Turn, thread_id: str, text: str) -> None:
    if thread := turn.game.world.get(Thread, thread_id):
        turn.put(replace(thread, lead=text))
        turn.log(Altered("lead", text=text))


def _site_for(game: Game, trail: Trail) -> str:
    """The goal's clues have their places from the start. A vow takes one that the goal does not need, if it can."""
    region = region_of(game)
    if trail.thread == game.goal_id and not _was_beaten_at(game, region.sites[trail.found]):
        return region.sites[trail.found]
    elsewhere = [each for each in reversed(region.sites) if each != game.state.scene and not _was_beaten_at(game, each)]
    standing = [each for each in elsewhere if not (each in game.state.sites and game.state.sites[each].cleared)]
    return (standing or elsewhere)[0]


def _was_beaten_at(game: Game, scene: str) -> bool:
    site = game.state.sites.get(scene)
    return bool(scene == region_of(game).fight and site and site.cleared and not site.won)


def _slip_away(turn: Turn, trail: Trail) -> None:
    """★ A fight that is not won gives no clue. It moves to another place, and its person still knows it."""
    game = turn.game
    _store(turn, trail.thread, trail := replace(trail, site=_site_for(game, trail)))
    words = words_for(game, seek=seek(game, trail), other=name_of(game, trail.site))
    _lead(turn, trail.thread, line(turn, "slipped", words))


def _holder_for(turn: Turn, trail: Trail) -> Person:
    """Someone in a haven that the party is not in. Every other one has been met before."""
    game = turn.game
    havens = [each for each in folk.open_havens(game) if each != game.state.scene] or folk.open_havens(game)
    person = folk.someone_again(turn) if trail.found % 2 else folk.someone_new(turn)
    if person.at in (game.place_of(each) for each in havens):
        return person

    def crowd(haven: str) -> int:
        return sum(not each.coined for each in game.world.within(Person, game.place_of(haven)))

    return folk.put_at(turn, person, min(shuffled(dice_for(game, f"holder/{trail.site}"), havens), key=crowd))


def follow(turn: Turn, *, arrived: bool) -> None:
    """Pay out each clue that has been reached, and mend any lead that no longer holds."""
    for thread_id in [trail.thread for trail in region_of(turn.game).trails]:
        game = turn.game
        trail = next(each for each in region_of(game).trails if each.thread == thread_id)
        thread, holder, site = game.world.get(Thread, thread_id), holder_of(game, trail), game.state.site
        if not (thread and thread.open):
            _store(turn, thread_id, None)
        elif holder and trail.topic in holder.told:
            if (freely := Told(_answer(game, trail), spoken=True)) in turn.table.events:
                say_before(turn, freely, "telling", holder, seek=seek(game, trail))
            _found(turn, trail, earned=True)
        elif _was_beaten_at(game, trail.site):
            _slip_away(turn, trail)
        elif trail.site == game.state.scene and site.cleared:
            say(turn, "noticing" if arrived else "finding", seek=seek(game, trail))
            turn.log(Confided(_answer(game, trail)))
            turn.log(Remembered(game.scene_title, f"{sentence(seek(game, trail))}: {_answer(game, trail)}"))
            if holder:
                turn.put(replace(holder, told=(*holder.told, trail.topic)))
            _found(turn, trail, earned=site.won)
        elif not holder:
            lay(turn, trail)
        elif not trail.refused and _was_asked(turn, trail):
            say(turn, "refusing", holder, seek=seek(game, trail))
            _store(turn, thread_id, replace(trail, refused=True))
    _take_up_vows(turn)


def _was_asked(turn: Turn, trail: Trail) -> bool:
    return isinstance(turn.command, Improvise) and Tell(trail.holder, trail.topic) in turn.command.win


def _found(turn: Turn, trail: Trail, *, earned: bool) -> None:
    game, is_goal = turn.game, trail.thread == turn.game.goal_id
    if is_goal and earned:
        tick(turn, PROGRESS)
    trail = replace(trail, found=trail.found + 1, site="", holder="", refused=False)
    _store(turn, trail.thread, trail)
    if trail.found < len(clues_of(game, trail)):
        lay(turn, trail)
    elif is_goal:
        reveal_the_lair(turn)
    elif thread := game.world.get(Thread, trail.thread):
        tell(turn, game.scenario.stock.goals[trail.story].won, **_words(game, trail))
        _store(turn, trail.thread, None)
        close_thread(turn, thread, kept=True)
        apply(turn, [Outcome(token=True, untick=(game.adventure.doom,))])


def _take_up_vows(turn: Turn) -> None:
    """★ A vow gets leads as the goal does."""
    game, goals = turn.game, turn.game.scenario.stock.goals
    followed = [trail.thread for trail in region_of(game).trails if trail.thread != game.goal_id]
    waiting = [each for each in open_threads(game) if each.sort == "vow" and each.id not in followed]
    for vow in waiting[: MOST_VOWS_WITH_LEADS - len(followed)]:
        lay(turn, Trail(vow.id, fresh(turn, "goals", goals, lambda number: goals[number].shape == "vow")))


def reveal_the_lair(turn: Turn) -> None:
    """The last place joins the map, and the goal needs no more clues."""
    game, region, lair = turn.game, region_of(turn.game), region_of(turn.game).lair
    if region.lair_known:
        return
    written = game.scenario.stock.places[region.places[lair.scene]]
    own = written.name == lair.name
    place = Place(id=game.place_of(lair.scene), name=lair.name, adventure=game.state.adventure, scene=lair.scene)
    place = replace(place, aka=written.aka, text=written.text, details=written.details) if own else place
    world = game.world.put(replace(place, cell=lair.cell))
    for scene in lair.beside:
        world = linked(world, place.id, game.place_of(scene))
    turn.game = replace(game, world=world)
    keep_region(turn, lair_known=True)
    _store(turn, game.goal_id, None)
    _lead(turn, game.goal_id, f"It will be settled at {in_passing(lair.name)}.")


def at_hand(game: Game, trail: Trail) -> Person | None:
    """Whoever knows this clue, if they are here."""
    holder = holder_of(game, trail)
    return holder if holder and holder.at in (game.scene_place, game.here, WITH_PARTY) else None


def purpose(game: Game, trail: Trail) -> Purpose:
    return "goal" if trail.thread == game.goal_id else "vow"
