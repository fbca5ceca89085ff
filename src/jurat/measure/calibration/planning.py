"""Learn whom to ask first and whom only in doubt, within an average number of calls an item."""

import math
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

import numpy as np

from jurat.core.calibration.learned import Model
from jurat.core.calibration.plan import Plan, Stage
from jurat.measure.calibration.panel import Panel
from jurat.measure.ratings.table import Value
from jurat.measure.stats.bootstrap import Floats

# Each stage doubles the raters, and is one more wait for answers.
_MOST_STAGES = 4
# An item this sure is not worth another call, whatever is left to spend.
_SURE = 0.98
# In ranking the raters, as many made-up items that hold each weight to 0; and as many that do so for each vote.
_WEIGHT_PENALTY = 10
_VOTE_PENALTY = 2
# Any further raters are ranked in one go.
_MOST_SELECTED = 100


class Planner:
    """Plans from one set of labels, by folded dimension. `personas` gives the raters of each, where there are several.

    `lead` is the dimension whose doubt decides. Scores have no doubt, so where they lead there is one stage.
    """

    def __init__(
        self,
        panels: Mapping[str, Panel],
        labels: Mapping[str, Mapping[str, Value]],
        lead: str,
        raters: Collection[str],
        personas: Sequence[Collection[str]],
    ) -> None:
        self._panels, self._labels, self._lead = panels, labels, lead
        self._fewest = max(len(personas), 1)
        keys = [key for key in labels if panels[key].span] if panels[lead].span else [lead]
        voted = {rater for key in keys for item in labels[key] for rater in panels[key].votes[item]}
        names = sorted(voted.intersection(raters)) or list(raters)
        blocks = [_evidence(panels[key], labels[key], names) for key in keys if labels[key]]
        ranked = [names[column] for column in _forward_selection(*map(np.concatenate, zip(*blocks, strict=True)))]
        # Each persona owes a verdict on every item.
        first = [next((rater for rater in ranked if rater in persona), min(persona)) for persona in personas]
        self._ranked = list(dict.fromkeys([*first, *ranked]))
        self._fits: dict[tuple[int, str], Model | None] = {}

    def plan(self, max_calls: float, items: Sequence[str], keys: Collection[str]) -> Plan | None:
        """A plan with fits of the dimensions `keys`. None if its first raters rated too few of the labelled items.

        It keeps within `max_calls` on `items`, and on the unlabelled ones among them, which are less sure.
        """
        budget = min(max_calls, len(self._ranked))
        sizes = [int(budget)] if self._panels[self._lead].span else self._sizes(budget)
        unlabelled = np.array([item not in self._labels[self._lead] for item in items])
        shares = np.array([group / group.sum() for group in (np.ones(len(items)), unlabelled) if group.any()])
        left = np.full(len(shares), budget - sizes[0], float)
        reached = np.arange(len(items))
        stages: list[Stage] = []
        for before, size, after in zip([0, *sizes], sizes, [*sizes[1:], None], strict=False):
            models, doubt = self._fit(size, {*keys, self._lead}), None
            if self._lead not in models:
                return None
            if after:
                panel, model = self._panels[self._lead], models[self._lead]
                sure = np.array([model.confidence(self._lead, panel.ballots(items[at])) for at in reached.tolist()])
                costs = shares[:, reached] * (after - size)
                doubt = _affordable_doubt(sure, costs, left, stages_left=len(sizes) - len(stages) - 1)
            stages.append(Stage(ask=self._ranked[before:size], dimensions=models, doubt_up_to=doubt))
            if doubt is None:
                break
            left -= costs[:, sure <= doubt].sum(axis=1)
            reached = reached[sure <= doubt]
        return Plan(dimension=self._lead, max_calls=max_calls, stages=stages)

    def _sizes(self, budget: float) -> list[int]:
        """Half of the calls go to every item, and the rest to those in doubt."""
        first = max(math.ceil(int(budget) / 2), self._fewest)
        return sorted({min(first * 2**stage, len(self._ranked)) for stage in range(_MOST_STAGES)})

    def _fit(self, size: int, keys: Collection[str]) -> dict[str, Model]:
        for key in keys:
            if (size, key) not in self._fits:
                self._fits[size, key] = self._panels[key].fit(self._labels[key], self._ranked[:size])
        return {key: model for key in self._labels if key in keys and (model := self._fits[size, key])}


def _affordable_doubt(confidences: Floats, costs: Floats, left: Floats, stages_left: int) -> float | None:
    """The confidence up to which items go on: an even share of what is `left`, or more if the least sure need it."""
    levels, level_of = np.unique(confidences, return_inverse=True)
    spent = np.array([np.bincount(level_of, weights=row).cumsum() for row in costs])

    def within(share: float) -> int:
        return int(np.sum((spent <= left[:, None] * share).all(axis=0) & (levels < _SURE)))

    count = within(1 / stages_left) or min(within(1), 1)
    return float(levels[count - 1]) if count else None


def _evidence(panel: Panel, labels: Mapping[str, Value], raters: Sequence[str]) -> tuple[Floats, Floats]:
    """What each rater's vote alone says of people's answer, in a column for each; and that answer. Both are centred."""
    items = sorted(labels)
    if panel.span:
        wanted = np.array([labels[item] for item in items], float)[:, None]
    else:
        wanted = np.array([[labels[item] == it for it in sorted(set(labels.values()))] for item in items], float)
    wanted -= wanted.mean(axis=0)
    wanted /= np.sqrt((wanted**2).sum(axis=1).mean() * 2) or 1
    said = np.zeros((*wanted.shape, len(raters)))
    for column, rater in enumerate(raters):
        rows = defaultdict(list)
        for row, item in enumerate(items):
            if rater in panel.votes[item]:
                rows[panel.votes[item][rater]].append(row)
        if panel.span and rows:
            rated = [row for same in rows.values() for row in same]
            scores = np.array([vote for vote, same in rows.items() for _ in same], float)
            scores -= scores.mean()
            said[rated, 0, column] = scores * (scores @ wanted[rated, 0]) / (scores @ scores or 1)
        else:
            for same in rows.values():
                said[same, :, column] = wanted[same].sum(axis=0) / (len(same) + _VOTE_PENALTY)
    return (said - said.mean(axis=0)).reshape(-1, len(raters)), wanted.ravel()


def _forward_selection(columns: Floats, wanted: Floats) -> list[int]:
    """Each next column is the one that best explains what those before it leave unexplained."""
    products, with_wanted = columns.T @ columns, columns.T @ wanted
    chosen: list[int] = []
    gains = np.abs(with_wanted)
    while len(chosen) < min(len(with_wanted), _MOST_SELECTED):
        gains[chosen] = -1
        chosen.append(int(gains.argmax()))
        penalised = products[np.ix_(chosen, chosen)] + _WEIGHT_PENALTY * np.eye(len(chosen))
        gains = np.abs(with_wanted - products[:, chosen] @ np.linalg.solve(penalised, with_wanted[chosen]))
    return list(dict.fromkeys([*chosen, *np.argsort(-gains).tolist()]))
