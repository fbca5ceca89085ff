"""Join a Ray cluster, or start a private one on this machine."""

import logging
import os
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from importlib.util import find_spec
from urllib.parse import urlsplit

from jurat.errors import InputError, excerpt
from jurat.models.providers import provider_class
from jurat.run.cluster.worker import Assignment
from jurat.run.run import Run

LOCAL = "local"
_CONNECT_SECONDS = 10


@asynccontextmanager
async def on_ray(run: Run, address: str) -> AsyncIterator[None]:
    """Have a cluster's workers do the run's judging."""
    assignment = Assignment(run.judges, run.options, run.force, run.patience, _service_variables(run.providers))
    with connected(address.strip()) as cpus:
        from jurat.run.cluster.pool import Pool

        async with Pool(assignment, run.client, size=max(min(cpus, run.options.concurrency), 1)) as pool:
            run.workers = pool.results_of
            yield


@contextmanager
def connected(address: str) -> Iterator[int]:
    """Gives the cluster's number of CPUs. A connection that the caller has made is used, and left open."""
    if not address:
        raise InputError(f"--ray is empty. Give a cluster's address, or '{LOCAL}'.")
    if find_spec("ray") is None:
        raise InputError('--ray needs Ray. Install it with `pip install ".[ray]"` in a clone of jurat.')
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    # Under `uv run`, Ray would otherwise upload the working folder, reports and all.
    os.environ.setdefault("RAY_ENABLE_UV_RUN_RUNTIME_ENV", "0")
    if address == LOCAL:
        # Despite its name, this keeps Ray's open ports on loopback on every system. Ray reads it on import.
        os.environ.setdefault("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
    import ray

    ours = not ray.is_initialized()
    try:
        if ours:
            _connect(address)
        yield int(ray.cluster_resources().get("CPU", 0))
    finally:
        if ours:
            ray.shutdown()


def _connect(address: str) -> None:
    import ray

    try:
        _require_listening(address)
        with _without_dashboard():
            ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
    except (OSError, ValueError, RuntimeError, ImportError, ray.exceptions.RayError) as error:
        raise InputError(
            f"Cannot use Ray at {excerpt(address)}: {str(error).rstrip('.')}. "
            f"Give the address that `ray start --head` printed, or '{LOCAL}'."
        ) from error


def _require_listening(address: str) -> None:
    """Ray would keep trying a wrong address for many minutes."""
    parts = urlsplit(address if "://" in address else f"//{address}")
    if parts.port is not None:
        socket.create_connection((parts.hostname, parts.port), timeout=_CONNECT_SECONDS).close()


@contextmanager
def _without_dashboard() -> Iterator[None]:
    """Ray's dashboard process asks the clouds' metadata addresses where it runs, and no setting stops that.

    It starts even with include_dashboard=False and usage statistics off, and judging has no use for it.
    """
    from ray._private.node import Node

    start = Node.start_api_server
    Node.start_api_server = lambda node, **_: setattr(node, "_webui_url", None)  # type: ignore[method-assign]
    try:
        yield
    finally:
        Node.start_api_server = start  # type: ignore[method-assign]


def _service_variables(providers: set[str]) -> dict[str, str | None]:
    """Workers call the address that the driver would. They use the driver's key, or their own if it has none."""
    variables: dict[str, str | None] = {}
    for kind in map(provider_class, providers):
        keys = getattr(kind, "key_variables", ())
        if any(name in os.environ for name in keys):
            variables |= {name: os.environ.get(name) for name in keys}
        variables |= {name: os.environ[name] for name in getattr(kind, "setting_variables", ()) if name in os.environ}
        if kind.address_variable:
            variables[kind.address_variable] = os.environ.get(kind.address_variable)
    return variables
