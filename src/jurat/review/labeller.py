"""One person's labelling: their changes, and the rules that keep a blind label blind."""

import os
import re
import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from jurat.core.calibration.raters import SETTLED, VERDICT
from jurat.core.judgment import VERDICTS
from jurat.errors import InputError, WriteError, excerpt
from jurat.files.fields import fold, trim
from jurat.files.writing import require_writable, timestamp
from jurat.measure.labels.rating import Rating
from jurat.measure.labels.view_log import Opening, ViewLog, open_view_log
from jurat.measure.ratings.table import Value, parse_value
from jurat.review.cases import file_stamp
from jurat.review.index import SourceIndex
from jurat.review.item_labels import ItemLabels
from jurat.review.label_file import LabelFile, spelt
from jurat.review.queue import Shown
from jurat.review.rows import Row

NOTE_CHARACTERS = 10_000
_NOT_TEXT = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")


class ConflictError(InputError):
    """The change would replace something that its sender has not seen."""


class Change(NamedTuple):
    # Tells it from every other change, so that an old tab cannot undo one that it does not show.
    id: str
    row: Row
    dimension: str
    before: Rating
    after: Rating

    @property
    def of_note(self) -> bool:
        return self.before.note != self.after.note


class Labeller:
    def __init__(self, index: SourceIndex, labels: str | os.PathLike[str] | None, rater: str) -> None:
        self.index = index
        self.rater = trim(rater)
        # Two servers must take one lock, by whichever link they came, and a save must not replace the link.
        self.path = Path(os.path.realpath(labels or index.source.default_labels))
        if not fold(self.rater) or not self.rater.isprintable():
            raise InputError(f"{excerpt(rater)} cannot name a rater. Give a name with --rater.")
        # What can be undone, and the key of each item that was changed, both oldest first.
        self.changes: list[Change] = []
        self.touched: list[str] = []
        # Openings that the log has not taken yet, and why.
        self._unlogged: dict[str, Opening] = {}
        self._log_fault = ""
        self._file: LabelFile | None = LabelFile(self.path)

    @property
    def file(self) -> LabelFile:
        """The labels as they are now: another server or an editor may have changed them."""
        if self._file is None or self._file.stamp != file_stamp(self.path):
            self._file = LabelFile(self.path)
        return self._file

    @property
    def name(self) -> str:
        """The rater, as the file spells it."""
        return self.file.ratings.rater_named(self.rater)

    @property
    def why_unsaved(self) -> str:
        """Why nothing can be saved just now. Empty when it can."""
        try:
            require_writable(self.path.parent)
        except WriteError as error:
            return str(error)
        return self._log_fault

    def labels_on(self, row: Row) -> ItemLabels:
        return ItemLabels.of(self.file.by_item.get(row.label_id, {}), row.judged)

    def all_labels(self) -> dict[Row, ItemLabels]:
        """Of each item that has any, in the queue's order."""
        given = self.file.by_item
        rows = (row for row in self.index.queue if row.label_id in given)
        return {row: ItemLabels.of(given[row.label_id], row.judged) for row in rows}

    def shown(self) -> Shown:
        """All labels but those of others on an item that this person may still draw blind."""
        unseen, name = set(self.drawable()), self.name
        visible = {
            row: ItemLabels({name: labels.by(name)}) if row in unseen else labels
            for row, labels in self.all_labels().items()
            if row not in unseen or name in labels.by_rater
        }
        return Shown(self.index, visible, name)

    @property
    def blind_count(self) -> int:
        name = self.name
        return sum(labels.by(name).blind is not None for labels in self.all_labels().values())

    def drawn(self) -> Row | None:
        """The item that waits for a blind answer. Nothing that the judge said of any item may be shown meanwhile."""
        with open_view_log(self.path) as log:
            return self._waiting(log)

    def drawable(self) -> list[Row]:
        with open_view_log(self.path) as log:
            return self._unseen(log, self.index.rows.values())

    def draw(self) -> None:
        """Draw an item at random, unless one is waiting."""
        if not self.index.whole:
            raise InputError("A sample is drawn from all the items, and they have not all been read.")
        with self._locked() as log:
            if self._waiting(log) is None and (unseen := self._unseen(log, self.index.rows.values())):
                log.note_drawn(self.rater, secrets.choice(unseen).key)

    def note_seen(self, rows: Iterable[Row]) -> None:
        """Take items out of this person's draw. While that cannot be written, it is kept in mind."""
        self._unlogged = {row.key: self._opening(row) for row in rows} | self._unlogged
        try:
            with self._locked():
                pass
        except WriteError as error:
            self._log_fault = str(error)

    def rate(self, row: Row, dimension: str, written: str, was: str | None = None) -> None:
        """Give, change or (with no value) withdraw one rating. `was` is the one that the sender last saw."""
        value = self._value(dimension, written)
        with self._editing() as log:
            labels, rating = self.labels_on(row), self._current(row, dimension)
            now = labels.settled if dimension == SETTLED else rating.value
            if now == value:
                return
            _require_seen(was, spelt(now))
            if dimension == SETTLED and value and not (labels.differ or labels.settled):
                raise InputError("People do not differ on this item, so there is nothing to settle.")
            if value is not None:
                self.file.ratings.dimension_named(dimension).require_same_kind(value, "The new label")
            # Only here is it settled whether a label is blind.
            blind = self._waiting(log) is row
            kept = None if blind else rating.blind_answer
            sampled = blind and value is not None
            self._change(row, dimension, Rating(value, sampled, rating.note, timestamp(), row.judged.digest, kept))
            if dimension == VERDICT and value:
                log.note_opened(self._opening(row))

    def annotate(self, row: Row, note: str, was: str | None = None) -> None:
        """The note stands on the verdict's row, which otherwise stays as it is."""
        if len(note) > NOTE_CHARACTERS:
            raise InputError(f"The note is longer than the limit of {NOTE_CHARACTERS:,} characters.")
        note = _NOT_TEXT.sub("", note).strip()
        with self._editing():
            rating = self.file.rating(row.id, self.rater, VERDICT)
            if rating.note == note:
                return
            _require_seen(was, rating.note)
            if rating.value is None and rating.blind is None:
                rating = Rating(ts=timestamp(), digest=row.judged.digest)
            self._change(row, VERDICT, rating._replace(note=note))

    def undo(self, change_id: str) -> None:
        """Take back the last change. A blind answer stays in the sample once the judge's verdict has been seen."""
        with self._editing() as log:
            last = self.changes[-1] if self.changes else None
            now = last and self.file.rating(last.row.id, self.rater, last.dimension)
            if not (last and now) or last.id != change_id or _said(now) != _said(last.after):
                raise ConflictError("Something else has been saved since, so this can no longer be undone.")
            row, restored = self.index.rows.get(last.row.key, last.row), last.before
            if now.blind_answer is not None and self._waiting(log) is not row:
                value = restored.value if row.judged.has_digest(restored.digest) else None
                if (restored.blind_answer, value) != (now.blind_answer, restored.value):
                    restored = now._replace(value=value, note=restored.note, sampled=False, blind=now.blind_answer)
            self._write(row, last.dimension, restored)
            self.changes.pop()

    def _value(self, dimension: str, written: str) -> Value | None:
        scale = self.index.totals.dimensions.get(dimension)
        value = scale.read(written.strip().replace(",", ".") if scale.decimals else written) if scale else None
        if dimension in (VERDICT, SETTLED) and written in ("", *VERDICTS):
            return written or None
        if scale and (value is not None or not written.strip()):
            return parse_value(spelt(value), False, False)
        wanted = f" Give {scale}." if scale else ""
        raise InputError(f"{excerpt(written)} is no rating for {excerpt(dimension)}.{wanted}")

    def _current(self, row: Row, dimension: str) -> Rating:
        """This person's rating. Of one that is out of date, only the note."""
        rating = self.file.rating(row.id, self.rater, dimension)
        return rating if row.judged.has_digest(rating.digest) else Rating(note=rating.note)

    def _change(self, row: Row, dimension: str, after: Rating) -> None:
        change = Change(secrets.token_hex(8), row, dimension, self.file.rating(row.id, self.rater, dimension), after)
        self._write(row, dimension, after)
        # A note is saved as it is typed, and undone as a whole.
        if change.of_note and self.changes and self.changes[-1].of_note and self.changes[-1].row.key == row.key:
            change = change._replace(before=self.changes.pop().before)
        if _said(change.before) != _said(after) or change.before.digest != after.digest:
            self.changes.append(change)

    def _write(self, row: Row, dimension: str, rating: Rating) -> None:
        self.file.write_with(row.id, self.rater, dimension, rating)
        self._file = None
        self.touched.append(row.key)

    @contextmanager
    def _locked(self) -> Iterator[ViewLog]:
        with open_view_log(self.path, writing=True) as log:
            for opening in self._unlogged.values():
                log.note_opened(opening)
            yield log
        self._unlogged, self._log_fault = {}, ""

    @contextmanager
    def _editing(self) -> Iterator[ViewLog]:
        """The lock, with the file read afresh: a quick second save can leave its size, time and inode as they were."""
        with self._locked() as log:
            self._file = None
            yield log

    def _opening(self, row: Row) -> Opening:
        return Opening(fold(self.rater), row.key, timestamp(), row.judged.digest)

    def _waiting(self, log: ViewLog) -> Row | None:
        row = self.index.rows.get(log.drawn(self.rater) or "")
        return row if row and self._unseen(log, [row]) else None

    def _unseen(self, log: ViewLog, rows: Iterable[Row]) -> list[Row]:
        rater, name, given = fold(self.rater), self.name, self.file.by_item
        opened = {it.key: it.digest for it in (*log.openings(), *self._unlogged.values()) if it.rater == rater}
        return [
            row
            for row in rows
            if row.judged.drawable
            and not (row.key in opened and row.judged.has_digest(opened[row.key]))
            and not (row.label_id in given and ItemLabels.of(given[row.label_id], row.judged).by(name).first)
        ]


def _said(rating: Rating) -> tuple[Value | None, str]:
    return rating.value, trim(rating.note)


def _require_seen(was: str | None, now: str) -> None:
    if was is not None and was != now:
        raise ConflictError(f"It was changed elsewhere, to {excerpt(now, 300) if now else 'nothing'}.")
