"""The first version of each format that comparing and scales brought must keep opening whole."""

import pytest

from jurat.core.result import Result
from jurat.measure.comparison.compare import Comparison
from jurat.measure.comparison.prefer import Preference, Preferences
from tests.support.command import ROOT
from tests.support.rubrics import lines_of
from tests.support.samples import read_json
from tests.test_stored_formats import holds

FORMATS = {
    "compare.json": Comparison,
    "prefer.json": Preferences,
    "preferences.jsonl": Preference,
    "results.jsonl": Result,
}


@pytest.mark.parametrize("name", FORMATS)
def test_a_stored_sample_opens_whole(name):
    path = ROOT / "tests/stored/comparing" / name
    stored = lines_of(path) if path.suffix == ".jsonl" else [read_json(path)]
    assert stored and holds([FORMATS[name].model_validate(it).to_json() for it in stored], stored)
