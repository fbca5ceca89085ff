"""The pages of the server. They all run on one event loop, so no two touch the index at once."""

import math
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
from jurat.review.guard import Guard
from jurat.review.item_view import assess, exhibit_of
from jurat.review.labeller import Labeller
from jurat.review.queue import PAGE_SIZE, Query
from jurat.review.rendering import Renderer
from jurat.review.rows import Row


def review_app(labeller: Labeller, port: int, token: str) -> ASGIApp:
    pages = _Pages(labeller, token)
    routes = [
        Route("/", pages.overview),
        Route("/queue", pages.queue),
        Route("/item/{key}", pages.item),
        Route("/blind", pages.blind),
        Route("/progress", pages.progress),
        Route("/draw", pages.draw, methods=["POST"]),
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
        return f"/{path}?{urlencode({**query, 'token': self._token})}"

    def _page(self, view: str, status: int = 200, **values: Any) -> Response:
        return HTMLResponse(self.renderer.render("served", view=view, token=self._token, **values), status)

    async def overview(self, request: Request) -> Response:
        return self._page("overview", **self.renderer.overview_values())

    async def queue(self, request: Request) -> Response:
        query, drawn = Query.of(request.query_params), self.labeller.drawn()
        rows = [row for row in query.select(self.index.queue, self.labeller.own_verdicts) if row is not drawn]
        pages = max(1, math.ceil(len(rows) / PAGE_SIZE))
        page = min(max(int(parse_number(request.query_params.get("page")) or 1), 1), pages)
        return self._page(
            "queue",
            rows=rows[(page - 1) * PAGE_SIZE : page * PAGE_SIZE],
            labels=self.labeller.own_verdicts,
            total=len(rows),
            page=page,
            pages=pages,
            chosen=query.chosen,
            withheld=drawn is not None,
        )

    async def item(self, request: Request) -> Response:
        row, query = self._row(request), Query.of(request.query_params)
        if not self.labeller.reveal(row):
            return RedirectResponse(self._link("blind"), 303)
        # Labelling an item can take it out of the filter, and it must keep its neighbours.
        selected, drawn = query.select(self.index.queue, self.labeller.own_verdicts, also=[row]), self.labeller.drawn()
        rows = [other for other in selected if other is not drawn]
        case = row.read()
        if not case.outcomes:
            raise HTTPException(404, "This item's results have been removed since the review began.")
        exhibit = exhibit_of(case)
        return self._page(
            "item",
            row=row,
            rows=rows,
            position=rows.index(row),
            chosen=query.chosen,
            exhibit=exhibit,
            assessment=assess(case, exhibit),
            after_blind="answered" in request.query_params,
        )

    async def blind(self, request: Request) -> Response:
        if row := self.labeller.drawn():
            # The template is given neither the row nor the case, so it cannot let their verdict slip.
            label = self.labeller.label_on(row, self.labeller.rater)
            return self._page("blind", key=row.key, exhibit=exhibit_of(row.read()), label=label)
        return self._page("draw", left=len(self.labeller.drawable()))

    async def progress(self, request: Request) -> Response:
        return JSONResponse({"loading": self.index.loading, "items": len(self.index.rows)})

    async def draw(self, request: Request) -> Response:
        self.labeller.draw()
        return RedirectResponse(self._link("blind"), 303)

    async def label(self, request: Request) -> Response:
        """One change at a time, so that a second tab cannot undo what it has not seen."""
        row = self._row(request)
        change = Fields(parse_json((await request.body()).decode(errors="replace"), "The request"), "The request")
        change.refuse_unknown(("dimension", "value", "note"))
        if "note" in change.values:
            self.labeller.annotate(row, change.text("note"))
        else:
            self.labeller.rate(row, change.text("dimension"), change.text("value"))
        label = self.labeller.label_on(row, self.labeller.rater)
        return JSONResponse({"verdict": label.verdict, "sampled": label.sampled, "scores": label.scores})

    async def problem(self, request: Request, error: Exception) -> Response:
        if isinstance(error, HTTPException):
            status, message = error.status_code, error.detail
        else:
            status, message = 400 if isinstance(error, InputError) else 500, str(error)
        if request.url.path.startswith("/label/"):
            return JSONResponse({"error": message}, status)
        return self._page("problem", status, message=message)

    def _row(self, request: Request) -> Row:
        if row := self.index.rows.get(request.path_params["key"]):
            return row
        raise HTTPException(404, "That item has not been read yet." if self.index.loading else "There is no such item.")
