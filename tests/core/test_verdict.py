from itertools import permutations

import pytest

from jurat.core.check import Checked
from jurat.core.judgment import DimensionScore, Failure, Issue, Review, strictest
from jurat.core.persona import load_persona
from jurat.core.verdict import apply_rule, judgment_from_reviews, overall_score
from jurat.core.votes import count_votes
from tests.support.samples import write_persona

NOTHING = Checked([], {})
DEAD = None


def scores(**named):
    return {name: DimensionScore(score=score, reasoning=f"{score}.") for name, score in named.items()}


def issue(severity, source="model"):
    return Issue(severity=severity, location="nl", issue="A problem.", source=source)


def opinion(accuracy=5, tone=5, severity=None, verdict=None, **extra):
    return scores(accuracy=accuracy, tone=tone, **extra), [issue(severity)] if severity else [], verdict


def review(reviewer, persona, dimensions, issues, stated):
    return Review(
        reviewer=reviewer,
        status="ok",
        overall_verdict=strictest(apply_rule(dimensions, issues, persona), stated or "pass"),
        overall_score=overall_score(dimensions, persona),
        rubric_dimensions=dimensions,
        issues=issues,
    )


PASS, WARN, FAIL = opinion(), opinion(4, 4, verdict="warn"), opinion(2, 2)


@pytest.fixture
def merge(tmp_path):
    def merged(*opinions, checked=NOTHING, order=None, **settings):
        persona = load_persona(write_persona(tmp_path / "bare", **settings))
        failure = Failure(judge_persona="bare", judged_by="m", kind="timeout", cause="", remedy="")
        reviews = [
            review(f"m{n}", persona, *it) if it else Review(reviewer=f"m{n}", status="error", error=failure)
            for n, it in enumerate(opinions)
        ]
        return judgment_from_reviews([reviews[n] for n in order or range(len(reviews))], checked, persona)

    return merged


@pytest.mark.parametrize(
    ("said", "settings", "verdict", "overall"),
    [
        (opinion(4, 4), {}, "pass", 4),
        (opinion(3, 4), {}, "warn", 3.5),
        (opinion(3, 3), {}, "warn", 3),
        (opinion(2, 3, verdict="pass"), {}, "fail", 2.5),
        (opinion(severity="info"), {}, "pass", 5),
        (opinion(severity="warning"), {}, "warn", 5),
        (opinion(severity="critical", verdict="pass"), {}, "fail", 5),
        (opinion(verdict="fail"), {}, "fail", 5),
        (opinion(5, 1), {"weights": {"Accuracy": 3}}, "pass", 4),
        (opinion(4, 4), {"weights": {"accuracy": 0.1, "tone": 0.2}}, "pass", 4),
        (opinion(4, 5), {"thresholds": {"warn_below": 4.6}}, "warn", 4.5),
        (opinion(5, 3), {"thresholds": {"dimension_warn_below": 4}}, "warn", 4),
        (opinion(5, 3), {"thresholds": {"dimension_fail_below": {"tone": 4}}}, "fail", 4),
        (opinion(3, 5), {"thresholds": {"dimension_fail_below": {"tone": 4}}}, "pass", 4),
    ],
)
def test_the_verdict_rule(merge, said, settings, verdict, overall):
    judgment = merge(said, **settings)
    assert (judgment.overall_verdict, judgment.overall_score) == (verdict, overall)
    assert judgment.panel_reviews is None


def test_a_made_up_dimension_is_kept_and_cannot_dilute(merge):
    judgment = merge(opinion(2, 2, charm=5, wit=5))
    assert (judgment.overall_verdict, judgment.overall_score) == ("fail", 2)
    assert judgment.rubric_dimensions["charm"].score == 5
    assert "charm" in judgment.warnings[0]


def test_a_check_caps_and_never_raises(merge):
    judgment = merge(opinion(5, 2), checked=Checked([], scores(accuracy=3, tone=5)))
    assert [it.score for it in judgment.rubric_dimensions.values()] == [3, 2]
    assert judgment.overall_verdict == "fail"


@pytest.mark.parametrize(
    ("members", "verdict", "label"),
    [
        ([PASS, PASS, PASS], "pass", "CONSENSUS"),
        ([PASS, PASS, WARN], "pass", "VERIFIED"),
        ([PASS, WARN], "warn", "VERIFIED"),
        ([PASS, PASS, opinion(severity="warning")], "warn", "VERIFIED"),
        ([PASS, PASS, FAIL], "warn", "DISPUTED"),
        ([PASS, FAIL], "fail", "DISPUTED"),
        ([PASS, PASS, PASS, opinion(severity="critical")], "fail", "DISPUTED"),
        ([PASS, PASS, DEAD], "warn", "CONSENSUS"),
        ([FAIL, DEAD, DEAD], "fail", "CONSENSUS"),
    ],
)
def test_a_jury_in_any_order(merge, members, verdict, label):
    first, *others = (merge(*members, order=order) for order in permutations(range(len(members))))
    assert (first.overall_verdict, first.cognitive_label) == (verdict, label)
    assert all(other == first for other in others)


def test_a_jury_takes_lower_medians_and_every_issue(merge):
    judgment = merge(opinion(5, 2, "info"), opinion(4, 5), opinion(3, 5, "info"), opinion(5, 3))
    assert [it.score for it in judgment.rubric_dimensions.values()] == [4, 3]
    assert [it.raised_by for it in judgment.issues] == ["m0", "m2"]


def test_a_jury_cannot_outvote_a_check(merge):
    assert merge(PASS, PASS, checked=Checked([issue("critical", "check")], {})).overall_verdict == "fail"
    assert merge(PASS, PASS, checked=Checked([], scores(accuracy=2, tone=2))).overall_verdict == "fail"


def test_confidence_follows_agreement_or_the_margin(merge):
    assert merge(PASS, PASS).confidence > merge(PASS, WARN).confidence > merge(PASS, FAIL).confidence
    assert merge(PASS).confidence > merge(opinion(4, 5)).confidence > merge(opinion(4, 4)).confidence
    assert "agreement" in merge(PASS, PASS).confidence_basis
    assert "margin" in merge(PASS).confidence_basis


@pytest.mark.parametrize(
    ("votes", "label", "verdict"),
    [
        ("fail fail", "CONSENSUS", "fail"),
        ("pass pass fail", "DISPUTED", "warn"),
        ("pass warn", "VERIFIED", "warn"),
        ("fail warn", "VERIFIED", "warn"),
        ("pass pass warn", "VERIFIED", "pass"),
        ("fail fail warn", "VERIFIED", "fail"),
    ],
)
def test_panel_votes(votes, label, verdict):
    reviews = [Review(reviewer=f"m{n}", status="ok", overall_verdict=vote) for n, vote in enumerate(votes.split())]
    counted = count_votes(reviews, half_can_fail=False)
    assert (counted.label, counted.verdict) == (label, verdict)
