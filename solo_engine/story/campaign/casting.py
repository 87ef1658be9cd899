"""The people whom an open adventure is about: the rival, the friend at home, and whoever or whatever is sought."""

from solo_engine.core.dice import draw, seeded
from solo_engine.core.mentions import telling_words
from solo_engine.core.values import replace
from solo_engine.story.campaign import folk
from solo_engine.story.campaign.finale import sought_id
from solo_engine.story.campaign.keeping import campaign_of, keep, keep_region, region_of
from solo_engine.story.campaign.wording import line, words_for
from solo_engine.story.entities import Attitude, Person, Place, Thing
from solo_engine.story.game import Game
from solo_engine.story.guests import known_as
from solo_engine.story.pack import Pack
from solo_engine.story.phrases import filled, sentence
from solo_engine.story.presence import HERO_ID
from solo_engine.story.turn import Turn
from solo_engine.story.world import WITH_PARTY


def rolled_friend(stock: Pack, seed: int) -> str:
    return draw(seeded(seed, "friend"), stock.people).name


def cast(turn: Turn) -> None:
    """Put them all in the world of a region that has just been laid out."""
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
