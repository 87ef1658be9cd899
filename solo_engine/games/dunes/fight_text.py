"""A Dunes & Doomgiants fight in words, and the same fight as a social showdown."""

from collections.abc import Iterator

from solo_engine.core.table import Event
from solo_engine.games.dunes.menu import looking_at
from solo_engine.games.dunes.roll_text import blow_lines
from solo_engine.games.dunes.rules.combat import Combat
from solo_engine.games.dunes.rules.deeds import barriers, sealed
from solo_engine.games.dunes.rules.fight import Blow, Deed, Side, Wounded
from solo_engine.games.dunes.rules.foe_turns import crush_hits, crushed
from solo_engine.games.dunes.rules.foes import FOE_TRAITS, Row, Special
from solo_engine.games.dunes.rules.stunts import why_no_parley
from solo_engine.games.dunes.state import DunesState
from solo_engine.story.ruleset import Choice
from solo_engine.view.lines import Kind, Line, Meter, health, joined
from solo_engine.view.voice import ActionWords, Figure, Rank, Tracker, stunt_words

DEEDS: dict[str, tuple[Kind, str]] = {
    "round": ("hint", "Round {text}"),
    "arrives": ("warning", "{who} joins in."),
    "steps_up": ("note", "{who} steps up to the front."),
    "immune": ("bad", "{who} cannot touch {target} ({text})."),
    "regrows": ("warning", "{who} regrows a Hit."),
    "reels": ("note", "{who} reels, and loses the turn."),
    "announces": ("warning", "{who} gets ready: {text}"),
    "special": ("warning", "{who}: {text}!"),
    "wasted": ("note", "It finds nobody there."),
    "mends": ("warning", "{who} recovers, to {text} Hits."),
    "support": ("attempt", "{who} tries to Support {target}"),
    "impose": ("attempt", "{who} tries to Impose on {target}"),
    "reach": ("attempt", "{who} makes for the goal"),
    "tries": ("attempt", "{who}: {text}"),
    "supported": ("note", "{target} has +1 on their next action."),
    "imposed": ("note", "{target} has −1 on their next action."),
    "cancelled": ("good", "{text} is cancelled, and {who} is off balance."),
    "broken": ("good", "Broken: {who}'s {text}."),
    "stunned": ("good", "{who} will lose a turn."),
    "defend": ("attempt", "{who} Defends"),
    "shield": ("attempt", "{who} Shields {target}"),
    "move": ("attempt", "{who} moves to the {text} row"),
    "parley": ("attempt", "{who} offers terms"),
    "disarmed": ("good", "{who} attacks at −1 from now on."),
    "covered": ("good", "The next Hit on {who} will be turned aside."),
    "turned_aside": ("good", "The Hit on {who} is turned aside."),
    "manoeuvred": ("story", "{text}"),
    "nearer": ("note", "One step nearer: {text} so far."),
    "power": ("attempt", "{who} uses {text} on {target}"),
}
SOCIAL_DEEDS = {
    "support": "{who} tries to back {target} up",
    "impose": "{who} tries to undermine {target}",
    "defend": "{who} stands firm",
    "shield": "{who} speaks for {target}",
    "reels": "{who} is lost for words.",
    "steps_up": "{who} takes the floor.",
}
VERBS = {
    "attack": ("Attack", "Argue with", ""),
    "reach": ("Advance:", "Advance:", ""),
    "manoeuvre": ("Try:", "Try:", ""),
    "impose": ("Impose on", "Undermine", "−1 on their next action"),
    "support": ("Support", "Back up", "+1 on their next action"),
    "defend": ("Defend", "Stand firm", "re-roll failed defences until your next turn"),
    "shield": ("Shield", "Speak for", "defend in their place"),
    "move": ("Move", "Move", "to the other row"),
    "swap": ("Swap with", "Swap with", ""),
    "power": ("Use", "Use", ""),
    "order": ("Order", "Order", "in place of their next turn"),
    "parley": ("Parley", "Offer terms", ""),
    "yield": ("Yield", "Concede", "lose, on gentler terms"),
    "flee": ("Flee", "Walk out", ""),
    "way_out": ("Way out", "Way out", ""),
}
SPECIALS = {
    Special.SWEEP: "attacks the whole front row",
    Special.VOLLEY: "attacks the whole back row",
    Special.ROAR: "tries to Impose on the whole front row",
    Special.RALLY: "gives its allies +1",
    Special.CRUSH: "{harm} with no roll, unless Defending, Shielded or out of reach",
    Special.MEND: "recovers 2 Hits",
}


