"""How often `jurat compare --fail-on significant` fires, with no real change and with one.

python benchmarks/comparing.py [--trials N]
"""

import argparse
import random
from functools import cache
from statistics import fmean

from jurat.core.judgment import DimensionScore, Judgment
from jurat.core.result import Result, Telemetry
from jurat.measure.comparison.compare import compare_results

# Of the items, the share on which the judge is a toss-up. It passes the others every time.
DOUBTFUL = (0.1, 0.5, 1.0)
BROKEN = 0.1


@cache
def result(item: int, passes: bool) -> Result:
    score = 5 if passes else 1
    judgment = Judgment(
        judge_persona="p",
        rubric_dimensions={"d": DimensionScore(score=score, reasoning="")},
        issues=[],
        overall_verdict="pass" if passes else "fail",
        overall_score=score,
        summary="",
        judged_by="m",
    )
    return Result(item=str(item), persona="p", status="ok", judgment=judgment, telemetry=Telemetry(provider="m"))


def fires(items: int, doubtful: float, broken: float, trials: int) -> float:
    draw = random.Random(0)

    def run(breaking: float) -> list[Result]:
        chances = (0.5 if item < doubtful * items else 1 for item in range(items))
        return [result(item, draw.random() < chance * (1 - breaking)) for item, chance in enumerate(chances)]

    return fmean(compare_results(run(0), run(broken)).reaches("significant") for _ in range(trials))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=1000)
    trials = parser.parse_args().trials
    print("items  toss-ups  no change  a tenth of the passes lost")
    for items in (10, 30, 100, 300):
        for doubtful in DOUBTFUL:
            quiet, real = (fires(items, doubtful, broken, trials) for broken in (0, BROKEN))
            print(f"{items:5}  {doubtful:8.0%}  {quiet:9.1%}  {real:9.1%}")


if __name__ == "__main__":
    main()
