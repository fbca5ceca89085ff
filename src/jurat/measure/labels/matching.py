"""People's labels, matched to the judged items. The review page and `calibrate` both take their figures from here."""

import logging
import posixpath
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import TYPE_CHECKING

from jurat.core.calibration.raters import SETTLED, VERDICT
from jurat.core.judgment import VERDICTS, as_verdict
from jurat.errors import InputError, excerpt, suggest
from jurat.files.fields import fold
from jurat.measure.labels.estimate import Encounter, Estimate, Sample, estimate_mean, estimate_share
from jurat.measure.labels.judged_item import JudgedItem
from jurat.measure.labels.rating import Rating, ratings_in
from jurat.measure.labels.view_log import Opening, open_view_log
from jurat.measure.ratings.order import commonest
from jurat.measure.ratings.table import Dimension, Ratings, Value

if TYPE_CHECKING:
    from jurat.measure.ratings.sources import Sources

logger = logging.getLogger(__name__)

_MOST_STRAYS = 0.1
_UNKNOWN = JudgedItem(key="", digest="", verdict=None, drawable=True)


@dataclass(frozen=True)
class Labels:
    """One dimension. Where someone changed a blind answer after seeing the judge's, the blind one stands here."""

    judged: Dimension
    # Every label on a judged item, and those of them that were given blind to a random item.
    people: Dimension
    drawn: Dimension
    settled: dict[str, Value]
    notes: dict[str, str]
    sample: Sample
    items: Mapping[str, JudgedItem]
    # These are the verdicts of one stored run, which the review page can show too.
    of_one_run: bool = False

    @property
    def answers(self) -> dict[str, list[Value]]:
        """What people make of each item: their settled verdict, or else their consensus."""
        return consensus(self.people) | {item: [verdict] for item, verdict in self.settled.items()}

    def estimate(self, expected: Mapping[str, Mapping[str, float]], categories: Sequence[str]) -> dict[str, Estimate]:
        """Each category's share of all items, or with none the `mean`. `expected` is the judges' view of each."""
        if self.of_one_run:
            return {name: estimate for name, estimate in self.estimate_verdicts().items() if name in categories}
        if categories:
            return self._shares(expected, categories)
        means = {item: float(mean) for item, (mean,) in self._blind_first().items()}
        return {"mean": estimate_mean(means, self._predictions(expected, "mean"), self.sample)}

    def estimate_verdicts(self) -> dict[str, Estimate]:
        """Each verdict's share, leaning on each item's own verdict, so that nothing has to be fitted."""
        return self._shares({item: {it.verdict: 1} for item, it in self.items.items() if it.verdict}, VERDICTS)

    def _shares(self, expected: Mapping[str, Mapping[str, float]], categories: Sequence[str]) -> dict[str, Estimate]:
        answers, shares = self._blind_first(), {}
        for name in categories:
            given = {item: tied.count(name) / len(tied) for item, tied in answers.items()}
            shares[name] = estimate_share(given, self._predictions(expected, name), self.sample)
        # Each share leans on the judge to its own degree, so three or more can miss a total of 1 by a little.
        total = sum(share.value or 0 for share in shares.values())
        return {name: share.moved_to((share.value or 0) / (total or 1)) for name, share in shares.items()}

    def _predictions(self, expected: Mapping[str, Mapping[str, float]], name: str) -> dict[str, float | None]:
        return {item: expected[item].get(name, 0) if item in expected else None for item in self.items}

    def _blind_first(self) -> dict[str, list[Value]]:
        return self.answers | {item: it for item, it in consensus(self.drawn).items() if item not in self.settled}


