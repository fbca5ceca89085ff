"""Judge each report once with pydantic-evals' LLMJudge. Arguments: ITEMS RUBRIC CONCURRENCY."""

import json
import sys
from pathlib import Path

from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_evals import Case, Dataset
from pydantic_evals.evaluators import LLMJudge

source, rubric, concurrency = Path(sys.argv[1]), Path(sys.argv[2]).read_text(), int(sys.argv[3])


async def written_report(row: dict) -> dict:
    return row["item"]


cases = [Case(name=row["id"], inputs=row) for row in map(json.loads, source.read_text().splitlines())]
judge = LLMJudge(rubric=rubric, model=OpenAIChatModel("pydantic-evals"))
dataset = Dataset(name="reports", cases=cases, evaluators=[judge])
report = dataset.evaluate_sync(written_report, max_concurrency=concurrency, progress=False)
judged = sum(bool(case.assertions) for case in report.cases)
sys.exit(0 if judged == len(cases) else f"Only {judged} reports were judged: {report.cases[:1]} {report.failures[:1]}")
