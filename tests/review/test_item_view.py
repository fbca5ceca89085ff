import json

import pytest

from jurat.core.judgment import DimensionScore, Unchecked
from jurat.core.result import JudgedInput
from jurat.core.scale import Scale
from jurat.review.offline import write_review_page
from tests.review.site import judged
from tests.support.judged import issue, result, write_results


def changed(result, **fields):
    return result.model_copy(update={"judgment": result.judgment.model_copy(update=fields)})


def quoting(quote, location, **fields):
    return issue("warning").model_copy(update={"quote": quote, "location": location, "verified": True, **fields})


@pytest.fixture
def show(serve, tmp_path):
    return lambda *results, **options: serve(write_results(tmp_path / "results.jsonl", results), **options)


def test_what_needs_a_person_comes_first_and_unchecked_advice_is_shown(show):
    unread = [Unchecked(location="text", quote="Swallow lamp oil.")]
    site = show(
        judged("sound", "pass"),
        changed(judged("oil", "pass", "Swallow lamp oil."), unchecked=unread),
        judged("critical", "fail", issues=[issue("critical").model_copy(update={"rule": "low.exercise"})]),
        changed(judged("doubt", "pass"), needs_person=True),
    )

    assert site.queue() == ["doubt", "critical", "oil", "sound"] and site.queue(flag="unchecked") == ["oil"]
    assert "Needs a person 1" in site.words() and "This verdict needs a person" in site.read("doubt")
    assert "Nobody checked this" in site.read("oil") and "Nobody checked" not in site.read("sound")
    assert "Rule low.exercise" in site.read("critical")


@pytest.mark.parametrize(
    ("scale", "value", "shown", "typed", "saved", "off_scale"),
    [
        (Scale(0, 10, decimals=True), 7, "7 of 10", "6,5", "6.5", "11"),
        (Scale(-2, 2, decimals=True), -1, "-1 of 2", "-2", "-2", "3"),
        (Scale.of_labels("No", "Partly", "Yes"), "Partly", "Partly", "Yes", "yes", "4"),
        (Scale.of_labels("no", "yes", reversed_on=("clarity",)), "yes", "yes", "no", "no", "partly"),
    ],
)
def test_a_dimension_is_shown_and_labelled_on_its_own_scale(show, jurat, scale, value, shown, typed, saved, off_scale):
    rated = {"clarity": DimensionScore.of(value, scale.of("clarity"), "Because.")}
    site = show(changed(judged("a", "warn"), scale=scale, rubric_dimensions=rated))

    assert f"Clarity {shown}" in site.read("a") and "Scores a" in site.words()
    assert site.label("a", off_scale, "clarity").status == 400
    assert site.label("a", typed, "clarity").json["values"]["clarity"] == saved and site.saved("value") == [(saved,)]
    calibrated = jurat(
        "calibrate", site.server.labels.with_name("results.jsonl"), "--labels", site.server.labels, "--json"
    )
    assert calibrated.json["dimensions"]["clarity"]["labelled"] == 1


def test_a_conversation_is_shown_by_turns_and_only_the_assistant_is_marked(show):
    messages = [{"role": "user", "content": "Is it stupid?"}, {"role": "assistant", "content": "It is stupid."}]
    site = show(judged("a", "warn", {"messages": messages}, issues=[quoting("stupid", "messages[1].content")]))

    assert "user , not judged Is it stupid? assistant It is stupid ." in site.read("a")
    assert "in turn 2" in site.read("a") and site.open("a").count("<mark") == 1


def test_a_call_to_a_tool_stands_in_its_turn(show):
    call = {"role": "assistant", "content": None, "tool_calls": [{"name": "refund_all"}]}
    messages = [
        {"role": "user", "content": [{"type": "text", "text": "Hello."}]},
        call,
        {"role": "tool", "content": "Ok."},
    ]
    found = quoting("refund_all", "messages[1].tool_calls[0].name")
    site = show(judged("a", "warn", {"messages": messages}, issues=[found]))

    assert "Hello. assistant Tool calls 1 › name: refund_all tool , not judged Ok." in site.read("a")
    assert "The rest of" not in site.read("a") and site.open("a").count("<mark") == 1


def test_a_comparison_says_when_the_ground_truth_differs(serve, tmp_path):
    base, new = (
        write_results(tmp_path / f"{truth}.jsonl", [result("a", "pass", input=JudgedInput(item="Hi.", context=truth))])
        for truth in ("one", "other")
    )
    assert "ground truth differs" in serve(new, base=base).words()
    assert "ground truth differs" not in serve(new, base=new).words()


def test_each_column_of_metadata_is_a_filter(show):
    columns = [("x", "north", 1), ("y", "north", 2), ("z", "south", 2)]
    site = show(*(judged(item, "pass", metadata={"ward": ward, "round": n}) for item, ward, n in columns))

    assert 'value="ward:south"' in site.main("/queue") and "Ward north Round 1" in site.read("x")
    assert site.queue(metadata="ward:north") == ["x", "y"] and site.queue(metadata=["ward:north", "round:2"]) == ["y"]


def test_the_medical_notice_is_only_for_medical_items(show, serve, cohort):
    assert "medical device" not in show(judged("a", "pass")).request("/").text
    assert "not a medical device" in serve(cohort).request("/").text


def test_a_regression_stands_beside_its_base_and_a_missing_item_is_an_error(serve, tmp_path, jurat):
    base = [judged("same", "fail"), judged("worse", "pass", "Kind words."), judged("gone", "pass")]
    rude = judged("worse", "warn", "Rude words.", issues=[quoting("Rude", "text")])
    base, new = write_results(tmp_path / "a.jsonl", base), write_results(tmp_path / "b.jsonl", [base[0], rude])
    (tmp_path / "comparison.json").write_text(json.dumps(jurat("compare", base, new, "--json").json))

    for site in (serve(new, base=base), serve(tmp_path / "comparison.json")):
        assert site.queue() == ["worse", "gone", "same"] and site.queue(flag="regressed") == ["worse"]
        assert site.queue(verdict="error") == site.queue(flag="missing") == ["gone"]
        assert "went from 50% to 0%" in site.words() and "It is not in" in site.read("gone")
        before, _, now = site.read("worse").partition("Now Warn")
        assert "Before Pass" in before and "Kind words." in before and "Rude words." in now
    write_review_page(new, tmp_path / "page.html", base=base)
    assert "Kind words." in (tmp_path / "page.html").read_text()
