"""Who turns up where. People are drawn when they are first needed, and after that they come back."""

from collections.abc import Iterator

from solo_engine.core.names import fold
from solo_engine.core.values import replace
from solo_engine.story.campaign.drawing import fresh
from solo_engine.story.campaign.keeping import campaign_of, keep, region_of
from solo_engine.story.campaign.wording import line, words_for
from solo_engine.story.entities import Attitude, Knowledge, Person, Place, Status
from solo_engine.story.events import Greeted
from solo_engine.story.game import Game
from solo_engine.story.guests import as_person, guest_called, introduction, known_as
from solo_engine.story.phrases import in_passing, is_a_phrase
from solo_engine.story.setting import Occasion
from solo_engine.story.turn import Turn
from solo_engine.story.world import WITH_PARTY

MOST_REMEMBERED = 30


def as_they_are(game: Game, number: int) -> Person:
    """One of the stock's people. Whoever the player has brought in by that name is the same person."""
    character, person_id = game.scenario.stock.people[number], f"folk_{number}"
    known = game.world.get(Person, person_id) or known_as(game, character.name)
    return known if known and not known.bystander else as_person(character, person_id)


def acquaintances(game: Game) -> Iterator[Person]:
    """Those who have been met and could be met again, the longest unseen first."""
    people = (game.world.get(Person, each) for each in campaign_of(game).met)
    return (each for each in people if each and each.around and each.at != WITH_PARTY)


def in_the_region(game: Game, person: Person) -> Place | None:
    place = game.world.get(Place, person.at)
    return place if place and place.adventure == game.state.adventure else None


def is_free(game: Game, person: Person, *, for_a_twist: bool = False) -> bool:
    """Whether nothing in the story keeps them where they are."""
    region, place = region_of(game), in_the_region(game, person)
    scene, site = (
        (game.content.generated_scenes.get(place.scene), game.state.sites.get(place.scene)) if place else (None, None)
    )
    at_an_obstacle = scene and (scene.obstacle or scene.fight) and not (site and site.cleared)
    held = (
        region.friend,
        region.twist.person if region.twist and not for_a_twist else "",
        *(trail.holder for trail in region.trails),
    )
    return not at_an_obstacle and person.id not in (*held, *(errand.person for errand in region.errands))


def someone_new(turn: Turn) -> Person:
    """Someone who is not in this region yet. The player's own packs come first, and then the unmet."""
    game, stock = turn.game, turn.game.scenario.stock
    party = set(map(fold, (*game.party_names, campaign_of(game).rival, campaign_of(game).reading.sought)))
    people = [as_they_are(game, number) for number in range(min(len(stock.people), 200))]
    able = [each.around and each.at != WITH_PARTY and fold(each.name) not in party for each in people]
    idle = [ok and not in_the_region(game, each) for ok, each in zip(able, people, strict=True)]
    if not any(idle):
        return next((each for each in acquaintances(game) if is_free(game, each)), None) or _passer_by(game)
    added = sum(len(pack.people) for pack in game.scenario.packs[1:])
    wanted = len(campaign_of(game).met) % 2 == 1
    number = fresh(turn, "people", people, idle.__getitem__, lambda n: wanted and n < added and not people[n].at)
    return people[number]


def _passer_by(game: Game) -> Person:
    """For a world whose people have all been killed or recruited."""
    spare = (name for name in game.scenario.stock.names.people if not known_as(game, name))
    number = next(n for n in range(len(game.world.entities) + 1) if f"passer_{n}" not in game.world.entities)
    return Person(id=f"passer_{number}", name=next(spare, "A traveller"), text="a traveller with sore feet")


def someone_again(turn: Turn) -> Person:
    """Someone who has been met and is free to move, and not in the scene just left; or else someone new."""
    game = turn.game
    last = list(campaign_of(game).met.values())[-1:]
    free = (each for each in acquaintances(game) if is_free(game, each) and each.at not in last)
    return next(free, None) or someone_new(turn)


def put_at(turn: Turn, person: Person, scene: str) -> Person:
    """Between adventures, wounds heal and old clues are forgotten."""
    if not in_the_region(turn.game, person):
        knows = person.knows[: len(person.knows) - person.passing]
        told = tuple(each for each in person.told if each < len(knows))
        person = replace(person, status=Status.WELL, knows=knows, told=told, passing=0)
        words = words_for(turn.game, person)
        person = knowing(person, (words["rival"], "rival"), line(turn, "gossip", words))
    turn.put(person := replace(person, at=turn.game.place_of(scene)))
    return person


def knowing(person: Person, about: tuple[str, ...], says: str, at: Attitude = Attitude.NEUTRAL) -> Person:
    known = Knowledge(about=about, says=says, at=at)
    return replace(person, knows=(*person.knows, known), passing=person.passing + 1)


def greet(turn: Turn, person: Person, *, described: bool = False) -> None:
    """Introduce someone, or show that they remember. One who is `described` has been brought in by other words."""
    game = turn.game
    last_met = campaign_of(game).met.get(person.id)
    if not last_met and not is_a_phrase(person.text) and guest_called(game.scenario.packs, person.name):
        turn.log(Greeted(introduction(person), who=person.name))
    elif not last_met and not described:
        bring_in(turn, "meeting", person)
    elif last_met and (last_met != game.scene_place or person.attitude.step):
        step, where = person.attitude.step, in_passing(game.world.name_of(last_met))
        bring_in(turn, "welcome" if step > 0 else "grudge" if step else "again", person, where=where)
    remember(turn, person)


def bring_in(turn: Turn, name: Occasion, person: Person, **more: str) -> None:
    turn.log(Greeted(line(turn, name, words_for(turn.game, person, **more)), who=person.name))


def remember(turn: Turn, person: Person) -> None:
    met = [each for each in campaign_of(turn.game).met.items() if each[0] != person.id]
    keep(turn, met=dict([*met, (person.id, turn.game.scene_place)][-MOST_REMEMBERED:]))


def open_havens(game: Game) -> list[str]:
    region = region_of(game)
    return [each for each in region.havens if each != region.closed]