def _figure(combat: Combat, index: int) -> Figure:
    fighter = combat.fighters[index]
    marks = {
        f"Danger {fighter.might}": fighter.side is Side.FOES,
        "protect them": fighter.ward,
        "+1": fighter.supported,
        "−1": fighter.imposed,
        "defending": fighter.defending,
        "off balance": fighter.stunned,
        "disarmed": fighter.disarmed,
        "covered": fighter.covered,
    }
    notes = [mark for mark, on in marks.items() if on]
    if fighter.shielding is not None:
        notes.append(f"shields {combat.fighters[fighter.shielding].name}")
    return Figure(fighter.name, health(fighter.hits, fighter.max_hits), tuple(notes), index == combat.actor)


def _footer(combat: Combat) -> Iterator[Line]:
    terms = combat.terms
    order = combat.order()
    yield Line(
        "hint", "Turn order: " + ", ".join(f"{combat.fighters[i].name} {combat.fighters[i].initiative}" for i in order)
    )
    if waiting := [f.name for f in combat.fighters if f.row is None and f.arrives <= combat.round]:
        yield Line("hint", f"Waiting for room: {', '.join(waiting)}")
    if terms.hold:
        yield Line("note", f"You also win by lasting to the end of round {terms.hold}.")
    if terms.reach:
        yield Line("note", f"You also win by: {terms.reach.name}", meter=Meter(combat.steps, terms.reach.steps))
    if refusal := why_no_parley(combat):
        yield Line("hint", f"No parley: {refusal}")
    foes = [combat.fighters[index] for index in combat.standing(Side.FOES)]
    for traits in dict.fromkeys(foe.traits for foe in foes if foe.traits):
        names = ", ".join(foe.name for foe in foes if foe.traits == traits)
        yield Line("note", f"{names}: {'; '.join(FOE_TRAITS[trait].text for trait in traits)}.")
    for index in combat.standing(Side.FOES):
        foe = combat.fighters[index]
        if foe.intent:
            effect = _threatened(combat, index, foe.intent.does)
            yield Line("warning", f"Next from {foe.name}, {foe.intent.name}: {effect}. Impose cancels it.")


def _threatened(combat: Combat, index: int, special: Special) -> str:
    """What an announced move will do if nothing changes."""
    foe = combat.fighters[index]
    if foe.intent_target is None:
        return SPECIALS[special]
    target, hits = combat.fighters[foe.intent_target], crush_hits(foe)
    if crushed(combat, index) is None:
        return f"aimed at {target.name}, who is guarded or out of reach for now"
    return SPECIALS[special].format(
        harm=f"Defeats {target.name}" if hits >= target.hits else f"{hits} Hits to {target.name}"
    )


def tell_of_fight(event: Event, *, social: bool) -> Iterator[Line]:
    match event:
        case Blow():
            yield from blow_lines(event, social=social)
        case Wounded():
            out = "has nothing more to say" if social else "is Defeated"
            left = f"has {event.hits} {'Hits' if event.hits > 1 else 'Hit'} left"
            yield Line("good" if event.side is Side.FOES else "bad", f"{event.who} {left if event.hits else out}.")
        case Deed():
            kind, words = DEEDS[event.what]
            words = SOCIAL_DEEDS.get(event.what, words) if social else words
            if text := words.format(who=event.who, target=event.target, text=event.text):
                yield Line(kind, text)


def tracker(state: DunesState) -> Tracker:
    combat = looking_at(state)
    rows = (
        ("Their back", Side.FOES, Row.BACK),
        ("Their front", Side.FOES, Row.FRONT),
        ("Your front", Side.PARTY, Row.FRONT),
        ("Your back", Side.PARTY, Row.BACK),
    )
    ranks = [
        Rank(name, side is Side.PARTY, tuple(_figure(combat, i) for i in combat.standing(side, row)))
        for name, side, row in rows
    ]
    title = f"{'Showdown of words, round' if combat.terms.social else 'Round'} {combat.round}"
    return Tracker(title, tuple(ranks), tuple(_footer(combat)), combat.fighters[combat.actor].name)


def action(choice: Choice, state: DunesState) -> ActionWords:
    assert state.fight
    if choice.verb == "stunt":
        return stunt_words(choice)
    plain, social, gloss = VERBS[choice.verb]
    label = f"{choice.label} ({choice.note})" if choice.note else choice.label
    if choice.verb == "attack" and choice.bet:
        gloss = ", ".join(choice.bet.sources)
    elif choice.verb == "power":
        label = f"{choice.words[0]} on {label}"
    elif choice.verb == "order":
        label = f"{choice.who} to use {choice.words[0]} on {label}"
    elif choice.verb == "impose":
        foe = next(each for each in state.fight.fighters if each.side is Side.FOES and each.name == choice.label)
        opens = barriers(foe) and not sealed(state.fight.manoeuvres)
        also = joined("cancels a move" if foe.intent else "", "breaks a barrier" if opens else "", between=", ")
        label += f" ({also})" if also else ""
    return ActionWords(social if state.fight.terms.social else plain, label, gloss)
