import pytest

from tests.review.site import judged
from tests.support.judged import write_results


@pytest.fixture
def source(tmp_path):
    return write_results(tmp_path / "results.jsonl", [judged(item, "pass") for item in "abcd"])


@pytest.fixture
def ada(serve, source):
    """She and bo agree on a, and differ on b. Only he has seen c."""
    ada, bo = serve(source), serve(source, rater="bo")
    for site, labels in [(ada, {"a": "pass", "b": "pass"}), (bo, {"a": "pass", "b": "fail", "c": "warn"})]:
        for item, value in labels.items():
            site.label(item, value)
    ada.note("b", "Fine by me.")
    bo.note("b", "Too curt.")
    bo.note("c", "Secret opinion.")
    return ada


def test_each_pair_and_each_difference_is_shown_with_both_notes(ada):
    words = ada.words("/people")

    assert "ada and bo 1 of 2 50%" in words and "ada Pass Fine by me. bo Fail Too curt." in words
    assert ada.queue(people="differ") == ada.queue(people="unsettled") == ada.queue(q="curt") == ["b"]


def test_nobody_sees_anothers_label_on_an_item_that_they_may_still_draw(ada, serve, source):
    assert ada.queue(q="secret") == []
    cy = serve(source, rater="cy")
    assert "People differ on 1 item" in cy.words("/people") and "curt" not in cy.main("/people")
    assert cy.queue(people="differ") == cy.queue(q="curt") == [] and "People differ" not in cy.words("/queue")

    cy.request("/show-differences", "")
    assert "Too curt." in cy.words("/people") and "3 items can still be drawn" in cy.words("/blind")


def test_the_blind_page_and_its_replies_hold_no_others_label(ada):
    ada.label("d", "pass")
    assert ada.draw("c") == "c"
    assert "Secret" not in ada.request("/blind").text + ada.label("c", "3", "clarity").text


def test_a_settled_verdict_is_the_truth_and_leaves_each_persons_own(ada, source, jurat):
    def calibrated():
        return jurat("calibrate", source, "--labels", ada.server.labels, "--json").json["dimensions"]["verdict"]

    assert ada.label("a", "fail", "settled_verdict").status == 400
    assert ada.label("b", "fail", "settled_verdict").status == 200

    assert ada.queue(people="settled") == ["b"] and ada.queue(people="unsettled") == []
    assert "ada and bo 1 of 2" in ada.words("/people") and "b settled as Fail" in ada.words("/people")
    assert calibrated()["raters"]["a"]["accuracy"]["value"] == pytest.approx(1 / 3)
