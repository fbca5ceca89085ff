import json
from pathlib import Path

import pytest

from jurat import InputError, calibrate, learn_persona, load_persona
from tests.support.judged import write_table
from tests.support.service import FakeService, judgment_xml

# What the model says of each item, and what the person does.
CASES = {"lax1": (5, "fail"), "lax2": (5, "warn"), "lax3": (5, "fail"), "harsh": (1, "pass"), "right": (5, "pass")}


def respond(call):
    return judgment_xml({"clarity": CASES[call.prompt.split("case ")[1].split()[0]][0]})


def batch(jurat, persona):
    flags = "--persona", persona, "--model", "openai:m", "--output", "results.jsonl"
    assert jurat("batch", "items.jsonl", *flags).code == 0


@pytest.fixture
def service(monkeypatch, jurat):
    Path("p").mkdir()
    Path("p/persona.yaml").write_text("# Mine.\nrubric: r\ntarget_audience: t\ndimensions: [clarity]\nwithhold: [name]")
    Path("p/system.md").write_text("Judge clarity.")
    rows = ({"id": it, "item": {"text": f"case {it} yes: 010", "name": "Ada Quill", "ward": "W9"}} for it in CASES)
    Path("items.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    labels = [(item, "person", "verdict", label, "") for item, (_, label) in CASES.items()]
    labels[2:3] = [("lax3", "person", "verdict", "fail", "Rude to Ada Quill"), ("lax3", "person", "clarity", 2, "")]
    write_table(Path("labels.csv"), labels, "item,rater,dimension,value,note")
    with FakeService(respond) as running:
        running.use(monkeypatch)
        batch(jurat, "./p")
        yield running


def learn(jurat, persona="./p", output="q", *flags):
    files = "--results", "results.jsonl", "--labels", "labels.csv", "--output", output
    return jurat("persona", "learn", persona, *files, "--json", *flags)


def test_misses_come_false_passes_first_with_the_note(service, jurat):
    assert jurat("calibrate", "results.jsonl", "--labels", "labels.csv", "--misses", "misses.jsonl").code == 0
    misses = [json.loads(line) for line in Path("misses.jsonl").read_text().splitlines()]
    assert [(it["item"], it["value"], it["label"], it["false_pass"]) for it in misses] == [
        ("lax3", "pass", "fail", True),
        ("lax1", "pass", "fail", True),
        ("lax2", "pass", "warn", True),
        ("harsh", "fail", "pass", False),
        ("lax3", 5, 2, False),
    ]
    assert misses[0]["note"] == "Rude to Ada Quill"


def test_the_copy_shows_misses_of_both_kinds_and_nothing_withheld(service, jurat):
    learned = learn(jurat, "./p", "q", "--max-examples", 2, "--withhold", "ward").json
    assert (learned["misses"], learned["examples"]) == (4, ["lax3", "harsh"])
    first = load_persona("./q").examples[0]
    assert first.item == {"text": "case lax3 yes: 010"}
    assert first.judged == {"verdict": "fail", "scores": {"clarity": 2}, "why": "Rude to [withheld]"}
    assert Path("q/persona.yaml").read_text().startswith("# Mine.")
    assert not load_persona("./p").examples
    batch(jurat, "./q")
    assert "case harsh" in service.calls[-1].system
    assert "Quill" not in service.calls[-1].system


def test_examples_are_left_out_of_measuring_and_a_second_round_adds_to_them(service, jurat):
    learn(jurat, "./p", "q", "--max-examples", 2)
    batch(jurat, "./q")
    assert calibrate("results.jsonl", labels="labels.csv").predictions["verdict"].keys() == {"lax1", "lax2", "right"}
    assert learn(jurat, "./q", "r").json["examples"] == ["lax1", "lax2"]
    assert len(load_persona("./r").examples) == 4


def test_a_persona_in_flow_style_gains_its_examples_too(service, jurat):
    Path("p/persona.yaml").write_text('{"rubric": "r", "target_audience": "t", "dimensions": ["clarity"]}')
    learn(jurat)
    assert len(load_persona("./q").examples) == 4


@pytest.mark.parametrize(
    ("persona", "output", "message"), [("safety-review", "q", "no result"), ("./p", "p", "exists")]
)
def test_another_personas_results_or_a_used_folder_are_refused(service, persona, output, message):
    with pytest.raises(InputError, match=message):
        learn_persona(persona, results="results.jsonl", labels="labels.csv", output=output)
    assert not Path("q").exists()


def test_a_rubric_in_words_becomes_a_persona_with_examples(service, jurat):
    rubric = "It is clear: 'RUBRIC' # and kind."
    service.respond = lambda call: respond(call).replace("clarity", "rubric")
    jurat("batch", "items.jsonl", "--rubric", rubric, "--model", "openai:m")
    ran = learn(jurat, f"--rubric={rubric}")
    learned = load_persona("./q")
    assert (ran.json["examples"][0], learned.rubric, len(learned.examples)) == ("lax3", rubric, 4)
    assert learned.system_prompt.startswith(service.calls[-1].system.split("## The rubric")[0])
    assert f"## The rubric\n\n{rubric}" in learned.system_prompt


def test_items_are_not_taken_for_results(service):
    with pytest.raises(InputError, match=r"labels.csv is not a results.jsonl"):
        learn_persona("./p", results="labels.csv", labels="labels.csv", output="q")
