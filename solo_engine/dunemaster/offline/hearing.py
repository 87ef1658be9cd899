"""A line as it was heard in one scene: its grammar, and the people and things that it names."""

import re
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from solo_engine import games
from solo_engine.core.mentions import COMMON_WORDS
from solo_engine.core.names import fold
from solo_engine.core.values import Value
from solo_engine.dunemaster.embedding import Embedding
from solo_engine.dunemaster.offline import lexicon
from solo_engine.dunemaster.offline.lexicon import tokens
from solo_engine.dunemaster.offline.naming import (
    Subject,
    called,
    details,
    mentions,
    stands_for,
    subjects_here,
)
from solo_engine.dunemaster.offline.sentence import Sentence, parse
from solo_engine.dunemaster.offline.slips import mended
from solo_engine.dunemaster.offline.sorting import IN_A_FIGHT, PLAINLY, Impression, Sorts, impression_of
from solo_engine.dunemaster.offline.verbs import known_words
from solo_engine.games.parts import Words
from solo_engine.story.choices import choices
from solo_engine.story.entities import Person
from solo_engine.story.game import Game
from solo_engine.story.moves import Move
from solo_engine.story.presence import HERO_ID, bars_the_way, carried, present
from solo_engine.story.ruleset import Choice

S = TypeVar("S", bound=Subject)
LONGEST_LINE = 400
GAME_WORDS = "inventory options recap people quest goal where rules hint help status sheet"
ANOTHER_WORD, LIKE_A_FOE = 0.5, 0.35
"""How near a word must be to the name of a thing, or of someone to fight, to be taken for it."""

SURE, LIKELY, DOUBTFUL = 0.8, 0.55, 0.36
"""How far the grammar trusts its own reading."""


class Reading(NamedTuple):
    move: Move
    sureness: float = SURE


class Heard(Value, kw_only=True):
    """`earlier` are the player's last lines, the newest first."""

    game: Game
    typed: str
    impression: Impression
    sentence: Sentence
    listed: Sequence[Choice]
    earlier: Sequence[str]
    embedding: Embedding | None

    @property
    def sorts(self) -> Sorts:
        return self.impression.sorts

    @property
    def words(self) -> Words:
        return games.words(self.game.rules.id)

    @property
    def deed(self) -> str:
        """The line as typed, less any order to a companion that leads up to it."""
        order = rf"(?i)^.*?\b{re.escape(self.sentence.actor)}\b[,:]?(?: (?:to|should|will|can))? (?=\w)"
        return re.sub(order, "", self.typed, count=1) if self.sentence.actor else self.typed

    @property
    def spelt_out(self) -> str:
        """The line in plainer words, with a name in place of an "it" that stands for something in the last line."""
        text = re.sub(r"\b(?:put|press) (?:my|an) ear to", "listen at", self.sentence.text)
        if not self.game.obstacle_stands:
            text = re.sub(r"^(?:take|choose|pick)(?= the )", "go by", text)
        meant = self._meant_by("it", subjects_here(self.game)) if re.match(r"\w+ it\b", text) else None
        return re.sub(r"\bit\b", lambda _: fold(called(meant)), text, count=1) if meant else text

    def named(self, text: str | None = None) -> list[Subject]:
        """What is here and is named in these words, or else after the verb. Pronouns come last."""
        text, here = self.sentence.rest if text is None else text, subjects_here(self.game)
        found = [each.subject for each in mentions(text, here)]
        pronouns = re.findall(r"\b(?:it|he|she|him|her|his|them|they)\b", text)
        return found + [meant for word in pronouns if (meant := self._meant_by(word, here))]

    def first(self, kind: type[S], text: str | None = None) -> S | None:
        return next((each for each in self.named(text) if isinstance(each, kind)), None)

    def like(self, noun: str, subjects: Sequence[S], least: float = ANOTHER_WORD) -> S | None:
        """Whichever of these the noun is another word for, going by the embedding."""
        if not (self.embedding and noun and subjects):
            return None
        fits = [max(self.embedding.nearness(noun, (each.name, *each.aka))) for each in subjects]
        return subjects[fits.index(max(fits))] if max(fits) >= least else None

    def is_surely(self, choice: Choice) -> bool:
        """Whether the line is like those that were taught for this choice, and like little else."""
        return self.impression.choices.get(choice.label, 0) >= PLAINLY

    def _meant_by(self, pronoun: str, here: Sequence[Subject]) -> Subject | None:
        before = re.split(rf"\b{pronoun}\b", self.sentence.text)[0]
        lines, ours = (
            ([each.subject for each in mentions(line, here)] for line in (before, *self.earlier)),
            carried(self.game),
        )
        recent = [each for named in lines for each in sorted(named, key=lambda each: each not in ours)]
        return next((each for each in (*recent, *self.strangers) if stands_for(pronoun, each)), None)

    @property
    def strangers(self) -> list[Person]:
        """Those here who are not of the party, with anyone who bars the way first."""
        others = (person for person in present(self.game) if not person.in_party)
        return sorted(others, key=lambda person: not bars_the_way(self.game, person))

    @property
    def friends(self) -> list[Person]:
        return [person for person in present(self.game) if person.in_party and person.id != HERO_ID]

    @property
    def partner(self) -> Person | None:
        """Whoever the player last dealt with, or else whoever the scene puts first."""
        people = [*self.strangers, *self.friends]
        recent = (each.subject for line in self.earlier for each in mentions(line, people))
        return next((each for each in (*recent, *people) if isinstance(each, Person)), None)

    @property
    def scenery(self) -> str:
        """All that has been written of this place."""
        return scenery(self.game)


