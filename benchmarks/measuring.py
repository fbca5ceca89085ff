"""Measure `agree` and `calibrate` on LLMBar, SummEval and a large synthetic table.

    python benchmarks/measuring.py --shared DIR

DIR/data holds llmbar_ratings.csv, llmbar_labels.csv and summeval_experts.csv. Exits 1 if a target is missed.
"""

import argparse
import json
import random
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from scipy.stats import spearmanr

from jurat.measure.agreement.measuring import agree
from jurat.measure.calibration.calibrating import calibrate
from jurat.measure.ratings.table import ratings_from, read_ratings
from jurat.measure.stats.intervals import wilson

LABELS = 100
DRAWS = 200
PUBLISHED_ALPHAS = {"coherence": 0.559, "consistency": 0.899, "fluency": 0.726, "relevance": 0.453}


class Figure(NamedTuple):
    name: str
    value: float
    target: str = ""
    met: bool = True


def calibrations(ratings, dimension, truth, draws, **limits):
    """For each seeded draw of labels, the labelled items and what `calibrate` makes of them."""
    for draw in range(draws):
        drawn = random.Random(draw).sample(sorted(truth), LABELS)
        labels = ratings_from((item, "gold", dimension, truth[item]) for item in drawn)
        yield set(drawn), calibrate(ratings, labels=labels, **limits)


def only(ratings, dimension, keep: Callable[[str], bool]):
    by_rater = ratings.dimensions[dimension].by_rater
    return ratings_from(
        (item, rater, dimension, value) for rater in filter(keep, by_rater) for item, value in by_rater[rater].items()
    )


def llmbar(data: Path) -> Iterator[Figure]:
    everyone = read_ratings(data / "llmbar_ratings.csv")
    vanilla = only(everyone, "better", lambda rater: rater.endswith("/Vanilla"))
    gold = read_ratings(data / "llmbar_labels.csv").dimensions["better"].by_rater["gold"]

    def right(votes, drawn=frozenset()):
        return fmean(votes.get(item) == label for item, label in gold.items() if item not in drawn)

    def best(ratings):
        return max(map(right, ratings.dimensions["better"].by_rater.values()))

    def learned(runs):
        return fmean(right(report.predictions["better"], drawn) for drawn, report in runs)

    runs = list(calibrations(everyone, "better", gold, 200))
    yield Figure("LLMBar, 65 judges: best one", best(everyone))
    yield Figure("  calibrated, 50 draws", accuracy := learned(runs[:50]), ">= 0.88", accuracy >= 0.88)
    yield Figure("LLMBar, 6 Vanilla judges: best one", bar := best(vanilla))
    accuracy = learned(calibrations(vanilla, "better", gold, 50))
    yield Figure("  calibrated, 50 draws", accuracy, "within 0.02", accuracy >= bar - 0.02)

    share = fmean(label == "first" for label in gold.values())
    estimates = [report.dimensions["better"].estimate["first"] for _, report in runs]
    covered, width = coverage(estimates, share)
    yield Figure("LLMBar share, 200 draws: coverage", covered, ">= 0.93", covered >= 0.93)
    yield Figure("  mean width", width, "< 0.16", width < 0.16)
    alone = [wilson(sum(gold[item] == "first" for item in drawn), LABELS) for drawn, _ in runs]
    yield Figure("  mean width from the labels alone", coverage(alone, share)[1])


def spending(data: Path) -> Iterator[Figure]:
    """Plans and bounds on LLMBar, each scored on the items that its draw did not label."""
    ratings = read_ratings(data / "llmbar_ratings.csv")
    gold = read_ratings(data / "llmbar_labels.csv").dimensions["better"].by_rater["gold"]

    def routes(**limits):
        runs = calibrations(ratings, "better", gold, DRAWS, **limits)
        return [[route for route in report.routes if route.item not in drawn] for drawn, report in runs]

    def error(some):
        return fmean([route.value != gold[route.item] for route in some] or [0])

    def settling(name, draws, least):
        settled = [[route for route in draw if route.settled] for draw in draws]
        share = fmean(len(some) / len(draw) for some, draw in zip(settled, draws, strict=True))
        yield Figure(f"{name}: share settled", share, f">= {least}" if least else "", share >= least)
        yield Figure("  mean error among them", fmean(error(some) for some in settled if some))
        broken = fmean(error(some) > 0.1 for some in settled)
        yield Figure("  draws in which it passes 0.1", broken, "<= 0.1", broken <= 0.1)

    # A bound changes no route's value, so one run measures the plan and the two together.
    planned = routes(max_calls=10, max_error=0.1)
    accuracy = 1 - fmean(map(error, planned))
    yield Figure(f"LLMBar, {DRAWS} draws, --max-calls 10: accuracy", accuracy, ">= 0.875", accuracy >= 0.875)
    calls = [fmean(len(route.asked) for route in draw) for draw in planned]
    yield Figure("  calls an item", fmean(calls))
    yield Figure("  in the dearest draw", max(calls), "<= 10", max(calls) <= 10)
    yield from settling("--max-error 0.1", routes(max_error=0.1), 0.55)
    yield from settling("--max-calls 10 --max-error 0.1", planned, 0)


