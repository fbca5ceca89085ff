"""The templates, with the wording and the content security policy that every page shares."""

import base64
import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from jurat.core.scale import STANDARD
from jurat.files.fields import fold
from jurat.measure.ratings import as_verdict
from jurat.measure.wording import as_percent, counted
from jurat.review.index import SourceIndex
from jurat.review.labeller import NOTE_CHARACTERS, Labeller
from jurat.review.people import compare
from jurat.review.queue import PAGE_SIZE
from jurat.review.totals import SCORES, stand_ins_among

_WORDS = {"pass": "Pass", "warn": "Warn", "fail": "Fail", "error": "Error"}
_CANDIDATE_WORDS = {"pass": "Accept", "warn": "Hold", "fail": "Reject", "error": "Error"}


class Renderer:
    """`link(view, key, **query)` gives the address of a view, which differs between the server and the file."""

    def __init__(self, labeller: Labeller, link: Callable[..., str], live: bool) -> None:
        self._labeller = labeller
        style = _static("review.css")
        script = _static("keys.js") + _static("live.js" if live else "offline.js")
        own = "'self'" if live else "'none'"
        self.policy = (
            f"default-src 'none'; style-src {_hash_source(style)}; script-src {_hash_source(script)}; "
            f"img-src data:; connect-src {own}; form-action {own}; base-uri 'none'"
        )
        self._templates = Environment(
            loader=PackageLoader("jurat.review"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._templates.filters.update(
            as_percent=as_percent,
            as_verdict=as_verdict,
            counted=counted,
            fold=fold,
            number=_number,
            readable=_readable,
            stand_ins=stand_ins_among,
            visible=_visible,
        )
        self._templates.globals.update(
            index=labeller.index,
            labeller=labeller,
            scale=STANDARD,
            choices=_choices,
            link=link,
            live=live,
            style=Markup(style),
            script=Markup(script),
            policy=self.policy,
            words=_CANDIDATE_WORDS if labeller.index.of_candidates else _WORDS,
            noun="candidate" if labeller.index.of_candidates else "item",
            SCORES=SCORES,
            PAGE_SIZE=PAGE_SIZE,
            NOTE_CHARACTERS=NOTE_CHARACTERS,
        )

    def render(self, template: str, **values: Any) -> str:
        text = self._templates.get_template(f"{template}.html").render(values)
        # A path that is not text holds lone surrogates.
        return text.encode(errors="backslashreplace").decode()

    def overview_values(self) -> dict[str, Any]:
        index = self._labeller.index
        return {
            "standings": Counter(row.standing for row in index.rows.values()),
            "flags": Counter(flag for row in index.rows.values() for flag in row.flags),
            "comparison": compare(self._labeller) if index.whole else None,
        }


def _choices(index: SourceIndex, words: dict[str, str]) -> dict[str, dict[str, str]]:
    """The values that the queue's persona and issue filters offer, with their wording."""
    totals = index.totals
    return {
        "votes": {
            f"{name}:{vote}": f"{name}: {word.lower()}"
            for name, counts in totals.verdicts.items()
            for vote, word in words.items()
            if vote in counts
        },
        "topics": {topic: f"{_readable(topic)[:80]} ({count:,})" for topic, count in totals.commonest(50)},
    }


def _static(name: str) -> str:
    return (files("jurat.review") / "static" / name).read_text(encoding="utf-8")


def _hash_source(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def _number(value: float | str, decimals: int = 2) -> str:
    return value if isinstance(value, str) else f"{round(value, decimals):z,.10g}"


def _readable(name: str) -> str:
    """A key or a location as words: `interpretation.actions[0]` becomes "Interpretation › actions 1"."""
    words = re.sub(r"\[(\d{1,9})\]", lambda index: f" {int(index[1]) + 1}", name).replace("_", " ")
    return (words[:1].upper() + words[1:]).replace(".", " › ")


def _visible(text: str) -> str:
    """Text with its invisible characters spelt out, for places where they could hide or reorder what it says."""
    if text.isprintable():
        return text
    return "".join(
        f"‹U+{ord(character):04X}›"
        if unicodedata.category(character) in ("Cc", "Cf") and character not in "\n\t"
        else character
        for character in text
    )
