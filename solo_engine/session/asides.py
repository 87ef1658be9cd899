"""Questions about the game, answered from its own data. They cost no turn and no call, and stay out of the story."""

from collections.abc import Iterator

from solo_engine.core.names import pick
from solo_engine.session.knowing import what_is_known
from solo_engine.session.play import Play
from solo_engine.session.recap import look, recap
from solo_engine.storage.manual import look_up
from solo_engine.story.entities import Place
from solo_engine.story.moves import AsideMove
from solo_engine.story.phrases import sentence, stopped
from solo_engine.story.presence import open_threads, present
from solo_engine.view import world
from solo_engine.view.chart import chart
from solo_engine.view.lines import Line
from solo_engine.view.updates import Chart, Listing, Manual, Redraw, Show, Update, say

COMMANDS = {
    "undo": "/undo takes back the last turn.",
    "save": "Every turn is saved as you play.",
    "quit": "/quit leaves, and this game will keep. `solo` continues it, or starts another.",
    "style": "/style sets the length of the telling.",
    "roll": "Say what you try, and the odds come before any roll.",
}
LISTINGS = {
    "inventory": ("Inventory", world.inventory, ""),
    "who": ("People", world.people, "You have met nobody yet."),
    "goal": ("Threads", world.threads, ""),
    "map": ("Map", world.places, ""),
}


def answer(play: Play, aside: AsideMove) -> Iterator[Update | Redraw]:
    game = play.game
    match aside.topic:
        case "sheet":
            wanted = pick(aside.about, game.party_names, "hero") if aside.about else ""
            members = (member for member in game.members if wanted in ("", member.name))
            yield from (Listing(member.name, world.sheet(game, play.voice, member)) for member in members)
        case "where":
            yield from (Show(list(look(play))), Redraw())
        case "recap":
            yield from (Show(list(recap(play))), Redraw())
        case "command":
            yield say(COMMANDS.get(aside.about, "/help lists the commands."), "hint")
        case "options":
            yield Redraw()
        case "hint":
            yield Show([Line("note", text) for text in _hints(play)])
        case "rules":
            yield Manual(look_up(play.voice.manual, aside.about))
        case "lore":
            yield from what_is_known(play, aside.about)
        case topic:
            title, listed, empty = LISTINGS[topic]
            if topic == "map" and (drawn := chart(game)):
                yield Chart(drawn)
            yield Listing(title, rows) if (rows := listed(game)) else say(empty or "Nothing yet.")


def _hints(play: Play) -> Iterator[str]:
    game, rows = play.game, [option.row for option in play.options()]
    if rolled := [row for row in rows if row.chance is not None]:
        best = max(rolled, key=lambda row: row.chance or 0)
        yield f"The best odds are on {best.input}: {best.name}, at {best.odds}."
    else:
        yield "None of the listed choices takes a roll, so pick the one that you like."
    if not game.state.in_scene:
        return
    for person in present(game):
        untold = (each for n, each in enumerate(person.knows) if n not in person.told and game.allows(each))
        if known := next(reversed([*untold]) if person.passing else untold, None):
            yield f"You could ask {person.name} about {known.about[0]}."
    if (place := game.world.get(Place, game.here)) and place.details:
        yield f"Worth a look: {', '.join(detail.name for detail in place.details)}."
    if game.secret_hidden:
        yield "Something is hidden here, which a search might find."
    yield from (f"{stopped(sentence(thread.name))} Lead: {thread.lead}" for thread in open_threads(game) if thread.lead)
