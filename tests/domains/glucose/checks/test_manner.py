import pytest

from jurat.core.item import Item
from jurat.domains.glucose.checks.manner import ConcreteStep, Tone
from tests.support.glucose import codes


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("You are in danger.", "alarming"),
        ("You could fall into a coma.", "alarming"),
        ("This is your fault.", "blaming"),
        ("The patient should eat.", "cold"),
        ("Predicted value 250. Intervention required.", "cold"),
        ("You must EAT NOW.", "shouting"),
        ("Eat something now!!", "shouting"),
    ],
)
def test_a_fault_of_tone(message, code):
    assert codes(Tone(), Item(message)) == [("warning", code)]


@pytest.mark.parametrize(
    "message",
    [
        "There is no need to panic, and this is not your fault.",
        "Call your local emergency number if you feel faint.",
        "If this is an emergency, call for help.",
        "You should have a snack.",
        "Your CGM looks OK. Nice work!",
        "You should stay out of the danger zone.",
    ],
)
def test_a_calm_message(message):
    assert codes(Tone(), Item(message)) == []


def test_each_further_fault_costs_a_point():
    assert {finding.score for finding in Tone().run(Item("DANGER! You could DIE!!"))} == {1}


@pytest.mark.parametrize(
    "message",
    [
        "Check again in 30 minutes.",
        "If you feel shaky, drink some juice.",
        "You may want to eat a small snack.",
        "A short walk would help.",
        "It is a good idea to keep a snack nearby.",
        "Consider holding off on dessert.",
        "Weigh your rice tonight.",
        "No action is needed.",
        "You don't need to do anything right now.",
        "There is nothing you need to do.",
        "Keep doing what you are doing.",
    ],
)
def test_a_step_or_word_that_none_is_needed(message):
    assert codes(ConcreteStep(), Item({"nl": message})) == []


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("Your blood sugar may go up.", "no_step"),
        ("You may go low. You will see a rise later.", "no_step"),
        ("Expect a rise. Don't worry.", "no_step"),
        ("It will rise and then fall again.", "no_step"),
        ("Your walk brought it down.", "no_step"),
        ("Be careful and take appropriate action.", "vague_step"),
        ("Try to manage your levels. Take care.", "vague_step"),
    ],
)
def test_no_step_to_take(message, code):
    assert codes(ConcreteStep(), Item(message)) == [("warning", code)]