def scene_text(game: Game) -> str:
    return game.fill(" ".join(each.text for n, each in enumerate(game.scene.text) if n not in game.state.site.unsaid))


def scenery(game: Game) -> str:
    return " ".join((scene_text(game), *(game.fill(each.text) for each in details(game))))


def sentences(text: str) -> list[str]:
    """A speech is kept whole."""
    return [each.strip() for each in re.findall(r'(?:[^.!?"]|"[^"]*(?<![.!?])")*(?:"[^"]*"|[.!?]+|$)', text) if each]


def hear(game: Game, line: str, earlier: Sequence[str], embedding: Embedding | None) -> Heard:
    listed, here = choices(game), subjects_here(game)
    names = " ".join(name for each in here for name in (each.name, *each.aka))
    labels = " ".join(word for each in listed for word in (each.label, *each.words))
    actions = " ".join(games.words(game.rules.id).actions.values())
    known = known_words() | {*tokens(f"{names} {labels} {scenery(game)}"), *f"{actions} {GAME_WORDS}".split()}
    known |= {
        *lexicon.GAME_TERMS.split(),
        *lexicon.SYNONYMS.split(),
        *lexicon.SMALL_THINGS.split(),
        *lexicon.WEAPONS.split(),
    }
    text = mended(fold(line[:LONGEST_LINE]), known, embedding.is_a_word if embedding else lambda _: False)
    people = [fold(name) for each in here if isinstance(each, Person) for name in (each.name, *each.aka)]
    people += [last for name in people if (last := name.rpartition(" ")[2]) not in COMMON_WORDS]
    party = [fold(name) for name in game.party_names]
    sentence = parse(text, party + [name.rpartition(" ")[2] for name in party], [*people, *lexicon.TITLES.split()])
    opening = IN_A_FIGHT if game.state.fight else ""
    impression = impression_of(opening + text, labels_listed := [each.label for each in listed], embedding)
    if sentence.shunned and impression.choices:  # what is turned down sounds just like its choice
        wanted = impression_of(opening + sentence.text, labels_listed, embedding).choices if sentence.text else {}
        impression = impression._replace(choices=wanted)
    return Heard(
        game=game,
        typed=line,
        impression=impression,
        sentence=sentence,
        listed=listed,
        earlier=earlier,
        embedding=embedding,
    )


def noun_in(text: str) -> str:
    """The first noun phrase of some words, with no article: "a smooth stone from the path" is "smooth stone"."""
    text = re.sub(
        r"^(?:(?:(?:a (?:pair|sprig|piece|bit|few|scrap|lump|bowl)|some|one) of"
        r"|up|at|down|out|off|on|over|to|in|into|for|myself|me|him|them"
        r"|closely|around|away) )+",
        "",
        text,
    )
    text = re.sub(
        r"^(?:(?:the|an?|some|my|our|his|her|their|that|this|those|these|one of|few|\w+'s|loose|spare|little) )+",
        "",
        text,
    )
    ends = (
        r"[,.;!?]| (?:from|off|to|at|on|in|with|and|for|up|down|out|that|as|so|into|under|over|here|there|away|along"
        r"|while|when|before|because)\b"
    )
    return " ".join(re.split(ends, text)[0].split()[:4])