def match_labels(labels: Ratings, judged: "Sources", where: str) -> dict[str, Labels]:
    """By folded dimension. Labels of other items, dimensions or content are left out with a warning."""
    rated = {key: it for key, it in labels.dimensions.items() if key != SETTLED and _has_answers(it)}
    if not rated:
        raise InputError(f"{where} holds no labels. Add rows of item, rater, dimension and value.")
    items = {item: judged.items.get(item, _UNKNOWN) for item in sorted({*judged.ratings.items, *judged.items})}
    matcher = LabelMatcher(labels, items, where)
    _require_matches(labels.items, matcher.ids, items, where)
    known = [dimension.name for dimension in judged.ratings.dimensions.values()]
    matched, problems = {}, []
    for key, dimension in rated.items():
        by_judges = judged.ratings.dimensions.get(key)
        if not (by_judges and by_judges.first):
            problems.append(f"{where}: no judge rated {excerpt(dimension.name)}. {suggest(dimension.name, known)}")
            continue
        if dimension.first:
            by_judges.require_same_kind(*dimension.first)
        strays = _strays(dimension, key, judged)
        if strays:
            problems.append(f"{where}: {judged.off_the_scale(key, strays)} Labels off the scale are left out.")
        of_one_run = key == VERDICT and judged.one_run
        matched[key] = replace(matcher.match(key, strays), judged=by_judges, of_one_run=of_one_run)
    if not matched:
        raise InputError(problems[0])
    if old := matcher.out_of_date:
        problem = f"{where}: the content has changed since it was labelled for {len(old):,} of the items"
        if not any(it.people.by_rater for it in matched.values()):
            raise InputError(f"{problem}, and no other label is left. Label them again with `jurat review`.")
        problems.append(f"{problem}, such as {excerpt(min(old), 120)}. Those labels are left out.")
    for problem in problems:
        logger.warning("%s", problem)
    return matched


def _has_answers(dimension: Dimension) -> bool:
    return any(rating.first_answer is not None for rating in ratings_in(dimension).values())


def _strays(dimension: Dimension, key: str, judged: "Sources") -> set[Value]:
    """The values off the persona's scale, if they are few enough to be codes or slips and not another scale."""
    off = {value for value in dimension.values() if judged.off_the_scale(key, [value])}
    given = [value for values in dimension.by_rater.values() for value in values.values()]
    return off if sum(value in off for value in given) <= _MOST_STRAYS * len(given) else set()


def consensus(people: Dimension) -> dict[str, list[Value]]:
    """What the people say of each item: their mean score, or their commonest label; several, where they tie."""
    if people.numeric or not people.by_rater:
        return {item: [fmean(map(float, votes.values()))] for item, votes in people.by_item().items()}
    return {item: list(commonest(votes.values())) for item, votes in people.by_item().items()}


