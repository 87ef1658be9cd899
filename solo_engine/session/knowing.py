"""The answer to "what do I know about...": from the world, the ledger and the packs' lore, and never from a secret."""

from collections.abc import Iterator
from itertools import islice

from solo_engine.core.mentions import COMMON_WORDS, plain_words
from solo_engine.core.style import subjects
from solo_engine.session.play import Play
from solo_engine.story.entities import Entity, Person, Place, Thing
from solo_engine.story.facts import SUMMARY
from solo_engine.story.game import Game
from solo_engine.story.lore import allowed, lorebook
from solo_engine.story.phrases import sentence
from solo_engine.story.presence import nearby
from solo_engine.view.lines import joined
from solo_engine.view.updates import Listing, Update, say
from solo_engine.view.world import about_person, about_thread

MOST_ENTITIES, MOST_LORE, MOST_FACTS = 3, 3, 8
LONGEST_LORE = 1500


def what_is_known(play: Play, subject: str) -> Iterator[Update]:
    game, words = play.game, set(plain_words(subject)) - COMMON_WORDS
    if not words:
        yield say("About what? Name it, like this: /lore the salt tax", "question")
        return
    known = dict.fromkeys([*game.world.named_in(subject.title()), *nearby(game)])
    entities = [each for each in known if any(words.issubset(plain_words(name)) for name in (each.name, *each.aka))]
    rows = [(sentence(each.name), _about(game, each)) for each in entities[:MOST_ENTITIES]]
    lore = list(
        islice(allowed(lorebook(game.scenario.packs).about(subject), subjects(play.style.get("avoid", ""))), 12)
    )
    facts = _facts(play, subject, words, entities[:1])
    told = " ".join(text for _, text in rows)
    rows += [(each.name, _shortened(each.text)) for each in lore[:MOST_LORE] if each.text not in told]
    rows += [(name, text) for name, text in facts if all(text not in said for _, said in rows)]
    if rows:
        yield Listing("What you know", rows)
    else:
        yield say(f"You know nothing of {subject[:60]} yet. Someone may, or /ask puts a question to the oracle.")
    if more := lore[MOST_LORE:]:
        yield say(f"There is more under: {', '.join(each.name for each in more)}.", "hint")


def _shortened(text: str) -> str:
    return text if len(text) <= LONGEST_LORE else f"{text[:LONGEST_LORE].rsplit(' ', 1)[0]} …"


def _facts(play: Play, subject: str, words: set[str], entities: list[Entity]) -> list[tuple[str, str]]:
    ledger = play.save.ledger
    filed = [fact for each in entities for fact in ledger.about(each.name, MOST_FACTS, newest=True)]
    found = ledger.best({*words, *filter(str.isalnum, subject.split())}, 4 * MOST_FACTS)
    found = [fact for fact in found if words.issubset(plain_words(f"{fact.subject} {fact.text}"))]
    facts = [fact for fact in dict.fromkeys([*filed, *found]) if fact.kind != SUMMARY][:MOST_FACTS]
    return [(fact.subject, fact.text) for fact in sorted(facts, key=lambda fact: fact.id)]


def _about(game: Game, entity: Entity) -> str:
    match entity:
        case Person():
            return about_person(game, entity)
        case Place():
            return entity.text or "You have been there." if entity.visited else "You have not been there."
        case Thing():
            holder = game.world.name_of(entity.holder)
            where = f"{holder} has it." if game.world.get(Person, entity.holder) else holder and f"It is at {holder}."
            return joined(entity.text, where, between=" ") or "You do not have it."
    return about_thread(game, entity).strip() or f"It is your {entity.sort}."
