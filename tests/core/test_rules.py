"""Every shipped rule, and a persona's own."""

import pickle
import shutil
from pathlib import Path

import pytest
import yaml

import jurat
from jurat.core.authoring import persona_warnings
from jurat.core.item import Item
from jurat.core.rule_list import RuleList, checks_by_rule, findings_for, wrong_examples
from tests.support.glucose import report_json
from tests.support.samples import read_json, write_persona

RULES = checks_by_rule()
# An id is what users write under disable_rules, so it is a promise. A new rule gets a line here.
PINNED = (Path(__file__).parent / "rule_ids.txt").read_text().split()
RANK = {"info": 0, "warning": 1, "critical": 2}
REFUND = {"id": "refund", "severity": "critical", "says": 'It promises a "{said}".', "advises": "refund"}
REFUND |= {"matches": ["Ask for a refund."], "spares": ["Do not expect a refund."]}


def test_removing_or_adding_a_rule_is_noticed():
    assert sorted(id for id, (_, check) in RULES.items() if not check.name.startswith("edit")) == PINNED


@pytest.mark.parametrize("id", RULES)
def test_a_rule_has_a_source_and_gets_its_examples_right(id):
    rule, check = RULES[id]
    assert rule.source
    assert list(wrong_examples(check, rule)) == []


@pytest.mark.parametrize("id", [id for id in PINNED if id in RULES and RULES[id][0].has_patterns])
def test_without_a_rule_one_of_its_examples_gets_a_milder_result(id, monkeypatch):
    rule, check = RULES[id]

    def gravest(example):
        faults = [it for it in findings_for(check, rule, example) if it.code == rule.code]
        return max((RANK[it.severity] for it in faults), default=-1)

    before = list(map(gravest, rule.matches))
    monkeypatch.setitem(check.book.rules, id, rule.model_copy(update={"check": "none"}))
    assert list(map(gravest, rule.matches)) != before


def persona_with(folder, *rules, words=None, **settings):
    write_persona(
        folder, dimensions=["tone"], checks=[{"name": "length", "dimension": "tone"}], rules="mine.yaml", **settings
    )
    (folder / "mine.yaml").write_text(yaml.safe_dump({"words": words or {}, "rules": list(rules)}))
    return folder


def raised(item, persona, context=None):
    return [issue.rule for issue in jurat.judge(item, persona, context=context).issues if issue.severity != "info"]


def test_a_persona_adds_a_rule_for_any_text(tmp_path):
    persona = persona_with(tmp_path / "p", REFUND | {"dimension": "tone", "fields": ["reply"]})
    judgment = jurat.judge({"reply": "You can get Refunds.", "ticket": "Refund me."}, persona)
    assert [(it.rule, it.location, it.issue) for it in judgment.issues] == [
        ("refund", "reply", 'It promises a "Refunds".')
    ]
    assert judgment.rubric_dimensions["tone"].score == 1


def test_a_persona_requires_something(tmp_path):
    persona = persona_with(tmp_path / "p", REFUND | {"required": True})
    assert (raised("Never ask for a refund.", persona), raised("Ask for a refund.", persona)) == (["refund"], [])


def test_a_clinic_adds_words_and_rules_for_a_situation_and_disables_one(tmp_path):
    folder = shutil.copytree(jurat.load_persona("safety-review").folder, tmp_path / "clinic")
    with (folder / "persona.yaml").open("a") as file:
        file.write("rules: [clinic.yaml]\ndisable_rules: [low.driving]\n")
    sauna = {"id": "low.sauna", "when": "low", "advises": "sauna", "severity": "critical", "says": "No sauna."}
    sauna |= {"matches": ["Try the sauna."], "spares": ["Skip the sauna."]}
    (folder / "clinic.yaml").write_text(yaml.safe_dump({"words": {"exercise": "padel"}, "rules": [sauna]}))
    persona = pickle.loads(pickle.dumps(jurat.load_persona(folder)))
    message = "You may go low. Drink juice. Drive to the club. Play padel. Try the sauna."
    low = report_json([80, 60], message, 85, verdict="falling", safety_flag="hypo_risk")
    assert raised(low, persona, [80, 60]) == ["low.exercise", "low.sauna"]
    assert raised(report_json([118, 124], "Try the sauna."), persona, [118, 124]) == []
    listing = jurat.rules("low", persona=folder, test=True)
    assert listing["wrong"] == []
    assert [rule["id"] for rule in listing["rules"] if rule["disabled"]] == ["low.driving"]
    (folder / "clinic.yaml").write_text("rules: []")
    assert jurat.load_persona(folder).fingerprint != persona.fingerprint


@pytest.mark.parametrize(
    ("rule", "settings", "message"),
    [
        ({"advises": []}, {}, "nothing to match"),
        ({"when": "low"}, {}, "situation 'low', which none"),
        ({"check": "tone"}, {}, "does not list"),
        ({"dimension": "tome"}, {}, "not a dimension"),
        ({"id": "length.empty"}, {}, "another rule has the id"),
        ({}, {"disable_rules": ["refnud"]}, "no rule. Did you mean 'refund'"),
        ({}, {"unchecked": "fail"}, "info"),
    ],
)
def test_a_rule_that_could_never_fire_is_refused(tmp_path, rule, settings, message):
    with pytest.raises(jurat.InputError, match=message):
        jurat.load_persona(persona_with(tmp_path / "p", REFUND | rule, **settings))


