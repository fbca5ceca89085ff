import json
import os
import subprocess

from tests.support.command import JURAT
from tests.support.samples import copy_examples

STERN_PROVIDER = """
from jurat import Provider, Reply

class Stern(Provider):
    default_model = "one"

    async def complete(self, request):
        return Reply('{"rubric_dimensions": {"precision": 2, "order": 2, "readability": 2}}')
"""


def test_a_check_and_a_provider_from_another_package(tmp_path):
    recipes = copy_examples(tmp_path) / "recipes"
    installed = recipes / "checks/recipe_checks-1.0.dist-info"
    installed.mkdir()
    (installed / "METADATA").write_text("Metadata-Version: 2.1\nName: recipe-checks\nVersion: 1.0\n")
    (installed / "entry_points.txt").write_text(
        "[jurat.checks]\noven_first = recipe_checks:OvenFirst\n[jurat.providers]\nstern = stern:Stern\n"
    )
    (recipes / "checks/stern.py").write_text(STERN_PROVIDER)
    with (recipes / "recipe-review/persona.yaml").open("a") as persona:
        persona.write("  - {name: oven_first, dimension: order}\n")

    def verdicts(*flags):
        command = [*JURAT, "batch", "items.jsonl", "--persona", "recipe-review", "--output", "out.jsonl", *flags]
        subprocess.run(command, cwd=recipes, env=os.environ | {"PYTHONPATH": "checks"}, check=True, capture_output=True)
        lines = map(json.loads, (recipes / "out.jsonl").read_text().splitlines())
        return {line["item"]: line["judgment"]["overall_verdict"] for line in lines}

    assert verdicts() == {"flatbread": "pass", "lentil-soup": "pass", "cold-oven": "fail", "guesswork": "fail"}
    assert set(verdicts("--model", "stern:two").values()) == {"fail"}
