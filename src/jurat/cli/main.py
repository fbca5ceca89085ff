"""The `jurat` command. It loads only the subcommand that is run, and turns errors into exit codes."""

import atexit
import gc
import io
import logging
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NoReturn

import click

from jurat.cli.terminal import BAD_INPUT, INTERRUPTED, NOT_JUDGED, harmless
from jurat.errors import InputError, JuratError, WriteError, suggest

COMMANDS = (
    "judge",
    "score",
    "diff",
    "batch",
    "compare",
    "prefer",
    "review",
    "agree",
    "calibrate",
    "audit",
    "trends",
    "persona",
    "rules",
    "cache",
    "schema",
    "doctor",
    "completion",
)


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            if ctx.resilient_parsing:
                return None
            ctx.fail(f"No such command '{harmless(cmd_name)}'. {suggest(cmd_name, COMMANDS)}")
        command: click.Command = import_module(f"jurat.cli.{cmd_name}").command
        return command


class _WarningPrinter(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        prefix = "warning: " if record.levelno >= logging.WARNING else ""
        print(prefix + harmless(record.getMessage()), file=sys.stderr)


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="jurat", message="jurat %(version)s")
def jurat() -> None:
    """Judge AI-written text against a rubric.

    Exit codes: 0 done, 1 a verdict reached --fail-on, 2 bad input or usage, 3 something could not be judged.
    """


def main(arguments: Sequence[str] | None = None, **context: Any) -> NoReturn:
    _prepare_output()
    _collect_garbage_seldom()
    try:
        status = jurat.main(arguments, prog_name="jurat", standalone_mode=False, **context)
    except click.ClickException as error:
        error.message = harmless(error.message)  # type: ignore[misc]
        error.show()
        status = BAD_INPUT
    except (click.Abort, KeyboardInterrupt):
        print("Interrupted. Run the same command to continue.", file=sys.stderr)
        status = INTERRUPTED
    except (JuratError, OSError) as error:
        print(f"{harmless(error)}", file=sys.stderr)
        status = BAD_INPUT if isinstance(error, InputError | WriteError | OSError) else NOT_JUDGED
    except MemoryError:
        print("There is not enough memory for this input. Split it, or allow more.", file=sys.stderr)
        status = BAD_INPUT
    sys.exit(status or 0)


def _collect_garbage_seldom() -> None:
    """Most objects live to the end. Scanning them takes a tenth of a cohort's run, and over 0.1 s at each exit."""
    gc.set_threshold(300_000, 20, 20)
    atexit.register(gc.freeze)


def _prepare_output() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Programs read stdout as UTF-8, whatever the locale. Paths that are not text must survive it too.
            piped = not stream.isatty() and "PYTHONIOENCODING" not in os.environ
            stream.reconfigure(encoding="utf-8" if piped else None, errors="backslashreplace")
    logger = logging.getLogger("jurat")
    logger.handlers = [_WarningPrinter()]
    logger.setLevel(logging.INFO)
    logger.propagate = False
