"""The last step of each command that opens a game."""

from typing import TYPE_CHECKING

from solo_engine.terminal.streams import interactive

if TYPE_CHECKING:
    from solo_engine.session.lobby import Lobby
    from solo_engine.session.opening import Opened


def play(lobby: "Lobby", opened: "Opened", *, lines: bool, as_json: bool = False) -> None:
    """Only someone at a terminal, who has not asked to stay offline, is offered the embedding."""
    from solo_engine.terminal import modes

    if interactive() and not as_json and not lobby.offline:
        from solo_engine.session.download import offer_once
        from solo_engine.terminal import asking

        offer_once(lobby.settings, asking)
    modes.play(opened, lines=lines, as_json=as_json)
