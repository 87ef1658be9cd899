"""What cannot be done, and why, in the story's terms."""

import re

from solo_engine.dunemaster.offline.hearing import Heard
from solo_engine.dunemaster.offline.lexicon import has_any, key_stems
from solo_engine.dunemaster.offline.naming import mentions
from solo_engine.story.entities import Person, Place
from solo_engine.story.moves import Cannot
from solo_engine.story.phrases import sentence
from solo_engine.story.presence import present

BEYOND_YOU = "That is beyond you, and beyond anyone you have met."
_MARVELS = {
    r"(?:fly|levitate|hover|soar|float (?:up|over|across)|flap (?:my|our)|(?:grow|sprout|spread) (?:\w+ )?wings)": (
        "You cannot fly, and the ground knows it."
    ),
    r"(?:teleport|(?:walk|phase|pass) (?:straight |right )?through (?:the )?(?:solid |stone )?(?:wall|rock|stone)"
    r"|(?:travel|go) (?:back )?(?:in|through) time|time travel|(?:stop|freeze|rewind|reverse|turn back) time"
    r"|(?:turn|become|go|make myself) invisible|(?:turn|transform|change|morph)(?: myself| \w+)? into|shapeshift|shrink"
    r"|read (?:\w+'s|his|her|their) mind|mind control|(?:breathe|shoot|hurl|throw) (?:a )?(?:fire|lightning|laser)\w*"
    r"|resurrect|raise the dead|bring .* back to life|become (?:a )?god|(?:with|using) my mind|laser eyes"
    r"|make myself .*\b(?:tall|huge|tiny)|(?:run|go|move) faster than|wish for|(?:jump|leap|climb) to the (?:moon|sun"
    r"|stars)|lift the (?:whole|entire)|use telekinesis"
    r"|make the (?:sun|moon|world|sky) \w+)": BEYOND_YOU,
    r"(?:win the game|(?:instantly|automatically) (?:win|succeed|kill)|skip to the end|"
    r"give (?:me|myself) (?!an? |the |some )\w+"
    r"|(?:set|reset) (?:the |my )?(?:doom|progress|hits|tokens)|level up|i (?:win|succeed)$"
    r"|am (?:now )?(?:a god|invincible|immortal))": ("Saying it does not make it so."),
}
_SPELL = r"(?:cast(?! off| about| around| (?:a|the|my) (?:line|rope|net|eye))|summon|conjure|enchant|use magic)"
_GREAT_SPELLS = "fireball lightning meteor dragon demon army storm thunderstorm tornado earthquake rain elemental"
_FROM_ELSEWHERE = (
    "phone smartphone cellphone iphone laptop computer internet google wifi helicopter jetpack lightsaber bazooka nuke "
    "laser spaceship car taxi uber motorbike bulldozer chainsaw drone dynamite grenade shotgun rocket airstrike tank"
)


def beyond_reach(heard: Heard) -> Cannot | None:
    said, game = heard.sentence, heard.game
    if said.asks or said.verb in ("ask", "say", "promise", "vow", "threaten"):
        return None
    lead = r"(?:^|\b(?:and|i|we|to|just) |, |(?=with my mind|using my mind))"
    reason = next((why for pattern, why in _MARVELS.items() if re.search(rf"{lead}{pattern}\b", said.text)), "")
    if re.search(rf"{lead}{_SPELL}\b", said.text):
        if not game.rules.has_magic:
            reason = "There is no magic here for you to call on."
        elif has_any(said.text, _GREAT_SPELLS):
            reason = "Magic here is a small, slow, sidelong thing, and will not stretch to that."
    here = key_stems(" ".join((heard.scenery, *(each.name for each in heard.named(said.text)))))
    strange = (
        word
        for word in _FROM_ELSEWHERE.split()
        if re.search(rf"\b(?:my|an?|the|our) {word}s?\b", said.text) and key_stems(word)[0] not in here
    )
    reason = reason or next((f"You have no {word}, and there is none to be had here." for word in strange), "")
    return out_of_reach(heard, reason) if reason else None


def out_of_reach(heard: Heard, reason: str = BEYOND_YOU) -> Cannot:
    return Cannot(f"{reason} {what_remains(heard)}".strip())


def what_remains(heard: Heard) -> str:
    obstacle = heard.game.scene.obstacle
    if obstacle and heard.game.obstacle_stands and not heard.game.state.fight:
        return f"You still have this to do: {heard.game.fill(obstacle.goal)}."
    return ""


def absent_person(heard: Heard, text: str | None = None) -> Cannot | None:
    """Someone whom these words name, and who is dead, gone or somewhere else."""
    game, text = heard.game, heard.sentence.rest if text is None else text
    written = [
        game.world.get(Person, each) or Person(id=each, name=it.name) for each, it in game.scenario.people.items()
    ]
    known = [each for each in game.world.named_in(text) if isinstance(each, Person)]
    for mention in mentions(text, [*known, *written])[:1]:
        person = mention.subject
        if isinstance(person, Person) and person not in present(game) and mention.fit >= 0.7:
            return Cannot(f"{sentence(person.name)} is {'not here' if person.around else person.status}.")
    return None


def where_they_are(heard: Heard, text: str) -> Place | None:
    """The place, elsewhere in the region, of someone whom these words name."""
    game = heard.game
    people = [each for each in game.world.named_in(text.title()) if isinstance(each, Person) and each.around]
    named = (each.subject for each in mentions(text, people) if each.fit >= 0.6)
    place = next((game.world.get(Place, each.at) for each in named if isinstance(each, Person)), None)
    is_near = game.region and place and place.adventure == game.state.adventure and place.id != game.scene_place
    return place if is_near else None
