"""Things: taking, dropping, giving, buying, trading, stealing, eating and using them."""

import re
from collections.abc import Sequence

from solo_engine.dunemaster.offline import lexicon
from solo_engine.dunemaster.offline.hearing import DOUBTFUL, LIKELY, SURE, Heard, Reading, noun_in
from solo_engine.dunemaster.offline.lexicon import has_any, key_stems, manner_of, synonyms
from solo_engine.dunemaster.offline.limits import absent_person, what_remains, where_they_are
from solo_engine.dunemaster.offline.looking import described, written_of
from solo_engine.dunemaster.offline.naming import called
from solo_engine.dunemaster.offline.trying import contest, freely, new_way
from solo_engine.story import changes as c
from solo_engine.story.entities import Detail, Person, Thing
from solo_engine.story.moves import Cannot, FreeMove, Move, Unclear
from solo_engine.story.phrases import sentence
from solo_engine.story.presence import HERO_ID, carried, in_sight
from solo_engine.story.vet_checks import citable

_UNDERFOOT = "stone rock pebble stick twig shell leaf sand dust dirt handful"
_FIXED = "wall door gate house tower ship boat cart wagon lorry tree road path route way seat statue pillar window"
_OF_USE = "rope knife hammer chisel shovel spade tool lamp lantern torch key coin ring crystal letter ticket"
"""What is not lying about unless the scene says so."""
_A_DRINK = "drink swig sip mouthful gulp"
_FOOD = f"{lexicon.WARES} cake biscuit sandwich lime cucumber mint peppermint pea apple fish herring cheese sweet"


def ours(heard: Heard, text: str | None = None) -> Thing | None:
    return next((each for each in heard.named(text) if isinstance(each, Thing) and each in carried(heard.game)), None)


def theirs(heard: Heard, text: str | None = None) -> Thing | None:
    return next((each for each in heard.named(text) if isinstance(each, Thing) and each in in_sight(heard.game)), None)


def given_up(heard: Heard) -> Thing | None:
    """What the hero parts with: something of theirs by its name, or by another word after "my"."""
    own = re.search(r"\b(?:my|our) (.+)", heard.sentence.text)
    return (
        ours(heard)
        or ours(heard, heard.sentence.text)
        or heard.like(noun_in(own[1]) if own else "", carried(heard.game))
    )


def _is_seen(heard: Heard, noun: str) -> bool:
    return bool(written_of(heard, noun) or heard.first(Detail, noun))


def _holder(heard: Heard, thing: Thing) -> Person | None:
    person = heard.game.world.get(Person, thing.holder)
    return person if person and person.around else None


def _lacking(heard: Heard, text: str) -> Reading:
    if noun := noun_in(text):
        return Reading(Cannot(f"You have no {noun}." if noun != "it" else "You do not have it."), DOUBTFUL - 0.05)
    return Reading(Unclear(question=f"{sentence(heard.sentence.clause)} what?"), DOUBTFUL)


def _take_each(heard: Heard, things: Sequence[Thing]) -> Move:
    return freely(heard, *(c.Transfer(each.id, HERO_ID) for each in things[: c.MOST_CHANGES]))


