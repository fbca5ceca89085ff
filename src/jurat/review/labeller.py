"""One person's labelling: their labels, and the rules that keep a blind one blind."""

import os
import re
import secrets
from dataclasses import dataclass, field
from pathlib import Path

from jurat.core.judgment import VERDICTS
from jurat.core.raters import VERDICT
from jurat.errors import InputError, excerpt
from jurat.files.fields import fold, trim
from jurat.files.writing import timestamp
from jurat.measure.ratings import Dimension, Value
from jurat.measure.view_log import ViewLog, open_view_log
from jurat.review.index import SourceIndex
from jurat.review.label_file import LabelFile, place_of
from jurat.review.rows import Row
from jurat.review.totals import SCORES

NOTE_CHARACTERS = 10_000
_NOT_TEXT = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")


@dataclass(frozen=True)
class Label:
    """What one person has said of one item."""

    verdict: Value | None = None
    sampled: bool = False
    note: str = ""
    scores: dict[str, Value] = field(default_factory=dict)


class Labeller:
    def __init__(self, index: SourceIndex, labels: str | os.PathLike[str] | None, rater: str) -> None:
        self.index = index
        self.rater = trim(rater)
        # Two servers must take one lock, by whichever link they came, and a save must not replace the link.
        self.path = Path(os.path.realpath(labels or index.default_labels))
        if not fold(self.rater) or not self.rater.isprintable():
            raise InputError(f"{excerpt(rater)} cannot name a rater. Give a name with --rater.")
        self._stamp = self._current_stamp()
        self._file = LabelFile.read(self.path)

    @property
    def file(self) -> LabelFile:
        """The labels as they are now: another server or an editor may have changed them."""
        if (stamp := self._current_stamp()) != self._stamp:
            self._file, self._stamp = LabelFile.read(self.path), stamp
        return self._file

    def _current_stamp(self) -> tuple[int, int, int] | None:
        if not self.path.exists():
            return None
        status = self.path.stat()
        return status.st_ino, status.st_mtime_ns, status.st_size

    @property
    def verdicts(self) -> Dimension:
        """Everyone's verdicts."""
        return self.file.ratings.dimension_named(VERDICT)

    @property
    def own_verdicts(self) -> dict[str, Value]:
        return self.verdicts.by_rater.get(self.file.ratings.rater_named(self.rater), {})

    @property
    def blind_count(self) -> int:
        return sum(fold(rater) == fold(self.rater) for _, rater in self.verdicts.sampled)

    def label_on(self, row: Row, rater: str) -> Label:
        file, item = self.file, row.label_id
        rater = file.ratings.rater_named(rater)
        given = {key: rated.by_rater.get(rater, {}).get(item) for key, rated in file.ratings.dimensions.items()}
        return Label(
            verdict=given.pop(VERDICT, None),
            sampled=(item, rater) in self.verdicts.sampled,
            note=file.rows.get(place_of(item, rater, VERDICT), {}).get("note", ""),
            scores={key: value for key, value in given.items() if value is not None},
        )

    def labels_on(self, row: Row, but_own: bool) -> dict[str, Label]:
        """By rater, for all who have said anything of the item."""
        raters = {rater for rated in self.file.ratings.dimensions.values() for rater in rated.by_rater}
        if but_own:
            raters.discard(self.file.ratings.rater_named(self.rater))
        return {rater: label for rater in sorted(raters) if (label := self.label_on(row, rater)) != Label()}

    def drawn(self) -> Row | None:
        """The item that waits for a blind answer. Nothing that the judge said of it may be shown."""
        with open_view_log(self.path) as log:
            return self._waiting(log)

    def drawable(self) -> list[Row]:
        with open_view_log(self.path) as log:
            return self._unseen(log)

    def draw(self) -> None:
        """Draw an item at random, unless one is waiting: only an answer moves the sample on."""
        if not self.index.whole:
            raise InputError("A sample is drawn from all the items, and they have not all been read.")
        with open_view_log(self.path, writing=True) as log:
            if self._waiting(log) is None and (unseen := self._unseen(log)):
                log.note_drawn(self.rater, secrets.choice(unseen).key)

    def reveal(self, row: Row) -> bool:
        """Note that the person sees the judge's view of an item. False, and they must not, while it is drawn."""
        with open_view_log(self.path, writing=True) as log:
            if self._waiting(log) is row:
                return False
            log.note_opened(self.rater, row.key)
            return True

    def rate(self, row: Row, dimension: str, value: str) -> None:
        """Give, change or (with no value) withdraw one rating. Only here is it settled whether that was blind."""
        allowed = VERDICTS if dimension == VERDICT else tuple(map(str, SCORES))
        if dimension not in (VERDICT, *self.index.totals.dimensions) or (value and value not in allowed):
            raise InputError(f"{excerpt(value)} is no rating for {excerpt(dimension)}.")
        with open_view_log(self.path, writing=True) as log:
            file = LabelFile.read(self.path)
            rated = file.ratings.dimension_named(dimension)
            rating: Value = value if dimension == VERDICT or not value else float(value)
            if rated.by_rater.get(file.ratings.rater_named(self.rater), {}).get(row.label_id, "") == rating:
                return
            if value:
                rated.require_same_kind(rating, "The new label")
            blind = bool(value) and self._waiting(log) is row
            self._write(file, row, dimension, value=value, sampled="true" if blind else "false")
            if dimension == VERDICT and value:
                log.note_opened(self.rater, row.key)

    def annotate(self, row: Row, note: str) -> None:
        """The note stands on the verdict's row, which stays as blind as it was."""
        if len(note) > NOTE_CHARACTERS:
            raise InputError(f"The note is longer than the limit of {NOTE_CHARACTERS:,} characters.")
        with open_view_log(self.path, writing=True):
            self._write(LabelFile.read(self.path), row, VERDICT, note=_NOT_TEXT.sub("", note).strip())

    def _write(self, file: LabelFile, row: Row, dimension: str, **cells: str) -> None:
        file.write_with({"item": row.id, "rater": self.rater, "dimension": dimension, "ts": timestamp(), **cells})
        # A quick second save can leave the size and the time as they were, and reuse the inode.
        self._stamp = None

    def _waiting(self, log: ViewLog) -> Row | None:
        row = self.index.rows.get(log.drawn(self.rater) or "")
        answered = row is None or row.label_id in self.own_verdicts or row.key in log.opened(self.rater)
        return None if answered else row

    def _unseen(self, log: ViewLog) -> list[Row]:
        opened, labelled = log.opened(self.rater), self.own_verdicts
        rows = self.index.rows.values()
        return [row for row in rows if row.has_content and row.key not in opened and row.label_id not in labelled]
