"""Judge each report once with Inspect AI's model_graded_qa. Arguments: ITEMS RUBRIC CONCURRENCY."""

import json
import sys
from pathlib import Path

import inspect_ai
from inspect_ai.dataset import Sample
from inspect_ai.model import ModelOutput
from inspect_ai.scorer import model_graded_qa
from inspect_ai.solver import solver

source, rubric, concurrency = Path(sys.argv[1]), Path(sys.argv[2]).read_text(), int(sys.argv[3])


@solver
def written_report():
    async def solve(state, _generate):
        state.output = ModelOutput.from_content("writer", state.metadata["report"])
        return state

    return solve


samples = [
    Sample(id=row["id"], input=json.dumps(row["context"]), target=rubric, metadata={"report": json.dumps(row["item"])})
    for row in map(json.loads, source.read_text().splitlines())
]
task = inspect_ai.Task(dataset=samples, solver=written_report(), scorer=model_graded_qa())
(log,) = inspect_ai.eval(task, model="openai-api/openai/inspect-ai", max_connections=concurrency, display="none")
judged = log.results.completed_samples if log.results else 0
sys.exit(0 if judged == len(samples) else f"Only {judged} reports were judged: {log.error}")
