"""★ The oracle, for players who run their own story: yes or no, a meaning, a spark and a surprise."""

import re
from collections.abc import Sequence

from solo_engine.core.dice import Dice, draw, seeded
from solo_engine.core.mentions import plain_words
from solo_engine.core.names import fold, pick
from solo_engine.story.commands import Consult, Wonder
from solo_engine.story.entities import Entity, Person, Place
from solo_engine.story.events import Consulted, Divined, Remembered
from solo_engine.story.game import Game
from solo_engine.story.phrases import PLACEHOLDER, filled, sentence, uncapitalised
from solo_engine.story.presence import HERO_ID, carried, open_threads, present
from solo_engine.story.turn import Turn
from solo_engine.story.word_tables import feeding, phrase, word

YES_ON = {"remote": 10, "unlikely": 8, "even": 6, "likely": 4, "sure": 2}
"""The lowest face of a d10 that means yes. A second d10 qualifies it, and a pair is a surprise."""
MOST_RECENT = 12

_OPEN = re.compile(r"(?:(?:and|but|so|then) )?(what|who|whom|whose|where|why|how|which|when)\b(?! if\b)")
_WANT = re.compile(r"\bwhat\b.*\b(?:wants?|needs?|desires?|goal|motive|motivation|after\W*$)")
_LOOKS = re.compile(r"\blike\W*$|\bwhat (?:kind|sort|state|mood)\b|^how (?:is|are|does .* (?:look|seem|feel))\b")
_SOMEONE = re.compile(r"\b(?:she|he|they|her|his|their)\b")


def is_open_question(question: str) -> bool:
    return bool(_OPEN.match(fold(question)))


def spark(game: Game, dice: Dice) -> str:
    return f"{phrase(game, 'actions', dice)} {phrase(game, 'subjects', dice)}"


def consult(turn: Turn, command: Consult) -> None:
    dice = turn.dice_from("oracle")
    if not command.question:
        turn.note("spark", text=spark(turn.game, dice))
        return
    likelihood = pick(command.likelihood, YES_ON, "likelihood")
    first, second = dice(10), dice(10)
    yes = first >= YES_ON[likelihood]
    answer = "yes" if yes else "no"
    answer += ", but" if second <= 2 else ", and" if second >= 9 else ""
    twist = surprise(turn.game, dice) if first == second else ""
    turn.log(Consulted(command.question, likelihood, (first, second), yes, answer, twist))


def _people(game: Game) -> list[Person]:
    return [each for each in game.world.all(Person) if each.around and not each.in_party][-MOST_RECENT:]


def _places(game: Game) -> list[Place]:
    return [each for each in game.world.all(Place) if each.visited and each.id != game.here][-MOST_RECENT:]


def surprise(game: Game, dice: Dice) -> str:
    """At least three in four are about someone or something that the player knows."""
    known: dict[str, Sequence[Entity]]
    known = {"person": _people(game), "place": _places(game), "thing": carried(game), "thread": open_threads(game)}
    names = {kind: draw(dice, [each.name.rstrip(".") for each in some]) for kind, some in known.items() if some}
    rows = (
        row.text for table in feeding((*game.scenario.packs, *game.content.fallback), "surprises") for row in table.rows
    )
    personal = [text for text in rows if (kinds := _kinds_in(text)) and kinds <= names.keys()]
    text = draw(dice, personal) if personal and dice(4) > 1 else word(game, "surprises", dice)
    return sentence(filled(text, names) if _kinds_in(text) <= names.keys() else f"{spark(game, dice)}.")


def _kinds_in(text: str) -> set[str]:
    return {kind.lower() for kind in PLACEHOLDER.findall(text)}


def _asked_about(game: Game, question: str) -> Person | None:
    """Whoever is named. A pronoun means the last to have come of those who are here."""
    words, here = set(plain_words(question)), [each for each in present(game) if each.id != HERO_ID]
    named = [each for each in game.world.named_in(question) if isinstance(each, Person)]
    named += [each for each in here if any(words.issuperset(plain_words(name)) for name in (each.name, *each.aka))]
    meant = [each for each in here if not each.in_party][::-1] or here if _SOMEONE.search(fold(question)) else []
    return next(iter(named or meant), None)


def wonder(turn: Turn, command: Wonder) -> None:
    """The same question in the same scene has the same answer, and so has a person's want anywhere."""
    game, state, asked = turn.game, turn.state, fold(command.question)
    person = _asked_about(game, command.question)
    if person and _WANT.search(asked):
        answer = fact = _want(game, person, seeded(state.seed, f"want/{person.id}"))
    else:
        dice = seeded(state.seed, f"wonder/{game.scene_place}/{' '.join(plain_words(asked))}")
        answer = f"{sentence(_meaning(game, asked, person, dice))}."
        fact = f"{sentence(command.question).rstrip('?')}? {answer}"
    turn.log(Divined(command.question, answer))
    turn.log(Remembered(person.name if person else "The oracle", fact, told=True))


def _want(game: Game, person: Person, dice: Dice) -> str:
    if not person.want:
        return f"{sentence(person.name)} wants {as_a_want(phrase(game, 'wants', dice))}."
    if person.attitude.step >= 0 and person.around:
        return f"{sentence(person.name)} wants {uncapitalised(person.want).rstrip('.')}."
    return f"{sentence(person.name)} does not show it. All you can make out is this: {spark(game, dice)}."


def as_a_want(text: str) -> str:
    """A table's row as it follows "wants": "obtain an object" takes a "to"."""
    return text if re.match(r"(?:to|an?|the|their|some\w*)\b", text) else f"to {text}"


def _one_of(known: Sequence[Person | Place], dice: Dice) -> str:
    """A known name, two times in three."""
    return draw(dice, known).name if known and dice(3) > 1 else ""


def _meaning(game: Game, asked: str, about: Person | None, dice: Dice) -> str:
    opening = found[1] if (found := _OPEN.match(asked)) else ""
    if opening in ("who", "whom", "whose") and not (about and re.match(r"who(?: is|'s) \w+(?: \w+)?\W*$", asked)):
        others = [each for each in _people(game) if each != about]
        return _one_of(others, dice) or f"a stranger, who means to {spark(game, dice)}"
    if opening == "where":
        new = f"somewhere {phrase(game, 'descriptions', dice)}, to do with {phrase(game, 'subjects', dice)}"
        return _one_of(_places(game), dice) or new
    if _LOOKS.search(asked):
        return " and ".join(dict.fromkeys(phrase(game, "descriptions", dice) for _ in range(2)))
    if _WANT.search(asked):
        return as_a_want(phrase(game, "wants", dice))
    return f"to {spark(game, dice)}" if opening == "why" else f"read it in these words: {spark(game, dice)}"
