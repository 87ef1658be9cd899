"""Starting the server, and telling the player how to reach it."""

import gc
import socket
from contextlib import closing, suppress
from ipaddress import IPv4Address
from secrets import token_urlsafe

import click
import ifaddr
import segno
import uvicorn

from solo_engine.core.errors import Refused
from solo_engine.web.app import LARGER_REQUESTS, make_app
from solo_engine.web.desk import Desk
from solo_engine.web.guard import Guard

LOOPBACK = "127.0.0.1"
USUAL_PORT = 7656
NOT_ENCRYPTED = (
    "The traffic is not encrypted. Others on this network can read it, and with the link they can play your games "
    "and spend on your model. Use a network that you trust, and type no API key on the phone."
)


def _listen(host: str, port: int | None) -> socket.socket:
    if port is None:
        with suppress(OSError):
            return socket.create_server((host, USUAL_PORT))
    try:
        return socket.create_server((host, port or 0))
    except OSError:
        raise Refused(f"Port {port} is taken or not allowed. Give another, or leave out --port.") from None


def lan_addresses() -> list[str]:
    """This computer's own, with those of a home network first."""
    found = [IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4]
    usable = (str(each) for each in found if not each.is_loopback and not each.is_link_local)
    return sorted(usable, key=lambda each: (not each.startswith("192.168."), not each.startswith("10.")))


def _invite_a_phone(links: list[str]) -> None:
    if links:
        click.echo(f"\nOn a phone on the same network, scan this, or open {' or '.join(links)}")
        with suppress(UnicodeEncodeError):
            segno.make(links[0]).terminal(compact=True)
    else:
        click.echo("\nThis computer is on no network, so a phone cannot reach it. Join one, and start again.")
    click.echo(NOT_ENCRYPTED)


def guarded_server(desk: Desk, key: str, names: list[str], port: int) -> uvicorn.Server:
    app = Guard(make_app(desk), key, [*names, "localhost"], port, LARGER_REQUESTS)
    quiet = uvicorn.Config(
        app, ws="none", lifespan="off", proxy_headers=False, log_level="critical", timeout_graceful_shutdown=1
    )
    return uvicorn.Server(quiet)


def serve(save: str | None, *, lan: bool, port: int | None, launch: bool, offline: bool) -> None:
    with closing(Desk(offline=offline)) as desk, _listen("0.0.0.0" if lan else LOOPBACK, port) as listener:
        if save:
            desk.resume(save)
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each small event may wait 40 ms
        key, port, names = token_urlsafe(24), listener.getsockname()[1], [LOOPBACK, *(lan_addresses() if lan else ())]
        link, *others = (f"http://{name}:{port}/?key={key}" for name in names)
        click.echo(f"Solo Engine is at {link}\nThe link holds a key, so keep it to yourself. Ctrl-C stops the game.")
        if lan:
            _invite_a_phone(others)
        if launch:
            click.launch(link)
        gc.freeze()  # what start-up made lasts the whole game, and from here on garbage is collected promptly
        gc.set_threshold(2000)
        with suppress(KeyboardInterrupt):
            guarded_server(desk, key, names, port).run([listener])
    click.echo("\nStopped. Every turn is saved.")
