import json
import signal
import subprocess
import sys

import pytest

from jurat.run.stored import read_results
from tests.support.cohort import drafts, lines_in, outcomes_in, write_reports
from tests.support.samples import copy_examples

# In a process of its own, since a test runner's threads would rule forking out.
SCORE_BOTH_WAYS = """
import json, os, jurat
from jurat.run import cores

os.sched_getaffinity = lambda _: {0, 1}
alone = jurat.score("candidates.json")["scored_candidates"]
cores.FEWEST_JOBS = 2
forked = jurat.score("candidates.json")["scored_candidates"]
print(json.dumps([alone == forked, os.getpid() in cores.map_on_cores(lambda _: os.getpid(), range(4))[1:]]))
"""


def test_other_processes_give_the_same_ranking(tmp_path):
    printed = subprocess.check_output([sys.executable, "-c", SCORE_BOTH_WAYS], cwd=copy_examples(tmp_path))
    assert json.loads(printed) == [True, sys.platform != "linux"]


# Its argument says what happens after the third item.
BATCH_WITH_A_SECOND_PROCESS = """
import multiprocessing, os, signal, sys
from jurat.cli import progress_view
from jurat.cli.main import main
from jurat.run import cores

def after_three(_, progress):
    if progress.done == 3:
        (helper,) = multiprocessing.active_children()
        if sys.argv[1] == "ctrl-c":
            os.killpg(0, signal.SIGINT)
        elif sys.argv[1] != "nothing":
            os.kill(helper.pid if sys.argv[1] == "kill the second" else os.getpid(), signal.SIGKILL)

os.sched_getaffinity, cores.FEWEST_JOBS = lambda _: {0, 1}, 2
progress_view._Lines.__call__ = after_three
main(["batch", "cohort", "--concurrency", "2"])
"""


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux forks.")
@pytest.mark.parametrize(
    ("event", "code"), [("nothing", 3), ("kill the second", 3), ("kill the first", -signal.SIGKILL), ("ctrl-c", 130)]
)
def test_a_second_process_saves_folders_and_never_outlives_the_run(jurat, event, code):
    cohort = write_reports(40)
    (cohort / "1/judge_patient-comprehension").write_text("A file is in the way.")
    command = [sys.executable, "-c", BATCH_WITH_A_SECOND_PROCESS, event]
    # The pipes close only once both processes have ended.
    ran = subprocess.run(command, capture_output=True, text=True, timeout=120, start_new_session=True)
    assert (ran.returncode, "Traceback" in ran.stderr) == (code, False)
    if code != 3:
        assert jurat("batch", cohort, "--json").json["reused"] >= 2
    assert (outcomes_in(), drafts()) == (["pass", "unwritable", *["pass"] * 38], [])
    saved = {result.item: result.judgment.to_json() for result in read_results(cohort)}
    assert saved == {line["item"]: line["judgment"] for line in lines_in() if line["status"] == "ok"}
