import pytest

from jurat import InputError, load_persona, shipped_personas
from jurat.core.authoring import persona_warnings
from tests.support.samples import write_persona


@pytest.mark.parametrize("name", shipped_personas())
def test_shipped_personas_prompt_for_every_dimension_and_a_domain_s_run_offline(name):
    persona = load_persona(name)
    assert persona.runs_offline == (persona.applies_to != "any")
    # Only safety binds an edit: `score` weighs its other dimensions together.
    assert [it for it in persona_warnings(persona) if name != "skill-edit" or "can still pass" not in it] == []


def test_a_path_gives_the_name_and_a_literal_prompt(tmp_path):
    persona = load_persona(f"{write_persona(tmp_path / 'мой рецензент', owner='clinic')}/")
    assert persona.name == "мой рецензент"
    assert persona.system_prompt.index("{braces} and {{templates}}") < persona.system_prompt.index("Reply with")
    assert persona.settings["owner"] == "clinic"


@pytest.mark.parametrize("name", ["persona.yaml", "system.md"])
def test_a_missing_file_is_named(tmp_path, name):
    (write_persona(tmp_path / "p") / name).unlink()
    with pytest.raises(InputError, match=f"has no {name}"):
        load_persona(tmp_path / "p")


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"rubric": None}, "rubric is missing"),
        ({"target_audience": " "}, "target_audience is missing"),
        ({"threshold": {"fail_below": 4}}, "Did you mean 'thresholds'"),
        ({"fail_below": 4}, "belongs under thresholds"),
        ({"thresholds": {"fail_under": 4}}, "Did you mean 'fail_below'"),
        ({"thresholds": {"fail_below": 30}}, "from 0 to 5"),
        ({"thresholds": {"fail_below": 4, "warn_below": 3}}, "above warn_below"),
        ({"weights": {"acuracy": 2}}, "Did you mean 'accuracy'"),
        ({"weights": {"accuracy": 0, "tone": 0}}, "all 0"),
        ({"weights": {"tone": -1}}, "weights.tone must be"),
        ({"dimensions": ["tone", "Tone"]}, "twice"),
        ({"checks": ["lenght"]}, "Did you mean 'length'"),
        ({"checks": [{"name": "length", "max_word": 3}]}, "Did you mean 'max_words'"),
        ({"checks": [{"name": "length", "dimension": "size"}]}, "not a dimension"),
        ({"applies_to": "poems"}, "any, edit, report"),
    ],
)
def test_a_wrong_setting_is_named(tmp_path, settings, message):
    with pytest.raises(InputError, match=message):
        load_persona(write_persona(tmp_path / "p", **settings))


def test_an_unknown_name_suggests_the_near_one():
    with pytest.raises(InputError, match="Did you mean 'safety-review'"):
        load_persona("safty-review")


def test_loose_spelling_gives_the_clean_persona(tmp_path):
    folder = write_persona(tmp_path / "p")
    text = "Rubric:\xa0café\r\nTarget Audience: me\r\ndimensions: a, b\r\n"
    text += 'weights: {A: "2,5"}\r\nrequire_dimensions: "False"\r\n'
    (folder / "persona.yaml").write_bytes(text.encode("cp1252"))
    persona = load_persona(folder)
    assert (persona.rubric, persona.dimensions, persona.weight("a")) == ("café", ("a", "b"), 2.5)
    assert not persona.require_dimensions


def test_new_gives_a_working_persona_and_overwrites_nothing(jurat, tmp_path):
    assert jurat("persona", "new", tmp_path / "mine").code == 0
    assert jurat("persona", "check", tmp_path / "mine", "--json").json["runs_offline"]
    (tmp_path / "mine" / "system.md").write_text("My rubric.")
    assert jurat("persona", "new", tmp_path / "mine").code == 2
    assert "names the dimension 'concision'" in jurat("persona", "check", tmp_path / "mine").err


def test_new_copies_a_shipped_persona(jurat, tmp_path):
    jurat("persona", "new", tmp_path / "clinic", "--from", "safety-review")
    assert load_persona(tmp_path / "clinic").fingerprint == load_persona("safety-review").fingerprint
    assert [it["name"] for it in jurat("persona", "list", "--json").json["personas"]] == shipped_personas()