class LabelMatcher:
    """Holds a table of labels against the judged `items`, which are keyed as a ratings table spells their ids."""

    def __init__(self, labels: Ratings, items: Mapping[str, JudgedItem], where: str) -> None:
        self._labels, self._items, self._where = labels, items, where
        self.ids = _match_ids(labels.items, items.keys())
        # The items on which `match` has left out a label.
        self.out_of_date: set[str] = set()
        by_key = {it.key: item for item, it in items.items()}
        self._openings: dict[tuple[str, str], Opening] = {}
        for table in labels.tables if labels.has_sampled_column else ():
            with open_view_log(table.resolve()) as log:
                for opening in log.openings():
                    if opening.key in by_key and items[by_key[opening.key]].has_digest(opening.digest):
                        self._openings[opening.rater, by_key[opening.key]] = opening

    def match(self, key: str, leaving_out: Collection[Value] = ()) -> Labels:
        dimension = self._labels.dimensions.get(key) or Dimension(key)
        people, drawn = (Dimension(dimension.name, first=dimension.first) for _ in range(2))
        timed = []
        for item, person, value, rating in self._answers(key):
            if value in leaving_out:
                continue
            people.require_same_kind(value, self._where)
            drawn.first = people.first
            if people.by_rater.setdefault(person, {}).setdefault(item, value) != value:
                raise InputError(
                    f"{self._where}: {excerpt(person)} labels {excerpt(item)} twice on {excerpt(dimension.name)}, "
                    "in two spellings and with different values. Keep one."
                )
            if blind := self._is_blind(rating):
                drawn.by_rater.setdefault(person, {})[item] = value
            opening = self._openings.get((fold(person), item))
            when = (opening and opening.ts) or rating.ts
            timed.append((when, Encounter(fold(person), item, "drawn" if blind else "picked")))
        # A random item that got a verdict and no score has left the others no less random.
        met = {(it.rater, it.item) for _, it in timed}
        met |= {(fold(person), item) for item, person, _, it in self._answers(VERDICT) if self._is_blind(it)}
        timed += [(it.ts, Encounter(*pair, "opened")) for pair, it in self._openings.items() if pair not in met]
        encounters = [encounter for _, encounter in sorted(timed, key=lambda pair: pair[0])]
        drawable = dict.fromkeys(item for item, it in self._items.items() if it.drawable) | drawn.by_item()
        settled = self._settled(people) if key == VERDICT else {}
        sample = Sample.of(encounters, drawable)
        return Labels(Dimension(key), people, drawn, settled, self._notes(dimension), sample, self._items)

    def _answers(self, key: str) -> Iterator[tuple[str, str, Value, Rating]]:
        """Each label that is on a judged item as it is now: the item, the person, their first answer and its row."""
        for (written, person), rating in ratings_in(self._labels.dimensions.get(key) or Dimension(key)).items():
            if rating.first_answer is None or (item := self.ids.get(written)) is None:
                continue
            if self._items[item].has_digest(rating.digest):
                yield item, person, rating.first_answer, rating
            else:
                self.out_of_date.add(item)

    def _is_blind(self, rating: Rating) -> bool:
        return rating.blind_answer is not None or not self._labels.has_sampled_column

    def _settled(self, people: Dimension) -> dict[str, Value]:
        latest_last, labelled = sorted(self._answers(SETTLED), key=lambda it: it[-1].ts), people.by_item()
        return {item: it for item, _, value, _ in latest_last if item in labelled and (it := as_verdict(str(value)))}

    def _notes(self, dimension: Dimension) -> dict[str, str]:
        notes: dict[str, list[str]] = {}
        for (written, _), cells in dimension.remarks.items():
            item = self.ids.get(written)
            if item and "note" in cells and self._items[item].has_digest(cells.get("digest", "")):
                notes.setdefault(item, []).append(cells["note"])
        return {item: " ".join(said) for item, said in notes.items()}


def _match_ids(labelled: Collection[str], judged: Collection[str]) -> dict[str, str]:
    ids = {item: item for item in labelled if item in judged}
    if strays := [item for item in labelled if item not in ids]:
        loose = {item: _loosely(item) for item in judged}
        claims = Counter(loose.values())
        unique = {spelling: item for item, spelling in loose.items() if claims[spelling] == 1}
        ids |= {item: unique[_loosely(item)] for item in strays if _loosely(item) in unique}
    return ids


def _require_matches(labelled: set[str], ids: Mapping[str, str], judged: Collection[str], where: str) -> None:
    if unmatched := labelled - ids.keys():
        advice = (
            f"The labels have ids such as {excerpt(min(unmatched), 120)}, and the judged items such as "
            f"{excerpt(min(judged), 120)}. An id is the `item` of results.jsonl, a report's folder relative to "
            "SOURCE, or a candidate's id."
        )
        if not ids:
            raise InputError(f"{where}: no label matches a judged item. {advice}")
        logger.warning(
            "%s: %d labelled items match no judged item, and are left out. %s", where, len(unmatched), advice
        )


def _loosely(item: str) -> str:
    """An id as it may be typed: in any letter case, and a folder with either slash."""
    return posixpath.normpath(item.casefold().replace("\\", "/"))
