import random
from pathlib import Path
from statistics import fmean

import pytest
from scipy.stats import spearmanr

from jurat.core.calibration.saved import load_calibration
from jurat.errors import InputError
from jurat.measure.calibration.calibrating import calibrate
from jurat.measure.ratings.table import ratings_from, read_ratings
from tests.support.command import ROOT
from tests.support.judged import result, write_results, write_table

OTHER = {"pass": "fail", "fail": "pass"}
TRUTH = {f"i{n}": random.Random(n).choice(list(OTHER)) for n in range(300)}
EXAMPLES = ROOT / "examples" / "ratings"


def judges(**accuracies):
    draw = random.Random(0)
    return [
        (item, rater, "verdict", label if draw.random() < accuracy else OTHER[label])
        for item, label in TRUTH.items()
        for rater, accuracy in accuracies.items()
    ]


def labels(count, person="p"):
    return [(item, person, "verdict", label) for item, label in list(TRUTH.items())[:count]]


def run(judged, labelled):
    return calibrate(ratings_from(judged), labels=ratings_from(labelled))


def test_each_judge_is_measured_against_the_labels():
    votes = ["pass", "pass", "pass", "fail", "warn", None]
    wanted = ["pass", "warn", "fail", "fail", "warn", "pass"]
    report = run(
        [(n, "j", "verdict", vote) for n, vote in enumerate(votes)],
        [(n, "p", "verdict", label) for n, label in enumerate(wanted)],
    )
    judge = report.dimensions["verdict"].raters["j"]
    assert (judge.items, judge.missing, judge.accuracy.value, judge.false_pass_rate.value) == (5, 1, 0.6, 0.5)
    assert judge.kappa.value == pytest.approx((0.6 - 7 / 25) / (1 - 7 / 25))
    assert report.predictions["verdict"]["5"] is None


def test_learned_weights_beat_a_majority_of_poor_judges():
    report = run(judges(good=0.92, a=0.5, b=0.55, c=0.5, contrary=0.15), labels(100))
    panel = report.dimensions["verdict"].panel
    assert panel.best_rater == "good"
    assert panel.weights["good"] > abs(panel.weights["a"]) > 0 > panel.weights["contrary"]
    assert panel.learned.accuracy.value > 0.85 > 0.75 > panel.majority.accuracy.value
    assert fmean(report.predictions["verdict"][item] == TRUTH[item] for item in list(TRUTH)[100:]) > 0.85


def test_cross_validation_finds_no_skill_in_many_random_judges():
    dimension = run(judges(**{f"r{n}": 0.5 for n in range(80)}), labels(50)).dimensions["verdict"]
    assert dimension.panel.learned.accuracy.low < 0.5
    assert dimension.panel.best_single.accuracy.low < 0.5
    assert dimension.estimate["pass"].high - dimension.estimate["pass"].low > 0.24


def test_scores_are_measured_and_corrected():
    draw = random.Random(0)
    truth = {item: draw.uniform(2.5, 5) for item in TRUTH}
    harsh = {item: round(score - 1.2 + draw.gauss(0, 0.2), 1) for item, score in truth.items()}
    judged = [(item, "harsh", "q", score) for item, score in harsh.items()]
    judged += [(item, "patchy", "q", draw.randint(1, 5)) for item in truth if draw.random() < 0.5]
    labelled = list(truth)[:60]
    report = run(judged, [(item, "p", "q", truth[item]) for item in labelled])
    dimension = report.dimensions["q"]
    judge = dimension.raters["harsh"]
    assert judge.bias.low < -1.2 < judge.bias.high
    assert judge.spearman.value == pytest.approx(spearmanr([(harsh[it], truth[it]) for it in labelled]).statistic)
    assert dimension.panel.learned.mean_absolute_error.value < 0.3
    assert dimension.estimate["mean"].low < fmean(truth.values()) < dimension.estimate["mean"].high
    assert fmean(abs(report.predictions["q"][item] - score) for item, score in truth.items()) < 0.3


def test_only_sampled_rows_enter_the_estimate(tmp_path):
    judged, header = ratings_from(judges(j=0.8)), "item,rater,dimension,value,sampled"
    drawn = [(*row, "true") for row in labels(40)]
    picked = [(*row, "false") for row in labels(200)[40:] if row[-1] == "fail"]
    both, alone, none = (
        calibrate(judged, labels=write_table(tmp_path / "labels.csv", rows, header)).dimensions["verdict"]
        for rows in (drawn + picked, drawn, picked)
    )
    assert both.estimate == alone.estimate
    assert (both.sampled, both.labelled) == (40, 40 + len(picked))
    assert none.estimate["pass"].value is None
    assert "marked as sampled" in both.assumption
    assert "at random" in run(judges(j=0.8), labels(40)).dimensions["verdict"].assumption


