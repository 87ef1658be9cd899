"""The "Now" of a request: the scene, what is here, and the choices. Short of room, it keeps what matters most."""

from collections.abc import Iterator
from enum import IntEnum, auto

from solo_engine import games
from solo_engine.core.mentions import stems
from solo_engine.dunemaster.tokens import clip, tokens
from solo_engine.story import presence
from solo_engine.story.choices import choices
from solo_engine.story.entities import Entity, Person, Place, Status, Thing
from solo_engine.story.game import Game
from solo_engine.story.phrases import stopped
from solo_engine.story.routes import barred
from solo_engine.story.ruleset import Choice
from solo_engine.view.bets import POWER_USES, row_for
from solo_engine.view.lines import joined, texts
from solo_engine.view.prices import prices
from solo_engine.view.scene import clocks, scene_lines, task
from solo_engine.view.world import about_person

PARTIAL = "(This list is partial, for lack of room.)"
MOST_NAMED = 4


class Need(IntEnum):
    ALWAYS = auto()
    NAMED = auto()
    PRESENT = auto()
    USEFUL = auto()
    COLOUR = auto()


Item = tuple[Need, str]


def fitted(items: list[Item], room: int) -> str:
    """As many as fit, the most needed first, in their own order."""
    kept, room = set[int](), room - tokens(PARTIAL)
    for number in sorted(range(len(items)), key=lambda number: items[number][0]):
        if (size := tokens(items[number][1])) <= room:
            kept.add(number)
            room -= size
    partial = any(need <= Need.PRESENT for number, (need, _) in enumerate(items) if number not in kept)
    return joined(
        *(text for number, (_, text) in enumerate(items) if number in kept), PARTIAL if partial else "", between="\n"
    )


def situation(game: Game, move: str, *, ruling: bool, text_shown: bool, secret_known: bool) -> list[Item]:
    named = game.world.named_in(move)[:MOST_NAMED]
    parts = (
        _scene(game, ruling=ruling, text_shown=text_shown, secret_known=secret_known),
        _people(game, move, named, ruling=ruling),
        _things(game, named),
        _elsewhere(game, named),
        _details(game, move),
        _fight(game) if game.state.fight else (),
        _choices(game) if ruling or not game.state.fight else (),
    )
    return [(need, text) for part in parts for need, text in part if text]


def _listed(entities: list[Thing] | list[Place]) -> str:
    return ", ".join(f"{each.name} [{each.id}]" for each in entities)


def _scene(game: Game, *, ruling: bool, text_shown: bool, secret_known: bool) -> Iterator[Item]:
    scene, state = game.scene, game.state
    nook = f", in {game.world.name_of(state.at)}" if state.at else ""
    yield Need.ALWAYS, clip(f"Scene: {game.scene_title} [{game.scene_place}]{nook}. Day {state.day}.", 70)
    if not text_shown:
        yield Need.PRESENT, clip(" ".join(texts(scene_lines(game), "scene")), 170)
    if scene.notes and not state.front:
        yield Need.USEFUL, clip(f"Notes: {scene.notes}", 130)
    if scene.secret:
        yield Need.NAMED, clip(f"Revealed: {scene.secret}", 70) if secret_known else "Something is hidden here."
    if scene.obstacle and (goal := task(game)):
        bars = "what is to be had here" if game.region else "the way on"
        yield Need.ALWAYS, f"Obstacle: {clip(goal, 50)}. It is {scene.obstacle.difficulty}, and bars {bars}."
    debts = [f"Debts {state.debts}"] if state.debts else []
    yield Need.USEFUL, ", ".join([*(f"{name} {meter}" for name, meter in clocks(game).items()), *debts])
    yield Need.PRESENT, "; ".join(f"{each.who or 'Everyone'}: {each.name}" for each in state.circumstances)
    region = (*game.region.havens, *game.region.sites, game.region.lair.scene) if game.region else ()
    far = (game.world.get(Place, game.place_of(each)) for each in region if each != state.scene)
    known = {place.id: place for place in (*presence.exits(game), *far) if place and place.exits}
    if ruling and (ways := [place for place in known.values() if not barred(game, place)]):
        yield Need.PRESENT, f"Known ways: {_listed(ways)}"
    yield Need.USEFUL, game.adventure.no_sleep


def _people(game: Game, move: str, named: list[Entity], *, ruling: bool) -> Iterator[Item]:
    words = stems(move)
    for person in (*presence.others_here(game), *presence.companions(game)):
        if person.in_party:
            continue
        addressed = person in named or bool(words & stems(" ".join(person.aka)))
        standing = joined(person.attitude, "" if person.status is Status.WELL else person.status, between=", ")
        marks = joined(standing, "travels with you" if person in presence.companions(game) else "", between=", ")
        has = _listed(game.world.within(Thing, person.id))
        where = "Just outside" if game.state.at and person.at == game.scene_place else "Here"
        needed = ", needed here: cannot die or come along" if person.needed else ""
        line = f"{where}: {person.name} [{person.id}], {marks}{needed}"
        yield (
            Need.NAMED if addressed else Need.PRESENT,
            clip(joined(line, f"has {has}" if has else "", between="; "), 110),
        )
        if person.around:
            wants, voice = (
                f"Wants {person.want.rstrip('.')}." if person.want else "",
                f"Voice: {person.voice}" if person.voice else "",
            )
            yield Need.NAMED if addressed else Need.USEFUL, clip(f" {joined(wants, voice, between=' ')}".rstrip(), 70)
            yield Need.USEFUL if addressed else Need.COLOUR, clip(f" {person.text}".rstrip(), 60)
            yield from _knowledge(game, person, words, addressed=addressed) if ruling else ()


