"""The templates, with the wording and the content security policy that every page shares."""

import base64
import hashlib
import re
import unicodedata
from collections.abc import Callable
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from jurat.core.calibration.raters import SETTLED, VERDICT
from jurat.core.judgment import as_verdict
from jurat.core.scale import STANDARD
from jurat.files.fields import fold
from jurat.measure.stats.wording import as_change, as_percent
from jurat.review.cases import Case
from jurat.review.item_view import assess
from jurat.review.label_file import spelt
from jurat.review.labeller import NOTE_CHARACTERS, Labeller
from jurat.review.queue import PAGE_SIZE, filters_offered
from jurat.review.rows import FLAGS, Row, shown_value
from jurat.review.totals import stand_ins_among
from jurat.run.tables import counted

_WORDS = {"pass": "Pass", "warn": "Warn", "fail": "Fail", "error": "Error"}
_CANDIDATE_WORDS = {"pass": "Accept", "warn": "Hold", "fail": "Reject", "error": "Error"}


class Renderer:
    """`link(view, key, **query)` gives the address of a view, which differs between the server and the file."""

    def __init__(self, labeller: Labeller, link: Callable[..., str], live: bool) -> None:
        self._labeller = labeller
        kind = labeller.index.source.kind
        style = _static("review.css")
        script = "".join(map(_static, ("keys.js", "label.js", "live.js") if live else ("keys.js", "offline.js")))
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
            as_change=as_change,
            as_percent=as_percent,
            as_verdict=as_verdict,
            counted=counted,
            fold=fold,
            number=_number,
            readable=_readable,
            shown_value=shown_value,
            stand_ins=stand_ins_among,
            visible=_visible,
        )
        self._templates.globals.update(
            index=labeller.index,
            labeller=labeller,
            STANDARD=STANDARD,
            filters_offered=filters_offered,
            link=link,
            live=live,
            style=Markup(style),
            script=Markup(script),
            policy=self.policy,
            words=_CANDIDATE_WORDS if kind == "scored" else _WORDS,
            noun={"results": "item", "scored": "candidate", "diff": "change"}[kind],
            FLAGS=FLAGS,
            SETTLED=SETTLED,
            PAGE_SIZE=PAGE_SIZE,
            NOTE_CHARACTERS=NOTE_CHARACTERS,
        )

    def render(self, template: str, **values: Any) -> str:
        text = self._templates.get_template(f"{template}.html").render(values)
        # A path that is not text holds lone surrogates.
        return text.encode(errors="backslashreplace").decode()

    def item_values(self, row: Row, case: Case) -> dict[str, Any]:
        versions = self._labeller.index.source.versions
        before = versions.case_before(row.id) if versions else None
        return {
            "row": row,
            "view_of": assess(case),
            "view_before": before and assess(before),
            "labels": self._labeller.labels_on(row),
        }

    def label_state(self, row: Row) -> dict[str, Any]:
        """What the label form shows, at first and after each change."""
        labeller = self._labeller
        labels, drawn = labeller.labels_on(row), labeller.drawn()
        label, blind = labels.by(labeller.name), drawn is row
        last = labeller.changes[-1] if labeller.changes else None
        values = {**label.scores, VERDICT: label.verdict, SETTLED: None if blind else labels.settled}
        after = ""
        if not blind:
            # A clash would tell an old tab that the drawn candidate is accepted.
            clashes = labeller.shown().clashes if labeller.index.source.decisions and not drawn else {}
            after = self.render("after_label", row=row, label=label, labels=labels, clashes=clashes)
        return {
            "verdict": label.verdict,
            "sampled": label.blind is not None and label.blind == label.verdict,
            "scores": label.scores,
            "values": {name: spelt(value) for name, value in values.items()},
            "note": label.note,
            "digest": row.judged.digest,
            "can_settle": not blind and bool(labels.differ or labels.settled),
            "after": after,
            "last": last and {"id": last.id, "words": self.render("change", change=last, here=last.row.key == row.key)},
        }


def _static(name: str) -> str:
    return (files("jurat.review") / "static" / name).read_text(encoding="utf-8")


def _hash_source(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def _number(value: float | str, decimals: int = 2) -> str:
    return value if isinstance(value, str) else f"{round(value, decimals):z,.10g}"


def _readable(name: str) -> str:
    """A key or a location as words: `interpretation.actions[0]` becomes "Interpretation › actions 1"."""
    words = re.sub(r"\[(\d{1,9})\]", lambda at: f" {int(at[1]) + 1}", name).replace("_", " ")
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