def test_with_few_labels_nothing_is_learned_and_the_need_is_stated(jurat, tmp_path):
    judged, labelled = write_table(tmp_path / "j.csv", judges(j=0.8)), write_table(tmp_path / "l.csv", labels(3))
    ran = jurat("calibrate", judged, "--labels", labelled, "--output", "c.json")
    assert (ran.code, ran.out.count("Label 7 more")) == (0, 2)
    assert "nothing was learned" in ran.err
    assert not load_calibration("c.json").dimensions


def test_labels_of_one_class_do_not_pass_what_they_never_met():
    report = run(judges(j=1), [row for row in labels(60) if row[-1] == "pass"])
    assert report.predictions["verdict"] == TRUTH
    assert report.dimensions["verdict"].raters["j"].kappa.value is None


def test_several_people_are_compared_and_a_tie_of_verdicts_does_not_pass():
    contrary = [
        (item, "q", name, OTHER[label] if n < 10 else label) for n, (item, _, name, label) in enumerate(labels(40))
    ]
    dimension = run(judges(j=1), labels(40) + contrary).dimensions["verdict"]
    assert dimension.people.percent_agreement.value == 0.75
    tied_passes = sum(label == "pass" for *_, label in labels(10))
    assert dimension.raters["j"].accuracy.value == (40 - tied_passes) / 40


def test_a_tie_of_other_labels_is_split_in_the_estimate():
    judged = [(n, "j", "q", "left") for n in range(2)]
    dimension = run(judged, [(0, "p", "q", "left"), (1, "p", "q", "left"), (1, "r", "q", "right")]).dimensions["q"]
    assert (dimension.labelled, dimension.tied, dimension.estimate["left"].value) == (1, 1, 0.75)


def test_ids_match_in_any_letter_case_and_with_either_slash():
    report = run(
        [("ward/A", "j", "q", 4), ("ward/B", "j", "q", 2)], [(".\\Ward\\a\\", "p", "q", 3), ("x", "p", "q", 1)]
    )
    assert report.dimensions["q"].labelled == 1


@pytest.mark.parametrize(
    ("labelled", "message"),
    [
        ([("other", "p", "verdict", "pass")], "no label matches a judged item.*'other'.*'i0'.*results.jsonl"),
        ([("i0", "p", "verdikt", "pass")], "no judge rated 'verdikt'. Did you mean 'verdict'"),
        ([("i0", "p", "verdict", 4)], "has the number 4 here"),
        ([("i0", "p", "verdict", None)], "holds no labels"),
    ],
)
def test_labels_that_fit_nothing_are_refused(labelled, message):
    with pytest.raises(InputError, match=message):
        run(judges(j=1), labelled)


def test_the_command_writes_the_contracts_fields_and_files(jurat):
    arguments = "calibrate", EXAMPLES / "judges.csv", "--labels", EXAMPLES / "labels.csv"
    dimensions = jurat(*arguments, "--json", "--output", "c.json", "--predictions", "p.csv").json["dimensions"]
    assert dimensions["verdict"]["raters"].keys() == {"careful", "erratic", "lenient"}
    assert dimensions["verdict"]["panel"].keys() >= {"learned", "best_single", "majority"}
    assert sum(share["value"] for share in dimensions["verdict"]["estimate"].values()) == pytest.approx(1)
    assert dimensions["tone"]["estimate"]["mean"].keys() >= {"value", "low", "high"}
    assert load_calibration("c.json").dimensions.keys() == {"verdict", "tone"}
    assert len(read_ratings(Path("p.csv")).dimensions["tone"].by_rater["calibrated"]) == 100
    assert "What people would say of all 100 items: pass" in jurat(*arguments).out


def test_an_output_never_replaces_the_labels(jurat, tmp_path):
    labelled = write_table(tmp_path / "l.csv", labels(3))
    ran = jurat(
        "calibrate", write_table(tmp_path / "j.csv", judges(j=1)), "--labels", labelled, "--predictions", labelled
    )
    assert ran.code == 2
    assert len(read_ratings(labelled).items) == 3


def test_a_jury_is_not_called_a_single_judge(jurat):
    verdicts = ["pass", "fail"] * 15
    judged = [result(n, verdict, jury=dict.fromkeys("xy", "pass")) for n, verdict in enumerate(verdicts)]
    labels = write_table(Path("labels.csv"), [(n, "ann", "verdict", verdict) for n, verdict in enumerate(verdicts)])
    said = jurat("calibrate", write_results(Path("results.jsonl"), judged), "--labels", labels).out
    assert "no better than a (jury) as it is" in said
    assert "single judge" not in said
