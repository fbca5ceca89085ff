"""The pages of the server. They all run on one event loop, so no two touch the index at once."""

import math
from collections.abc import Awaitable, Callable
from typing import Any
from urllib.parse import urlencode

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp

from jurat.errors import InputError, JuratError
from jurat.files.fields import Fields, parse_number
from jurat.files.json_files import parse_json
from jurat.review.cases import Case
from jurat.review.guard import Guard
from jurat.review.item_view import exhibit_of
from jurat.review.labeller import ConflictError, Labeller
from jurat.review.people import against_judge, among_people
from jurat.review.queue import PAGE_SIZE, chosen_in
from jurat.review.rendering import Renderer
from jurat.review.rows import Row

_View = Callable[[Request], Awaitable[Response]]


def review_app(labeller: Labeller, port: int, token: str) -> ASGIApp:
    pages = _Pages(labeller, token)
    routes = [
        Route("/", pages.unless_drawn(pages.overview)),
        Route("/queue", pages.unless_drawn(pages.queue)),
        Route("/people", pages.unless_drawn(pages.people)),
        Route("/item/{key}", pages.unless_drawn(pages.item)),
        Route("/blind", pages.blind),
        Route("/progress", pages.progress),
        Route("/draw", pages.draw, methods=["POST"]),
        Route("/set-aside", pages.set_aside, methods=["POST"]),
        Route("/show-differences", pages.show_differences, methods=["POST"]),
        Route("/label/{key}", pages.label, methods=["POST"]),
    ]
    handlers = dict.fromkeys((HTTPException, JuratError, OSError), pages.problem)
    return Guard(Starlette(routes=routes, exception_handlers=handlers), port, token, pages.renderer.policy)


class _Pages:
    def __init__(self, labeller: Labeller, token: str) -> None:
        self.labeller, self.index, self._token = labeller, labeller.index, token
        self.renderer = Renderer(labeller, self._link, live=True)

    def _link(self, view: str, key: str = "", **query: object) -> str:
        path = "" if view == "overview" else "/".join(filter(None, (view, key)))
        given = {name: value for name, value in query.items() if value != ""}
        return f"/{path}?{urlencode({**given, 'token': self._token}, doseq=True)}"

    def _page(self, view: str, status: int = 200, **values: Any) -> Response:
        return HTMLResponse(self.renderer.render("served", view=view, token=self._token, **values), status)

    def unless_drawn(self, view: _View) -> _View:
        """Any count, list or search would let the drawn item's verdict be worked out, so none is shown meanwhile."""

        async def guarded(request: Request) -> Response:
            self.index.follow_ranking()
            if (drawn := self.labeller.drawn()) is None:
                return await view(request)
            if request.path_params.get("key") == drawn.key:
                return RedirectResponse(self._link("blind"), 303)
            return self._page("waiting")

        return guarded

    async def overview(self, request: Request) -> Response:
        self.index.follow_folders()
        return self._page("overview", shown=self.labeller.shown(), people=against_judge(self.labeller))

    async def queue(self, request: Request) -> Response:
        self.index.follow_folders()
        chosen, shown = chosen_in(request.query_params), self.labeller.shown()
        rows = shown.select(chosen)
        page, current = _number(request, "page", 1), None
        if rows and (left := self.index.rows.get(request.query_params.get("at", ""))):
            # The item that was open may have left the filter. The one that took its place then stands for it.
            onward = set(self.index.queue[self.index.queue.index(left) :])
            position = next((at for at, row in enumerate(rows) if row in onward), len(rows) - 1)
            page, current = position // PAGE_SIZE + 1, rows[position]
        pages = max(1, math.ceil(len(rows) / PAGE_SIZE))
        page = min(max(page, 1), pages)
        listed = rows[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]
        values: dict[str, Any] = {"total": len(rows), "page": page, "pages": pages, "current": current}
        return self._page("queue", rows=listed, shown=shown, chosen=chosen, **values)

    async def people(self, request: Request) -> Response:
        return self._page("people", **among_people(self.labeller, self.labeller.shown())._asdict())

    async def item(self, request: Request) -> Response:
        row, case = self._open(request)
        self.labeller.note_seen([row])
        chosen, shown, touched = chosen_in(request.query_params), self.labeller.shown(), self.labeller.touched
        # Labelling can take an item out of the filter. Those labelled since the queue was left keep their places.
        since = max(_number(request, "since", len(touched)), 0)
        rows = shown.select(chosen, also={row.key, request.query_params.get("after", ""), *touched[since:]})
        return self._page(
            "item",
            **self.renderer.item_values(row, case),
            state=self.renderer.label_state(row),
            rows=rows,
            position=rows.index(row),
            chosen=chosen,
            since=since,
            after_blind="answered" in request.query_params,
        )

    async def blind(self, request: Request) -> Response:
        self.index.follow_ranking()
        if drawn := self.labeller.drawn():
            row, case = self.index.open(drawn)
            # The template is given neither the row nor the case, so it cannot let their verdict slip.
            return self._page("blind", key=row.key, exhibit=exhibit_of(case), state=self.renderer.label_state(row))
        return self._page("draw", left=len(self.labeller.drawable()))

    async def progress(self, request: Request) -> Response:
        return JSONResponse({"loading": self.index.loading, "items": len(self.index.rows)})

    async def draw(self, request: Request) -> Response:
        self.labeller.draw()
        return RedirectResponse(self._link("blind"), 303)

    async def set_aside(self, request: Request) -> Response:
        self.labeller.note_seen(filter(None, [self.labeller.drawn()]))
        return RedirectResponse(self._link("overview"), 303)

    async def show_differences(self, request: Request) -> Response:
        if self.labeller.drawn() is None:
            self.labeller.note_seen(row for row, labels in self.labeller.all_labels().items() if labels.differ)
        return RedirectResponse(self._link("people"), 303)

    async def label(self, request: Request) -> Response:
        """One change at a time. `was` and `digest` say what the tab shows, so that it replaces nothing unseen."""
        # First, since another request can replace the row during a wait.
        body = (await request.body()).decode(errors="replace")
        self.index.follow_ranking()
        row, _ = self._open(request)
        change = Fields(parse_json(body, "The request"), "The request")
        change.refuse_unknown(("dimension", "value", "note", "undo", "was", "digest"))
        was = change.text("was") if "was" in change.values else None
        if not row.judged.has_digest(change.text("digest")):
            raise InputError("The item has changed since this page was opened. Reload it.")
        try:
            if "undo" in change.values:
                self.labeller.undo(change.text("undo"))
            elif "note" in change.values:
                self.labeller.annotate(row, change.text("note"), was)
            else:
                self.labeller.rate(row, change.text("dimension"), change.text("value"), was)
        except ConflictError as error:
            return JSONResponse({"error": str(error), "label": self.renderer.label_state(row)}, 409)
        return JSONResponse(self.renderer.label_state(row))

    async def problem(self, request: Request, error: Exception) -> Response:
        if isinstance(error, HTTPException):
            status, message = error.status_code, error.detail
        else:
            status, message = 400 if isinstance(error, InputError) else 500, str(error)
        if request.url.path.startswith("/label/"):
            return JSONResponse({"error": message}, status)
        return self._page("problem", status, message=message)

    def _open(self, request: Request) -> tuple[Row, Case]:
        if row := self.index.rows.get(request.path_params["key"]):
            return self.index.open(row)
        raise HTTPException(404, "That item has not been read yet." if self.index.loading else "There is no such item.")


def _number(request: Request, name: str, default: int) -> int:
    number = parse_number(request.query_params.get(name))
    return default if number is None else int(number)