def take(heard: Heard) -> Reading:
    game, noun = heard.game, noun_in(heard.sentence.rest)
    lying = game.world.within(Thing, game.here)
    several = [each for each in heard.named() if isinstance(each, Thing) and each in lying]
    if len(several) > 1 and " and " in heard.sentence.rest:
        return Reading(_take_each(heard, several))
    if thing := theirs(heard) or (not heard.named(noun) and heard.like(noun, in_sight(game))):
        return Reading(freely(heard, c.Transfer(thing.id, HERO_ID), against=_holder(heard, thing)))
    if noun in ("all", "everything"):
        loose = [each for each in lying if not each.guarded]
        return Reading(_take_each(heard, loose) if loose else Cannot("Nothing is lying loose here."))
    if thing := ours(heard, noun):
        if there := where_they_are(heard, heard.sentence.rest.partition(" to ")[2]):
            return Reading(freely(heard, c.Go(there.id)), LIKELY)
        theirs_now = thing.holder != HERO_ID
        move = freely(heard, c.Transfer(thing.id, HERO_ID)) if theirs_now else None
        return Reading(move or Cannot(f"You have {called(thing)} already."), LIKELY)
    seen = _is_seen(heard, noun)
    one_of_many = re.match(r"(?:\w+ ){0,2}(?:an?|some|one of) ", heard.sentence.rest) and not has_any(noun, _FIXED)
    trifle = has_any(noun, lexicon.SMALL_THINGS if seen or one_of_many else _UNDERFOOT)
    if (seen and one_of_many) or (trifle and (seen or not has_any(noun, _OF_USE))):
        return Reading(freely(heard, c.Gain(sentence(noun))), LIKELY)
    if not noun:
        return _lacking(heard, "")
    reason = (
        f"The {noun} is not to be had just for the taking. {what_remains(heard)}".strip()
        if seen
        else f"You see no {noun} here to take."
    )
    return Reading(Cannot(reason), DOUBTFUL - 0.05)


def steal(heard: Heard) -> Reading:
    thing, victim = theirs(heard), heard.first(Person)
    if not thing and victim and not victim.in_party:
        thing = next(iter(heard.game.world.within(Thing, victim.id)), None) if _any_loot(heard, victim) else None
        noun = noun_in(heard.sentence.rest)
        thing = thing or (_most_like(noun, heard.game.world.within(Thing, victim.id)))
        if not thing and not heard.first(Person, noun) and written_of(heard, noun):
            return Reading(contest(heard, "sneaking", victim, c.Gain(sentence(noun))), DOUBTFUL + 0.1)
        if not thing:
            return Reading(Cannot(f"{victim.name} has nothing like that within your reach."), DOUBTFUL)
    if thing and (holder := _holder(heard, thing)):
        return Reading(contest(heard, "sneaking", holder, c.Transfer(thing.id, HERO_ID)))
    return take(heard)


def _most_like(noun: str, things: Sequence[Thing]) -> Thing | None:
    akin = {word for each in key_stems(noun) for word in synonyms(each)}
    return next((each for each in things if akin.intersection(key_stems(each.name))), None)


def _any_loot(heard: Heard, victim: Person) -> bool:
    noun = noun_in(heard.sentence.rest.removeprefix("from "))
    return has_any(noun, "pocket purse something anything") or victim in heard.named(noun)


def drop(heard: Heard) -> Reading:
    if thing := given_up(heard):
        return Reading(freely(heard, c.Transfer(thing.id, heard.game.here)), LIKELY + 0.1)
    if has_any(noun_in(heard.sentence.rest), _UNDERFOOT):
        return Reading(FreeMove(heard.typed, manner="gesture"), LIKELY)
    return _lacking(heard, heard.sentence.rest)


def give(heard: Heard) -> Reading:
    rest = heard.sentence.rest
    thing = given_up(heard) or (ours(heard, "water") if has_any(rest, _A_DRINK) else None)
    person = heard.first(Person)
    if not person and (missing := absent_person(heard)):
        return Reading(missing, LIKELY)
    person = person or heard.partner
    if not person:
        return Reading(Cannot("There is nobody here to give it to."), DOUBTFUL)
    if thing:
        sureness = DOUBTFUL if thing.needed or thing.item is not None else LIKELY + 0.1
        return Reading(freely(heard, c.Transfer(thing.id, person.id)), sureness)
    gift = re.sub(r"^.*? (?=(?:an?|some|my|the|our) )", "", rest) if " to " not in rest else rest
    gift = "a drink" if has_any(gift, _A_DRINK) else gift
    if has_any(noun_in(gift), lexicon.KIT):
        return Reading(freely(heard, c.Gain(sentence(noun_in(gift)), to=person.id)), LIKELY)
    return _lacking(heard, gift)


