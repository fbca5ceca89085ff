import pytest

import jurat
from tests.support.rubrics import LABELS, MODEL, persona_with, scripted
from tests.support.service import judgment_xml

EXAMPLES = """\
- item: {answer: Soon., customer: Ada Quill}
  context: Refunds take 5 days.
  verdict: Fail
  scores: {Helpful: no}
  why: It gives no number.
  digest: 0123abc
"""


def with_examples(folder, text, settings="", name="examples.yaml"):
    persona_with(folder, f"{LABELS}\nexamples: {name}\n{settings}")
    (folder / "examples.yaml").write_text(text)
    return folder


def test_examples_are_shown_to_the_model_less_what_is_withheld(tmp_path, monkeypatch):
    with scripted(monkeypatch, judgment_xml({"helpful": "yes"})) as service:
        jurat.judge("In 5 days.", with_examples(tmp_path / "p", EXAMPLES, "withhold: [customer]"), options=MODEL)
    system = service.calls[0].system
    for shown in ("answer: Soon.", "Refunds take 5 days.", "verdict: fail", "scores.helpful: no", "gives no number"):
        assert shown in system
    assert "Ada Quill" not in system and "0123abc" not in system


def test_an_edited_example_changes_the_fingerprint_and_a_copy_keeps_it(tmp_path):
    first = jurat.load_persona(with_examples(tmp_path / "p", EXAMPLES))
    assert jurat.new_persona(tmp_path / "copy", first).fingerprint == first.fingerprint
    assert (
        jurat.load_persona(with_examples(tmp_path / "p", EXAMPLES.replace("Soon", "Later"))).fingerprint
        != first.fingerprint
    )


@pytest.mark.parametrize(
    ("text", "name", "message"),
    [
        ("- {item: Soon.}", "examples.yaml", "verdict is missing"),
        ("- {verdict: pass}", "examples.yaml", "item is missing"),
        ("- {item: a, scores: {helpful: 5}}", "examples.yaml", "must be one of no, partly, yes"),
        ("- {item: a, scores: {helpfull: no}}", "examples.yaml", "Did you mean 'helpful'"),
        ("just words", "examples.yaml", "must be a list of examples"),
        ("[]", "other.yaml", r"other\.yaml"),
        ("[]", "../examples.yaml", "inside the persona's folder"),
    ],
)
def test_a_wrong_example_is_refused(tmp_path, text, name, message):
    with pytest.raises(jurat.InputError, match=message):
        jurat.load_persona(with_examples(tmp_path / "p", text, name=name))
