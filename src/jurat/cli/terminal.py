"""Print for people, and exit for programs. Users' text is never read as markup, nor its controls obeyed."""

import re
import sys
from functools import cache
from typing import TYPE_CHECKING

from jurat.files.writing import json_text

if TYPE_CHECKING:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

# Exit codes. A command returns one; main exits with it.
DONE = 0
VERDICT_REACHED = 1
BAD_INPUT = 2
NOT_JUDGED = 3
INTERRUPTED = 130

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_STYLES = {
    **dict.fromkeys(("pass", "accept", "accept_for_execution"), "green"),
    **dict.fromkeys(("warn", "warning", "hold"), "yellow"),
    **dict.fromkeys(("fail", "critical", "reject"), "bold red"),
    "error": "bold magenta",
    "info": "dim",
}
# A log or a pipe has no width of its own, and 80 columns would break ids and paths across lines.
_WIDTH_WITHOUT_TERMINAL = 160


def exit_code(all_judged: bool, verdict_reached: bool) -> int:
    if not all_judged:
        return NOT_JUDGED
    return VERDICT_REACHED if verdict_reached else DONE


def harmless(text: object) -> str:
    return _CONTROLS.sub(lambda match: match[0].encode("unicode_escape").decode(), str(text))


def one_line(text: object, longest: int = 400) -> str:
    """Users' or a model's text on one line, so that it cannot pose as a line of jurat's."""
    line = " ".join(str(text).split())
    return line if len(line) <= longest else f"{line[:longest]}…"


def plain(text: object, style: str = "") -> "Text":
    from rich.text import Text

    return Text(harmless(text), style=style)


def badge(word: str) -> "Text":
    """A verdict, severity or recommendation in its colour."""
    return plain(word, _STYLES.get(word.lower(), ""))


@cache
def console(stderr: bool = False) -> "Console":
    from rich.console import Console

    width = None if (sys.stderr if stderr else sys.stdout).isatty() else _WIDTH_WITHOUT_TERMINAL
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False, width=width)


def say(text: object = "", style: str = "", stderr: bool = False) -> None:
    console(stderr).print(plain(text, style), soft_wrap=True)


def table(*headings: str, title: str | None = None) -> "Table":
    """An empty table in the house style. Fill it with add_row below."""
    from rich import box
    from rich.table import Table

    made = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, title_justify="left")
    made.title = plain(title, "bold") if title else None
    for heading in headings:
        made.add_column(plain(heading), overflow="fold")
    return made


def add_row(to: "Table", *cells: object) -> None:
    from rich.text import Text

    to.add_row(*(cell if isinstance(cell, Text) else plain(cell) for cell in cells))


def print_json(value: object) -> None:
    # JSON leaves DEL, the C1 controls and the direction marks raw, and a terminal obeys some of them.
    print(_CONTROLS.sub(lambda match: f"\\u{ord(match[0]):04x}", json_text(value, indent=2)))
