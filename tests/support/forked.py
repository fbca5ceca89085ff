"""`jurat` in a process of its own, forked from one that has imported the SDKs: that is most of a new one's time."""

import multiprocessing
import os
import resource
from pathlib import Path
from tempfile import NamedTemporaryFile

from jurat.cli.main import main

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["anthropic", "openai", "aiohttp", "genai_prices", "jurat.cli.batch"])


class Forked:
    """It has what `finish` and `wait_until` need of a Popen. `largest_file` is in bytes."""

    def __init__(self, arguments, largest_file=None):
        self._errors = NamedTemporaryFile()  # noqa: SIM115 - closed by `communicate`
        settings = list(map(str, arguments)), dict(os.environ), self._errors.name, largest_file
        self._process = _FORKS.Process(target=_run, args=settings, daemon=True)
        self._process.start()
        self.kill = self._process.kill

    def poll(self):
        return self._process.exitcode

    returncode = property(poll)

    def communicate(self, timeout):
        with self._errors:
            self._process.join(timeout)
            return None, Path(self._errors.name).read_text("utf-8")


def _run(arguments, environment, errors, largest_file):
    os.environ.clear()
    os.environ.update(environment)
    for stream, path in ((1, os.devnull), (2, errors)):
        os.dup2(os.open(path, os.O_WRONLY), stream)
    if largest_file:
        resource.setrlimit(resource.RLIMIT_FSIZE, (largest_file, largest_file))
    main(arguments)
