"""The server's paths: the page, one stream of events, and the requests that a click makes."""

import json
import mimetypes
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from urllib.parse import quote

from pydantic import Base64Bytes, BaseModel, ValidationError
from sse_starlette import EventSourceResponse
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from solo_engine.core.errors import Refused
from solo_engine.session.catalogue import EXPORTS, exported
from solo_engine.web.desk import Desk

LARGER_REQUESTS = {"/import": 44_000_000}  # the importer's 32 MB, in base 64
TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".woff2": "font/woff2"}


class Click(BaseModel):
    """All that a page may send. Each path reads its own fields."""

    step: int
    line: str = ""
    name: str = ""
    packs: list[str] = []
    answer: list[str] | None = None
    files: list[tuple[str, Base64Bytes]] = []


JOBS: dict[str, Callable[[Desk, Click], None]] = {
    "/library": lambda desk, click: desk.show_library(),
    "/start": lambda desk, click: desk.start(click.name, click.packs),
    "/resume": lambda desk, click: desk.resume(click.name),
    "/line": lambda desk, click: desk.play(click.line),
    "/earlier": lambda desk, click: desk.look_back(),
    "/setup": lambda desk, click: desk.set_up(),
    "/download": lambda desk, click: desk.download(),
    "/import": lambda desk, click: desk.import_files(click.files, click.name),
}


def _taking(take: Callable[[Click], bool]) -> Callable[[Request], Awaitable[Response]]:
    """What comes of a click arrives as events, so the reply says only whether it was taken."""

    async def endpoint(request: Request) -> Response:
        try:
            click = Click.model_validate_json(await request.body())
        except ValidationError:
            return PlainTextResponse("That request could not be read. Reload the page.", 400)
        return Response(status_code=202 if take(click) else 409)

    return endpoint


def make_app(desk: Desk) -> Starlette:
    def begin(job: Callable[[Desk, Click], None], click: Click) -> bool:
        return desk.act(click.step, partial(job, desk, click))

    async def events(request: Request) -> Response:
        return EventSourceResponse(json.dumps(parts) async for parts in desk.feed.changes())

    async def stop(request: Request) -> Response:
        desk.stop()
        return Response(status_code=202)

    def export(request: Request) -> Response:
        save, ending = request.query_params.get("save", ""), request.path_params["ending"]
        if ending not in EXPORTS:
            raise Refused(f"A story can be kept as {' or '.join(EXPORTS)}.")
        attachment = {"Content-Disposition": f"attachment; filename*=utf-8''{quote(save, safe='')}.{ending}"}
        return Response(exported(desk.lobby, save, ending), 200, attachment, "application/octet-stream")

    for ending, kind in TYPES.items():  # Windows takes these from its registry, which may be wrong
        mimetypes.add_type(kind, ending)
    routes = [
        *(Route(path, _taking(partial(begin, job)), methods=["POST"]) for path, job in JOBS.items()),
        Route("/answer", _taking(lambda click: desk.answer(click.step, click.answer)), methods=["POST"]),
        Route("/stop", stop, methods=["POST"]),
        Route("/events", events),
        Route("/export/{ending}", export),
        Mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True)),
    ]
    return Starlette(routes=routes, exception_handlers={Refused: lambda _, why: PlainTextResponse(str(why), 404)})
