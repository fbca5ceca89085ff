"""Serve the review page on this machine."""

import asyncio
import errno
import getpass
import os
import secrets
import socket
import threading
from pathlib import Path
from typing import Self

import uvicorn

from jurat.errors import InputError, WriteError
from jurat.files.writing import require_writable
from jurat.review.app import review_app
from jurat.review.guard import LOOPBACK
from jurat.review.index import SourceIndex
from jurat.review.labeller import Labeller
from jurat.run.overwriting import refuse_overwriting

# The source is read for this long before the first page, and after that in slices between requests.
_HEAD_START_SECONDS = 0.15
_SLICE_SECONDS = 0.01


class ReviewServer:
    """A running review page. Close it, or use it in a `with` block."""

    def __init__(self, labeller: Labeller, listener: socket.socket) -> None:
        port, token = listener.getsockname()[1], secrets.token_urlsafe(24)
        self.url = f"http://{LOOPBACK}:{port}/?token={token}"
        self.labels: Path = labeller.path
        self.rater = labeller.rater
        # No access log, since every address holds the token.
        config = uvicorn.Config(
            review_app(labeller, port, token),
            log_config=None,
            access_log=False,
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=2,
        )
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=asyncio.run, args=[self._run(labeller.index, listener)], daemon=True)
        self._thread.start()

    async def _run(self, index: SourceIndex, listener: socket.socket) -> None:
        with listener:
            await asyncio.gather(self._server.serve([listener]), self._read_on(index))

    async def _read_on(self, index: SourceIndex) -> None:
        while index.loading and not self._server.should_exit:
            index.read(_SLICE_SECONDS)
            await asyncio.sleep(0)

    def wait(self) -> None:
        """Block until the server is closed, or the user interrupts."""
        while self._thread.is_alive():
            # On Windows a wait with no timeout cannot be interrupted.
            self._thread.join(0.5)

    def close(self) -> None:
        self._server.should_exit = True
        self._thread.join()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def serve_review(
    source: str | os.PathLike[str],
    *,
    labels: str | os.PathLike[str] | None = None,
    rater: str | None = None,
    port: int = 0,
    base: str | os.PathLike[str] | None = None,
) -> ReviewServer:
    """Start the review page of a judged folder, a results.jsonl or a scored.json, and return once it listens.

    `labels` is by default in or beside the source, and `rater` the login name. Port 0 takes a free port.
    `base` is an earlier run, to show what has regressed since.
    """
    index = SourceIndex(Path(source), Path(base) if base else None)
    if labels and os.path.realpath(labels) != os.path.realpath(index.source.default_labels):
        refuse_overwriting({"--labels": labels}, [index.source.path, base])
    labeller = Labeller(index, labels, _login_name() if rater is None else rater)
    try:
        require_writable(labeller.path.parent)
    except WriteError as error:
        raise WriteError(f"{error} Or keep the labels elsewhere, with --labels.") from error
    index.start(_HEAD_START_SECONDS)
    return ReviewServer(labeller, _listen(port))


def _login_name() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):
        return "reviewer"


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, port))
    except (OSError, OverflowError) as error:
        busy = isinstance(error, OSError) and error.errno == errno.EADDRINUSE
        problem = "is in use" if busy else f"cannot be used ({error})"
        raise InputError(f"Port {port} {problem}. Give another --port, or leave it out for a free one.") from error