def _knowledge(game: Game, person: Person, words: set[str], *, addressed: bool) -> Iterator[Item]:
    """What they will not yet tell is in no prompt, though its topic is."""
    for number, known in enumerate(person.knows):
        if not game.allows(known):
            continue
        asked, topics = bool(words & stems(" ".join(known.about)) - stems(person.name)), ", ".join(known.about[:2])
        need = Need.NAMED if asked and addressed else Need.USEFUL if asked or addressed else Need.COLOUR
        if number in person.told or person.attitude.step >= known.at.step:
            yield need, clip(f" Topic {number} ({topics}): {known.says}", 130)
        else:
            yield need, f" Topic {number} ({topics}): tells it only after a check."


def _things(game: Game, named: list[Entity]) -> Iterator[Item]:
    for person in (each for each in presence.companions(game) if each.in_party):
        things = sorted(game.world.within(Thing, person.id), key=lambda thing: (thing not in named, thing.item is None))
        yield Need.PRESENT, f"{person.name} [{person.id}] carries: {_listed(things) or 'nothing of note'}"
    if lying := game.world.within(Thing, game.here, game.scene_place):
        yield Need.PRESENT, f"Lying here: {_listed(lying)}"
    for thing in (*presence.carried(game), *presence.in_sight(game)):
        notes = joined(thing.text, thing.needed, "Not sold for coin." if thing.dear else "", between=" ")
        yield Need.NAMED if thing in named else Need.COLOUR, clip(f"{thing.name}: {notes}", 70) if notes else ""
    for thread in reversed(presence.open_threads(game)):
        to, lead = (
            f" to {game.world.name_of(thread.to)}" if thread.to else "",
            f" Lead: {thread.lead}" if thread.lead else "",
        )
        need = Need.NAMED if thread in named or thread.id == game.state.focus else Need.PRESENT
        yield need, clip(f"Open {thread.sort}{to} [{thread.id}]: {stopped(thread.name)}{lead}", 80)


def _elsewhere(game: Game, named: list[Entity]) -> Iterator[Item]:
    near = presence.nearby(game)
    for entity in (each for each in named if each not in near):
        if isinstance(entity, Person):
            yield Need.NAMED, clip(f"Not here: {entity.name} [{entity.id}]. {about_person(game, entity)}", 70)
        elif isinstance(entity, Place):
            yield Need.NAMED, clip(f"Elsewhere: {entity.name} [{entity.id}]. {barred(game, entity)}", 60)
        elif isinstance(entity, Thing):
            holder = game.world.name_of(entity.holder)
            yield Need.NAMED, clip(f"Not here: {entity.name}, which is {f'with {holder}' if holder else 'gone'}.", 50)


def _details(game: Game, move: str) -> Iterator[Item]:
    words, place = stems(move), game.world.get(Place, game.here)
    for detail in place.details if place else ():
        asked = words & stems(" ".join((detail.name, *detail.aka)))
        yield Need.NAMED if asked else Need.COLOUR, clip(f"{detail.name}: {detail.text}", 80)


def _fight(game: Game) -> Iterator[Item]:
    if fights := games.voice(game.rules.id).fights:
        tracker = fights.tracker(game.state)
        yield Need.ALWAYS, f"A fight: {tracker.title}. {tracker.actor} acts next."
        for name, _, figures in tracker.ranks:
            yield (
                Need.ALWAYS,
                f"{name}: {', '.join(f'{each.name} {each.health}' for each in figures)}" if figures else "",
            )
        yield from ((Need.PRESENT, text) for text in texts(tracker.footer, "warning"))


def _choices(game: Game) -> Iterator[Item]:
    voice = games.voice(game.rules.id)
    yield Need.ALWAYS, "Choices:"
    for place, choice in enumerate(choices(game), 1):  # a fight's menu has gaps, but a ruling counts without them
        yield Need.ALWAYS, f"{place} {clip(row_for(game, voice, place, choice).name, 30)}{_terms(game, choice)}"


def _terms(game: Game, choice: Choice) -> str:
    traits = " + ".join(choice.bet.traits) if choice.bet and choice.bet.tn else ""
    power = choice.words[0] if choice.verb == "power" else "a power" if choice.verb in POWER_USES else ""
    cost = ", ".join(prices(game, choice.costs))
    terms = joined(traits, power, f"costs {cost}" if cost else "", between="; ")
    return f" ({terms})" if terms else ""
