"""Damage each input at random. A reader may refuse it, but only with a message."""

import json
import random
from pathlib import Path

import pytest

from tests.support.samples import copy_examples

ROUNDS = 30
ODD_VALUES = [
    None,
    True,
    -1,
    1e308,
    10**30,
    "",
    " ",
    "\0",
    "../..",
    "a" * 300,
    "\x1b[2J[/]",
    [],
    [[]],
    [None],
    {},
    {"": {}},
]
ODD_BYTES = [
    b"\xff\xfe",
    b"\0",
    b'"',
    b"\n",
    b"{",
    b"[",
    b",",
    b": ",
    b"&a ",
    b"*a",
    b"- ",
    b"\t",
    b"=",
    b".",
    b"NaN",
    b"!!",
]
SETTINGS = """
retries = 2
model = ["mock:a"]
[score]
base = 4
panel = ["structural"]
[score.reviewers.mine.category_bonus]
docs = 1
"""

SCORE = ("score", "--input", "candidates.json", "--panel", "--evidence", "evaluation.json", "--quiet")
JUDGE = ("judge", "--report-dir", "reports/steady", "--persona", "mine", "--quiet")
COMMANDS = {
    "candidates.json": SCORE,
    "evaluation.json": SCORE,
    "jurat.toml": SCORE,
    "skills/release-notes/SKILL.md": SCORE,
    "mine/persona.yaml": JUDGE,
    "reports/steady/judge_mine/meta.json": JUDGE,
    "reports/steady/judge_mine/judgment.json": JUDGE,
    "items.jsonl": ("batch", "items.jsonl", "--persona", "mine"),
    "items.csv": ("batch", "items.csv", "--persona", "mine"),
}


def with_odd_value(value, rng):
    if not isinstance(value, dict | list) or not value or rng.random() < 0.1:
        return rng.choice(ODD_VALUES)
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    value[key] = with_odd_value(value[key], rng)
    return value


def damaged(path, original, rng):
    if path.suffix == ".json" and rng.random() < 0.8:
        return json.dumps(with_odd_value(json.loads(original), rng)).encode()
    at = rng.randrange(len(original))
    return original[:at] + rng.choice(ODD_BYTES) + original[at + rng.choice([0, 1, 5, len(original)]) :]


@pytest.mark.parametrize("name", COMMANDS)
def test_damaged_input_gives_no_traceback(name, jurat, tmp_path, monkeypatch):
    monkeypatch.chdir(copy_examples(tmp_path))
    Path("jurat.toml").write_text(SETTINGS)
    Path("items.jsonl").write_text('{"id": 1, "text": "Stir well."}\n{"item": {"text": "Bake."}, "context": [1]}\n')
    Path("items.csv").write_text('id,item,context\n1,"Stir, well.",\n2,"{""text"": ""Bake.""}",[1]\n')
    jurat("persona", "new", "mine")
    assert (jurat(*JUDGE).code, jurat(*COMMANDS[name]).code) == (0, 0)

    path, rng = Path(name), random.Random(name)
    original = path.read_bytes()
    for _ in range(ROUNDS):
        path.write_bytes(damaged(path, original, rng))
        ran = jurat(*COMMANDS[name])
        assert ran.code in (0, 2, 3)
        assert ran.code == 0 or ran.err + ran.out
        assert "\x1b" not in ran.out + ran.err