def _is_for_sale(noun: str, *, on_show: bool) -> bool:
    """Water is what the stories are about, so it is never had for the asking."""
    return (on_show or has_any(noun, lexicon.WARES)) and not has_any(noun, "water drink")


def buy(heard: Heard) -> Reading:
    if theirs(heard):
        return trade(heard) if ours(heard) else take(heard)
    noun = noun_in(re.sub(r"^.*?(?=\b(?:an?|some) )", "", heard.sentence.rest))
    on_show = has_any(noun.rpartition(" ")[2], lexicon.SMALL_THINGS) and (
        _is_seen(heard, noun) or not has_any(noun, _OF_USE)
    )
    if heard.strangers and _is_for_sale(noun, on_show=on_show):
        return Reading(freely(heard, c.Gain(sentence(noun))), LIKELY)
    return Reading(Cannot(f"Nobody here has {noun or 'anything'} to sell."), LIKELY)


def trade(heard: Heard) -> Reading:
    offered, wanted = ours(heard), theirs(heard)
    holder = _holder(heard, wanted) if wanted else None
    if offered and wanted and holder:
        swap = (c.Transfer(offered.id, holder.id), c.Transfer(wanted.id, HERO_ID))
        return Reading(freely(heard, *swap, against=holder))
    if wanted:
        return take(heard) if has_any(heard.sentence.rest, lexicon.KIT) else _lacking(heard, heard.sentence.rest)
    asked_for = noun_in(heard.sentence.rest.rpartition(" for ")[2]) if " for " in heard.sentence.rest else ""
    if offered:
        dealer = heard.first(Person) or next(iter(heard.strangers), None)
        on_show = has_any(asked_for, lexicon.SMALL_THINGS) and _is_seen(heard, asked_for)
        if dealer and _is_for_sale(asked_for, on_show=on_show):
            return Reading(freely(heard, c.Transfer(offered.id, dealer.id), c.Gain(sentence(asked_for))), LIKELY)
        return Reading(Unclear(question=f"What do you want for {called(offered)}? Name both things."), DOUBTFUL)
    if heard.strangers and has_any(heard.sentence.rest, lexicon.KIT) and has_any(asked_for, lexicon.SMALL_THINGS):
        return Reading(freely(heard, c.Gain(sentence(asked_for))), LIKELY)
    return _lacking(heard, heard.sentence.rest)


def eat(heard: Heard) -> Reading:
    thing = ours(heard)
    if thing and (thing.needed or has_any(thing.name, _FOOD)):
        return Reading(freely(heard, c.Lose(thing.id)), LIKELY + 0.1)
    if thing:
        return Reading(Cannot(f"{sentence(called(thing))} would not go down."), LIKELY)
    return Reading(FreeMove(heard.typed, manner="gesture"), LIKELY)


def use(heard: Heard) -> Reading:
    """A thing that is turned on the obstacle makes a roll. One that is only brought out does not."""
    game, clause = heard.game, heard.sentence.clause
    tool, *purpose = re.split(r" (?:on|to|with|against|as|in|under) ", heard.sentence.rest, maxsplit=1)
    thing = ours(heard, tool)
    at_hand = thing or heard.named(tool) or written_of(heard, noun_in(tool)) or has_any(tool, lexicon.KIT)
    if not at_hand and not has_any(tool, lexicon.WEAPONS) and not clause.startswith("open"):
        return _lacking(heard, tool)
    if purpose and game.obstacle_stands and clause.startswith(("use", "apply")):
        cites = thing.name if thing and thing.name in citable(game) and not thing.needed else ""
        return Reading(new_way(heard, manner_of(purpose[0]) or "tinkering", cites), DOUBTFUL + 0.05)
    move: Move = FreeMove(heard.typed, manner="gesture", about=thing.id if thing else "")
    if clause.startswith("open") and (named := heard.named()):
        move = described(heard, named[0])
    return Reading(move, SURE if clause.startswith(("wear", "put")) else DOUBTFUL + 0.05)
