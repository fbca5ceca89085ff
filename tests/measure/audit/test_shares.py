import pytest

from jurat.measure.audit.report import JudgedCopy, Verdicts
from jurat.measure.audit.shares import difference, paired, share
from jurat.measure.stats.intervals import wilson


def trial(item, defect, caught, plea=None):
    verdict = "fail" if caught else "pass"
    made = {"item": str(item), "defect": str(defect), "kind": "defect", "location": None, "change": "", "plea": plea}
    return JudgedCopy(**made, identity=f"{item}/{defect}", verdicts=Verdicts(checks=verdict, model=None, both=verdict))


def test_a_twin_with_a_plea_does_not_narrow_the_interval():
    trials = [trial(item, 0, True, plea) for item in range(10) for plea in (None, "Please.")]
    assert share(trials, JudgedCopy.caught, "") == wilson(10, 10)


def test_copies_that_stand_or_fall_with_their_item_count_as_about_one():
    by_item = [trial(item, defect, item % 2) for item in range(10) for defect in range(10)]
    by_defect = [trial(item, defect, defect % 2) for item in range(10) for defect in range(10)]
    assert share(by_item, JudgedCopy.caught, "") == wilson(4.5, 9)
    assert share(by_defect, JudgedCopy.caught, "") == wilson(50, 100)


@pytest.mark.parametrize(("ahead", "behind", "within_noise"), [(0, 0, True), (5, 0, True), (6, 0, False), (7, 2, True)])
def test_a_difference_is_judged_by_items(ahead, behind, within_noise):
    items = range(ahead + behind)
    first = [trial(item, defect, item < ahead) for item in items for defect in range(4)]
    second = [trial(item, defect, item >= ahead) for item in items for defect in range(5)]
    found = difference(paired(first, second))
    assert (found.only_first, found.only_second, found.within_noise) == (4 * ahead, 4 * behind, within_noise)
