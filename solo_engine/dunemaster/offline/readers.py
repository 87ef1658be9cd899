"""What a line means by its grammar: a reader for each sort of verb."""

from collections.abc import Callable

from solo_engine.dunemaster.offline import dealing, going, handling, looking, talking
from solo_engine.dunemaster.offline.hearing import DOUBTFUL, LIKELY, Heard, Reading
from solo_engine.dunemaster.offline.lexicon import MANNERS, manner_of, tokens
from solo_engine.dunemaster.offline.questions import question
from solo_engine.dunemaster.offline.trying import new_way, not_here
from solo_engine.dunemaster.offline.verbs import Verb
from solo_engine.story.entities import Person
from solo_engine.story.moves import FreeMove, Unclear

NOT_UNDERSTOOD = "What do you do? Try a plain verb, such as look, ask, take, give or go, or pick a number."


def gesture(heard: Heard) -> Reading:
    person = heard.first(Person)
    return Reading(FreeMove(heard.typed, manner="gesture", about=person.id if person else ""), LIKELY)


def likeliest_manner(heard: Heard) -> str:
    guess = heard.sorts.likeliest("try")
    return guess if guess in MANNERS else "force"


def attempt(heard: Heard) -> Reading:
    manner = manner_of(heard.sentence.clause) or likeliest_manner(heard)
    if MANNERS[manner].family in ("talking", "reading") and (swayed := dealing.sway(heard)):
        return swayed
    if manner in ("search", "watching", "knowledge") and (heard.game.secret_hidden or not heard.game.obstacle_stands):
        return looking.search(heard)
    if heard.game.obstacle_stands and heard.game.state.in_scene:
        return Reading(not_here(heard) or new_way(heard, manner), DOUBTFUL)
    return Reading(Unclear(question=NOT_UNDERSTOOD), DOUBTFUL)


def with_no_verb(heard: Heard) -> Reading:
    said = heard.sentence
    if said.quoted or said.hailed or {"you", "your"} & set(tokens(said.text)):
        return Reading(talking.talk(heard).move, LIKELY)
    named = heard.named(said.text)
    if named and len(tokens(said.text)) <= len(tokens(named[0].name)):
        return Reading(looking.described(heard, named[0]), DOUBTFUL + 0.1)
    return Reading(Unclear(question=NOT_UNDERSTOOD), DOUBTFUL - 0.05)


READERS: dict[Verb, Callable[[Heard], Reading | None]] = {
    "look": looking.look,
    "listen": looking.listen,
    "search": looking.search,
    "ask": talking.talk,
    "say": talking.talk,
    "go": going.go,
    "sleep": going.pass_time,
    "wait": going.pass_time,
    "take": handling.take,
    "steal": handling.steal,
    "drop": handling.drop,
    "give": handling.give,
    "buy": handling.buy,
    "trade": handling.trade,
    "eat": handling.eat,
    "use": handling.use,
    "promise": dealing.promise,
    "vow": dealing.promise,
    "keep": dealing.settle,
    "forsake": dealing.settle,
    "abandon": dealing.abandon,
    "recruit": dealing.recruit,
    "dismiss": dealing.dismiss,
    "threaten": dealing.sway,
    "attack": dealing.attack,
    "gesture": gesture,
    "try": attempt,
    "": with_no_verb,
}


def by_grammar(heard: Heard) -> Reading:
    said = heard.sentence
    if heard.sorts.plainly() == "recruit" and not heard.game.state.fight:  # it is mostly put as a question
        return dealing.recruit(heard)
    return (question(heard) if said.asks else READERS[said.verb](heard)) or with_no_verb(heard)
