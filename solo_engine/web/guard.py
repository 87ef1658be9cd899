"""Who may come in: a browser that has the key, calls this server by its own name, and comes from its own page."""

from collections.abc import Collection, Mapping
from secrets import compare_digest

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LARGEST_REQUEST = 16_000
COOKIE_SECONDS = 30 * 86_400
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
HEADERS = {
    "Content-Security-Policy": POLICY,
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    """`larger` gives the paths that take more than the usual request, each with its limit in bytes."""

    def __init__(self, app: ASGIApp, key: str, names: Collection[str], port: int, larger: Mapping[str, int]) -> None:
        self.app, self.key, self.larger = app, key, larger
        self.hosts = {name if port == 80 else f"{name}:{port}" for name in names}
        self.cookie = f"solo-{port}"  # a browser shares cookies between ports

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(HEADERS)
                headers["Cache-Control"] = "private, no-cache" if "etag" in headers else "no-store"
            await send(message)

        await (self._turned_away(Request(scope)) or self.app)(scope, receive, with_headers)

    def _is_key(self, given: str) -> bool:
        return compare_digest(given.encode(errors="replace"), self.key.encode())

    def _turned_away(self, request: Request) -> Response | None:
        host, reading = request.headers.get("host", ""), request.method in ("GET", "HEAD")
        own = f"http://{host}"
        if host not in self.hosts or request.headers.get("origin", own if reading else "") != own:
            return PlainTextResponse("Solo Engine answers only its own page, at the link that it printed.", 403)
        if reading and self._is_key(request.query_params.get("key", "")):
            welcome = RedirectResponse("/", 303)
            welcome.set_cookie(self.cookie, self.key, COOKIE_SECONDS, httponly=True, samesite="lax")
            return welcome
        if not self._is_key(request.cookies.get(self.cookie, "")):
            return PlainTextResponse("This game is private. Open the link that `solo web` printed.", 403)
        return None if reading else self._too_large(request)

    def _too_large(self, request: Request) -> Response | None:
        length, most = request.headers.get("content-length", ""), self.larger.get(request.url.path, LARGEST_REQUEST)
        if not length.isdecimal() or "transfer-encoding" in request.headers:
            return PlainTextResponse("A request must give its length.", 411)
        return PlainTextResponse("That is too large. Send less at a time.", 413) if int(length) > most else None
