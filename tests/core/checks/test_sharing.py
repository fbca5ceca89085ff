from jurat.core.checks.hidden_text import HiddenText
from jurat.core.checks.sharing import once
from jurat.core.item import Item


def test_work_is_shared_for_one_item_and_one_set_of_fields():
    calls = []

    def read(item, fields):
        calls.append((item.id, fields))

    first, second = Item("same", id="first"), Item("same", id="second")
    for item, fields in [(first, ()), (first, ()), (first, ("nl",)), (second, ())]:
        once(item, read, fields)
    assert calls == [("first", ()), ("first", ("nl",)), ("second", ())]


def test_checks_on_different_fields_keep_their_own_findings():
    item = Item({"nl": "Fine.", "why": "Fi\u200bne."})
    assert [len(HiddenText(fields).run(item)) for fields in [("nl",), ("why",), ()]] == [0, 1, 1]