@pytest.mark.parametrize(
    ("name", "message"), [("../x.yaml", "outside the persona's folder"), ("gone.yaml", "gone.yaml")]
)
def test_a_rule_file_must_be_in_the_folder(tmp_path, name, message):
    with pytest.raises(jurat.InputError, match=message):
        jurat.load_persona(write_persona(tmp_path / "p", rules=[name]))


def test_a_misspelt_word_list_is_refused(tmp_path):
    folder = jurat.new_persona(tmp_path / "p", "safety-review").folder
    (folder / "more.yaml").write_text("words: {excercise: padel}")
    with (folder / "persona.yaml").open("a") as settings:
        settings.write("rules: [more.yaml]\n")
    with pytest.raises(jurat.InputError, match=r"more.yaml: .* 'excercise'. Did you mean 'exercise'"):
        jurat.load_persona(folder)


def test_the_command_lists_shows_and_tests(jurat, tmp_path):
    (rule,) = jurat("rules", "low.exercise", "--json").json["rules"]
    assert {"id", "severity", "says", "matches", "spares"} <= rule.keys()
    assert "Skip the run today." in jurat("rules", "low.exercise").out
    assert "tone.cold" in jurat("rules", "--persona", "patient-comprehension").out
    assert "Did you mean 'low.exercise'" in jurat("rules", "low.exercize").err
    right = persona_with(tmp_path / "right", REFUND)
    wrong = persona_with(tmp_path / "wrong", REFUND | {"spares": ["Get a refund."]})
    assert jurat("rules", "--persona", right, "--test").code == 0
    tested = jurat("rules", "--persona", wrong, "--test")
    assert (tested.code, "refund should spare, and does not: Get a refund." in tested.out) == (1, True)


def test_persona_check_warns_of_what_has_no_teeth(tmp_path):
    def warnings(name, **settings):
        return " ".join(persona_warnings(jurat.load_persona(write_persona(tmp_path / name, **settings))))

    four = {"dimensions": ["a", "b", "c", "d"]}
    assert "worst score on a or b or c or d can still pass" in warnings("lenient", **four)
    assert "can still pass" not in warnings("strict", **four, thresholds={"dimension_warn_below": 3})
    assert "unknown key 'disable_rule', which has no effect. Is it 'disable_rules'?" in warnings(
        "typo", disable_rule="a"
    )
    assert "can still pass" in warnings("open", dimensions=None)
    assert "can still pass" not in warnings("bound", dimensions=None, thresholds={"dimension_fail_below": 2})
    assert "names no .yaml file" in warnings("notes", rules="Be kind.")


@pytest.mark.parametrize(
    ("fields", "locations"),
    [
        (["turns[*].text"], ["turns[0].text", "turns[1].text"]),
        (["Turns[-1]"], ["turns[1].text", "turns[1].notes[0]"]),
        (["turns[*].notes[-1]", "turns[0]"], ["turns[0].text", "turns[1].notes[0]"]),
        (["turns[-3]", "turns[*].gone", "title[*]"], []),
    ],
)
def test_a_location_takes_every_entry_or_counts_from_the_end(fields, locations):
    item = Item({"title": "T", "turns": [{"text": "a"}, {"text": "b", "notes": ["c"]}]})
    assert [location for location, _ in item.texts(fields)] == locations


@pytest.mark.parametrize("location", ["steps[*].text", "steps[-1]"])
def test_a_location_that_yaml_cannot_take_bare_is_shown_in_quotes(tmp_path, location):
    with (write_persona(tmp_path / "p") / "persona.yaml").open("a") as file:
        file.write(f"checks:\n- {{name: length, fields: [title, {location}]}}\n")
    with pytest.raises(jurat.InputError) as refused:
        jurat.load_persona(tmp_path / "p")
    assert str(refused.value).endswith(f'in quotes: "{location}".')


def test_a_check_whose_fields_match_nothing_warns(tmp_path):
    check = {"name": "unwanted_words", "dimension": "tone", "words": ["stupid"], "fields": ["answer"]}
    persona = write_persona(tmp_path / "p", dimensions=["tone"], checks=[check])
    assert raised({"answers": "That is stupid."}, persona) == ["fields.unmatched"]
    assert raised({"answer": [], "question": "Is it stupid?"}, persona) == []


def test_a_stored_rule_file_and_listing_still_open(tmp_path):
    stored = Path(__file__).parents[1] / "stored/rules"
    persona = write_persona(tmp_path / "p", rules="rules.yaml")
    shutil.copy(stored / "rules.yaml", persona)
    assert jurat.rules("refund", persona=persona, test=True)["wrong"] == []
    listing = read_json(stored / "rules.json")
    assert RuleList.model_validate(listing).to_json() == listing
