from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jurat.core.domain import Curve
from jurat.core.judgment import Issue
from jurat.domains.skill_edits.ranking.stored import read_scored
from jurat.review.charts import CurveChart, score_steps
from jurat.review.highlights import fields_of, mark, number_issues


def marked(content, *quotes, location="nl", verified=True):
    issues = [
        Issue(
            severity="warning",
            location=location,
            issue=f"About {quote}.",
            source="check",
            quote=quote,
            verified=verified,
        )
        for quote in quotes
    ]
    fields = list(fields_of(content))
    mark(fields, number_issues(("persona", issue) for issue in issues))
    return fields


def shown(fields):
    return ["".join(f"[{it.text}]" if it.finding else it.text for it in field.pieces) for field in fields]


@pytest.mark.parametrize(
    ("text", "quotes", "expected"),
    [
        ("It is slowly going low, too low.", ["low"], "It is slowly going [low], too [low]."),
        ("Don’t\n eat now.", ["Don't eat"], "[Don’t\n eat] now."),
        ("one two three", ["one two", "two three"], "[one ][two][ three]"),
        ("请注射两单位胰岛素", ["两单位"], "请注射[两单位]胰岛素"),
        ("a (.*) b", ["(.*)"], "a [(.*)] b"),
    ],
)
def test_a_quote_is_marked_in_place(text, quotes, expected):
    assert shown(marked({"nl": text}, *quotes)) == [expected]


def test_a_quote_is_marked_where_its_issue_points_or_else_where_it_stands():
    content = {"nl": "Do none of it.", "a": {"flag": "none", "steps": ["Walk", "Rest"], "low": 58.0}}

    assert shown(marked(content, "none", location="a.flag"))[:2] == ["Do none of it.", "[none]"]
    assert shown(marked(content, "Rest", "58", location="nowhere"))[3:] == ["[Rest]", "[58].0"]


def test_an_unverified_quote_marks_no_words():
    (field,) = marked({"nl": "All is well."}, "well", verified=False)
    assert not field.spans and len(field.pointers) == 1


@given(st.text("ab .\n'", max_size=30), st.lists(st.text("ab .'", max_size=4), max_size=4))
def test_marking_never_changes_the_text(text, quotes):
    (field,) = marked({"nl": text}, *quotes)
    assert "".join(piece.text for piece in field.pieces) == text


@given(st.lists(st.floats(1, 2000), min_size=1, max_size=40), st.none() | st.floats(0, 2000))
def test_the_forecast_and_both_limits_lie_inside_the_chart(values, now):
    chart = CurveChart(Curve(values, 5, "mg/dL", 70, 300, now))

    assert chart.top < chart.y(300) < chart.y(70) < chart.bottom
    for point in filter(None, [*chart.points, chart.now]):
        assert 0 <= point.x <= 100 and chart.top <= point.y <= chart.bottom
        assert (point in chart.outside) == (point.minutes > 0 and not 70 <= point.value <= 300)


@pytest.mark.parametrize("flags", [[], ["--panel"], ["--panel", "--llm-judge", "mock", "--use-evaluator-evidence"]])
def test_the_parts_of_a_score_add_up_to_it(examples, jurat, flags):
    jurat("score", "--input", examples / "candidates.json", *flags)
    for it in read_scored(examples / "scored.json")["scored_candidates"]:
        steps = score_steps(it["score_components"], it["heuristic_score"], it["score"])
        assert steps[-1].end == it["score"]
        for before, step in pairwise(steps):
            assert not step.is_total or before.end == pytest.approx(step.end, abs=0.01)


def test_issues_about_one_problem_are_one_finding():
    def raised(text, quote, source="check", severity="critical", location="nl"):
        return "p", Issue(severity=severity, location=location, issue=text, source=source, quote=quote, verified=True)

    findings = number_issues(
        [
            raised("A dose.", "Take 2 units now"),
            raised("A dose.", "2 units", location="actions[0]"),
            raised("A change of medicine.", "Take 2 units now"),
            raised("It doses insulin.", "2 units", source="model"),
            raised("Jargon.", "units", severity="warning"),
        ]
    )
    statements = [list(finding.statements) for finding in findings]
    assert statements == [["A dose.", "A change of medicine.", "It doses insulin."], ["Jargon."]]
    assert list(findings[0].quotes) == ["Take 2 units now"]
