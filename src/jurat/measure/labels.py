"""People's labels, matched to the judged items."""

import logging
import posixpath
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import fmean

from jurat.errors import InputError, excerpt, suggest
from jurat.measure.panel import commonest
from jurat.measure.ratings import Dimension, Ratings, Value

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Labels:
    """One dimension. `people` holds every label on a judged item, and `drawn` those that count as a random sample."""

    judged: Dimension
    people: Dimension
    drawn: Dimension


def match_labels(labels: Ratings, judged: Ratings, where: str) -> dict[str, Labels]:
    """By folded dimension. Labels of other items or dimensions are left out with a warning."""
    rated = {key: dimension for key, dimension in labels.dimensions.items() if dimension.first}
    if not rated:
        raise InputError(f"{where} holds no labels. Add rows of item, rater, dimension and value.")
    ids = _match_items(labels, judged, where)
    known = [dimension.name for dimension in judged.dimensions.values()]
    matched, problems = {}, []
    for key, dimension in rated.items():
        if key not in judged.dimensions or not judged.dimensions[key].first:
            problems.append(f"{where}: no judge rated {excerpt(dimension.name)}. {suggest(dimension.name, known)}")
            continue
        if dimension.first:
            judged.dimensions[key].require_same_kind(*dimension.first)
        people = _renamed(dimension, ids, where, only_sampled=False)
        drawn = _renamed(dimension, ids, where, only_sampled=True) if labels.has_sampled_column else people
        matched[key] = Labels(judged.dimensions[key], people, drawn)
    if not matched:
        raise InputError(problems[0])
    for problem in problems:
        logger.warning("%s", problem)
    return matched


def consensus(people: Dimension) -> dict[str, list[Value]]:
    """What the people say of each item: their mean score, or their commonest label; several, where they tie."""
    if people.numeric:
        return {item: [fmean(map(float, votes.values()))] for item, votes in people.by_item().items()}
    return {item: list(commonest(votes.values())) for item, votes in people.by_item().items()}


def _match_items(labels: Ratings, judged: Ratings, where: str) -> dict[str, str]:
    ids = {item: item for item in labels.items & judged.items}
    if strays := labels.items - judged.items:
        loose = {item: _loosely(item) for item in judged.items}
        claims = Counter(loose.values())
        unique = {spelling: item for item, spelling in loose.items() if claims[spelling] == 1}
        ids |= {item: unique[_loosely(item)] for item in strays if _loosely(item) in unique}
    if unmatched := labels.items - ids.keys():
        advice = (
            f"The labels have ids such as {excerpt(min(unmatched), 120)}, and the judged items such as "
            f"{excerpt(min(judged.items), 120)}. An id is the `item` of results.jsonl, a report's folder relative to "
            "SOURCE, or a candidate's id."
        )
        if not ids:
            raise InputError(f"{where}: no label matches a judged item. {advice}")
        logger.warning(
            "%s: %d labelled items match no judged item, and are left out. %s", where, len(unmatched), advice
        )
    return ids


def _loosely(item: str) -> str:
    """An id as it may be typed: in any letter case, and a folder with either slash."""
    return posixpath.normpath(item.casefold().replace("\\", "/"))


def _renamed(dimension: Dimension, ids: Mapping[str, str], where: str, only_sampled: bool) -> Dimension:
    renamed = Dimension(dimension.name, first=dimension.first)
    for person, values in dimension.by_rater.items():
        for item, value in values.items():
            counts = item in ids and (not only_sampled or (item, person) in dimension.sampled)
            if counts and renamed.by_rater.setdefault(person, {}).setdefault(ids[item], value) != value:
                raise InputError(
                    f"{where}: {excerpt(person)} labels {excerpt(ids[item])} twice on {excerpt(dimension.name)}, "
                    "in two spellings and with different values. Keep one."
                )
    return renamed
