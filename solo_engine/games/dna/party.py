"""From --hero and --companion, or from questions, to a party."""

from collections.abc import Sequence

from solo_engine.core.names import fold, tidy_line
from solo_engine.core.values import replace
from solo_engine.games.dna.rules.ladder import TIER_BONUS, Tier
from solo_engine.games.dna.rules.units import Unit
from solo_engine.games.parts import PartyRequest, Roster, distinct
from solo_engine.view.asker import Asker


def gather(request: PartyRequest) -> Sequence[Unit]:
    """The first hero who is named takes the place of the scenario's, and the rest join, as companions do."""
    hero, *squads = request.own
    if not (request.heroes or request.companions):
        return distinct([_asked_for(request.asker, hero) if request.asker else hero, *squads])
    extra = replace(hero, items=(), voice="", concept="", count=1, leader=True)
    first = _named(request, request.heroes[0], hero) if request.heroes else hero
    rest = (_named(request, text, extra) for text in (*request.heroes[1:], *request.companions))
    return distinct([first, *squads, *rest])


def _named(request: PartyRequest, text: str, usual: Unit) -> Unit:
    """A pack's person brings their words, and takes the tier that anyone would."""
    name, colon, rest = text.partition(":")
    if not (request.guest and (person := request.guest(name))):
        return _described(text, usual)
    usual = replace(usual, name=person.name, concept=person.text, voice=person.voice)
    return _described(f"{person.name}{colon}{rest}", usual)


def _described(text: str, usual: Unit) -> Unit:
    """A unit from `NAME[: TIER][: A SENTENCE]`, or from a tier alone."""
    parts = [part.strip() for part in tidy_line(text).split(":", 2) if part.strip()]
    tier = next((Tier(part) for part in parts[:2] if fold(part) in list(Tier)), None)
    if len(parts) == 3 and not tier:
        tier = Tier(parts[1])  # refused, with the tiers that there are
    name, *concept = [part for part in parts if not tier or fold(part) != tier] or [usual.name]
    name = usual.name if fold(name) == fold(usual.name) else name
    return replace(usual, name=name[:40], tier=tier or usual.tier, concept=": ".join(concept) or usual.concept)


def _asked_for(asker: Asker, hero: Unit) -> Unit:
    if (
        asker.choose("Who are you?", {hero.name: f"{hero.tier.title()}. {hero.concept}", "Someone else": ""})
        == hero.name
    ):
        return hero
    name, concept = asker.ask_text("Name", hero.name, 40), asker.ask_text("In a sentence", hero.concept)
    tier = asker.choose("Tier", {each.title(): f"{TIER_BONUS[each]:+}" for each in (hero.tier, *TIER_BONUS)})
    return replace(hero, name=name, concept=concept, tier=Tier(tier))


ROSTER = Roster(
    gather, without_files="A D.N.A. hero needs no file: --hero 'NAME: TIER: A SENTENCE' is the whole of one."
)