def across(data: Path) -> Iterator[Figure]:
    """Two of SummEval's experts stand in for judges, and the third for the people. Each takes each part in turn."""
    experts = read_ratings(data / "summeval_experts.csv")
    correlations = {"from one dimension": [], "by cross-validation": []}
    for name, person in product(PUBLISHED_ALPHAS, ("expert1", "expert2", "expert3")):
        truth = experts.dimensions[name].by_rater[person]
        for fit, names in zip(correlations, ([name], PUBLISHED_ALPHAS), strict=True):
            ratings = ratings_from([])
            for one in names:
                ratings.merge(only(experts, one, person.__ne__))
            for drawn, report in calibrations(ratings, name, truth, 10):
                pairs = [(report.predictions[name][item], truth[item]) for item in truth if item not in drawn]
                correlations[fit].append(spearmanr(pairs).statistic)
    for fit, values in correlations.items():
        yield Figure(f"SummEval rank correlation, fit {fit}", fmean(values))


def summeval(data: Path) -> Iterator[Figure]:
    experts = read_ratings(data / "summeval_experts.csv")
    for name, measured in agree(experts).dimensions.items():
        alpha, published = measured.krippendorff_alpha.interval.value, PUBLISHED_ALPHAS[name]
        yield Figure(f"SummEval interval alpha: {name}", alpha, str(published), round(alpha, 3) == published)
    # Two experts stand in for judges, and the third for the people.
    for name in PUBLISHED_ALPHAS:
        truth = experts.dimensions[name].by_rater["expert3"]
        runs = calibrations(only(experts, name, lambda rater: rater != "expert3"), name, truth, 100)
        means = [report.dimensions[name].estimate["mean"] for _, report in runs]
        yield Figure(f"SummEval mean, 100 draws: coverage, {name}", coverage(means, fmean(truth.values()))[0])


def coverage(estimates, truth: float) -> tuple[float, float]:
    return fmean(it.low <= truth <= it.high for it in estimates), fmean(it.high - it.low for it in estimates)


def speed(data: Path) -> Iterator[Figure]:
    spellings = {"scores 1-5": lambda x: min(5, max(1, round(x))), "distinct real numbers": lambda x: x}
    with tempfile.TemporaryDirectory() as folder:
        for name, spell in spellings.items():
            table, draw = Path(folder, "ratings.csv"), random.Random(0)
            with table.open("w") as file:
                file.write("item,rater,dimension,value\n")
                for item in range(100_000):
                    quality = draw.gauss(3, 1)
                    file.writelines(f"i{item},r{rater},q,{spell(draw.gauss(quality, 0.7))}\n" for rater in range(5))
            seconds, cpu = timed("agree", table)
            yield Figure(f"agree, 100,000 x 5, {name}: seconds", seconds, "< 10", seconds < 10)
            yield Figure("  CPU seconds", cpu)
    seconds, cpu = timed("calibrate", data / "llmbar_ratings.csv", "--labels", data / "llmbar_labels.csv")
    yield Figure("calibrate, LLMBar: seconds", seconds)
    yield Figure("  CPU seconds", cpu)


def timed(*arguments) -> tuple[float, float]:
    """The wall and CPU time of one whole process."""
    cpu_before, start = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]), time.perf_counter()
    ran = subprocess.run([sys.executable, "-m", "jurat", *arguments, "--json"], check=True, capture_output=True)
    seconds = time.perf_counter() - start
    if not json.loads(ran.stdout)["dimensions"]:
        sys.exit(f"jurat {arguments[0]} measured nothing.")
    return seconds, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - cpu_before


def main() -> int:
    parts = {"llmbar": llmbar, "spending": spending, "across": across, "summeval": summeval, "speed": speed}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--shared", type=Path, required=True, metavar="DIR")
    parser.add_argument("--only", choices=parts)
    arguments = parser.parse_args()
    missed = False
    for part in [arguments.only] if arguments.only else parts:
        for figure in parts[part](arguments.shared / "data"):
            print(
                f"{figure.name:<56}{figure.value:>7.3f}  {figure.target}{'' if figure.met else '  MISSED'}", flush=True
            )
            missed |= not figure.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
