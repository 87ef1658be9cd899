"""Lines that need no ruling, with a model or without: questions about the game, and walking to a known place."""

import re

from solo_engine.core.names import fold
from solo_engine.story.changes import Go
from solo_engine.story.entities import Place
from solo_engine.story.game import Game
from solo_engine.story.moves import AsideMove, FreeMove, Topic
from solo_engine.story.presence import look_up, way_back

_SHOW = r"(?:(?:show|check|open|list|see|view|give|tell|remind)(?: me| us)?(?: of| about)? )?(?:my |our |the |a )?"
ASIDES: dict[Topic, str] = {
    "inventory": rf"i|inv|{_SHOW}(?:inventory|items|gear|stuff|belongings|equipment|pack|bag|pockets)"
    r"|what (?:do|have) (?:i|we) (?:have|got|carry|own)(?: on me| with me| left)?"
    r"|what (?:am i|are we) (?:carrying|holding)"
    r"|what(?:'s| is) in my (?:pack|bag|pockets?|inventory)",
    "sheet": rf"{_SHOW}(?:(?:character )?sheet|stats|status|health|skills|powers?)|who am i"
    r"|how (?:hurt )?am i(?: doing)?|how many (?:hits|tokens)(?: do i have)?(?: left)?",
    "where": r"l|look (?:around|round|about)|where (?:am i|are we)(?: now| again)?|describe the (?:scene|room|place)",
    "map": rf"{_SHOW}(?:map|exits)|where (?:can|could) (?:i|we) go(?: from here)?|where have (?:i|we) been",
    "who": rf"{_SHOW}(?:people|party|companions)|who(?:'s| is| else is) (?:here|around|with me)"
    r"|who (?:have i met|do i know)",
    "goal": rf"{_SHOW}(?:goals?|quests?|objectives?|threads|promises|journal|mission)"
    r"|what(?:'s| is| was| are) (?:my|our|the) (?:goals?|quests?|objectives?|mission)(?: again)?"
    r"|what (?:am i|are we) (?:supposed|meant|trying) to (?:do|be doing)(?: again)?"
    r"|what (?:have|did) i promised?(?: so far)?",
    "recap": rf"{_SHOW}(?:recap|summary|story so far)|what(?: has|'s)? happened(?: so far)?|where (?:was i|were we)",
    "options": rf"{_SHOW}(?:options|choices|menu)|what (?:can|could) (?:i|we) do(?: here| now)?"
    r"|what are (?:my|our|the) (?:options|choices)",
    "hint": rf"{_SHOW}hints?|any (?:hints?|ideas)|(?:i'?m|i am) (?:stuck|lost)"
    r"|what should (?:i|we) do(?: now| next)?|what now",
}
_RULES = r"(?:how (?:do|does) (?P<a>.+) work|what are the rules (?:for|of|on) (?P<b>.+))"
_KNOWN = (
    r"(?:what (?:else |more )?(?:do|did|have) (?:i|we) (?:already )?(?:know|remember|recall|heard|learn(?:ed|t)?)"
    r"|do (?:i|we) (?:know|remember) anything|have (?:i|we) heard(?: anything)?|remind (?:me|us)) (?:about|of) (.+)"
)
_WALK = (
    r"(?:i |we |let'?s )?(?:go|head|walk|return|step)(?: on)?(?P<back> back)?"
    r"(?: (?:to|into|in|towards?) (?P<place>.+)| (?P<home>home))?"
)
RULE_TERMS = (
    r"tokens?|doom|progress|powers?|criticals?|dice|rolls?|checks?|fights?|combat|hits?|debts?|magic|prominence|odds"
    r"|near miss|difficulty|stunts?|clocks?|edges?|tiers?|rows?"
)


def quickly(game: Game, line: str) -> AsideMove | FreeMove | None:
    said = re.sub(
        r"^(?:(?:ok|okay|so|wait|hey|um|please|can you|could you),? )+|,? please$", "", fold(line).strip(" .!?")
    )
    for topic, pattern in ASIDES.items():
        if re.fullmatch(pattern, said):
            return AsideMove(topic)
    if known := re.fullmatch(_KNOWN, said):
        return AsideMove("lore", known[1])
    if (asked := re.fullmatch(_RULES, said)) and (term := re.search(rf"\b({RULE_TERMS})\b", asked[0])):
        return AsideMove("rules", term[0])
    walk = re.fullmatch(_WALK, said)
    if not walk or not game.state.in_scene:
        return None
    came_from = way_back(game) if walk["back"] else None
    place = look_up(game, Place, walk["place"]) if walk["place"] else came_from
    if walk["home"]:
        place = game.world.get(Place, game.place_of(game.region.havens[0])) if game.region else None
    return FreeMove(line, (Go(place.id),)) if place and place.id != game.here else None
