"""A program written against a release keeps working. Add a file to tests/released for each release, and change none."""

import pytest

from tests.support.command import ROOT
from tests.support.surface import surface


@pytest.mark.parametrize("release", sorted((ROOT / "tests/released").iterdir()), ids=lambda path: path.stem)
def test_every_released_name_is_still_there(release):
    released, now = set(release.read_text(encoding="utf-8").splitlines()), surface()
    assert sorted(released - now) == []

    # A new parameter that must be given would break the old calls too.
    callables = {line.split()[1] for line in released if line.startswith("name ")}
    added = [line.removeprefix("parameter ") for line in now - released if line.startswith("parameter ")]
    assert [it for it in added if it.split()[0] in callables and f"optional {it}" not in now] == []
