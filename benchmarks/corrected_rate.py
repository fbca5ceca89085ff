"""Simulate people who label the worst items first, and hold the corrected pass rate against the truth.

    python benchmarks/corrected_rate.py [--runs 2000]

Each run makes a cohort of 300 items, of which 70% deserve a pass. The judge passes a fifth of the bad ones and fails a
tenth of the good ones. Exits 1 if the mean error is over 1 point, or the 95% interval covers less than 93% of runs.
"""

import argparse
import random
import sys
from statistics import fmean

from jurat.measure.labels.judged_item import JudgedItem
from jurat.measure.labels.matching import LabelMatcher
from jurat.measure.ratings.table import Ratings

ITEMS = 300
# Who does what, in order: a rater, how many items they label from the top of the queue, and how many they then draw.
PLANS = {
    "one rater": [("a", 60, 30)],
    "two raters": [("a", 60, 5), ("b", 0, 40)],
    "three raters": [("a", 60, 10), ("b", 30, 20), ("c", 0, 30)],
    "two raters, in turns": [("a", 15, 10), ("b", 15, 10)] * 2,
}


def simulate(plan: list[tuple[str, int, int]], runs: int) -> tuple[float, float, float]:
    """The mean error, the share of runs whose interval holds the truth, and its mean width."""
    chance = random.Random(0)
    outcomes = [run_once(plan, chance) for _ in range(runs)]
    error, covered, width = map(fmean, zip(*outcomes, strict=True))
    return error, covered, width


def run_once(plan: list[tuple[str, int, int]], chance: random.Random) -> tuple[float, bool, float]:
    quality = {str(number): chance.random() for number in range(ITEMS)}
    good = {item: value > 0.3 for item, value in quality.items()}
    passed = {item: chance.random() < (0.9 if good[item] else 0.2) for item in good}
    queue = sorted(good, key=lambda item: (passed[item], quality[item] + chance.gauss(0, 0.2)))
    ratings = Ratings(has_sampled_column=True)
    verdicts = ratings.dimension_named("verdict")
    for rater, picks, draws in plan:
        unseen = [item for item in queue if item not in verdicts.by_rater.get(rater, ())]
        drawn = chance.sample(unseen[picks:], draws)
        verdicts.sampled.update((item, rater) for item in drawn)
        for item in (*unseen[:picks], *drawn):
            ratings.add(item, rater, "verdict", "pass" if good[item] else "fail", "the simulation")
            verdicts.remarks[item, rater] = {"ts": f"{len(verdicts.remarks):06}"}
    judged = {item: JudgedItem(item, "", "pass" if passed[item] else "fail", drawable=True) for item in good}
    rate = LabelMatcher(ratings, judged, "the simulation").match("verdict").estimate_verdicts()["pass"]
    truth = round(fmean(good.values()), 10)
    return rate.value - truth, rate.low <= truth <= rate.high, rate.high - rate.low


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--runs", type=int, default=2000)
    runs, missed = parser.parse_args().runs, False
    print(f"{'':24}{'mean error, points':>20}{'covered':>10}{'width, points':>16}")
    for name, plan in PLANS.items():
        error, covered, width = simulate(plan, runs)
        print(f"{name:24}{error * 100:>+20.2f}{covered:>10.1%}{width * 100:>16.1f}")
        missed |= abs(error) > 0.01 or covered < 0.93
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
