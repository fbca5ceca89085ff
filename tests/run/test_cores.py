import json
import subprocess
import sys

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
