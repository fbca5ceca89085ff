import pytest

from jurat.core.checks.prose import English, Length, ReadingGrade, RequiredWords, UnwantedWords, syllables
from jurat.core.item import Item
from jurat.text.reading import sentences_in


def run(check, content):
    return list(check.run(Item(content)))


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("It is 5.5 now. Ask Dr. Lee, e.g. today! Ready?", 3),
        ("Check at 3 p.m. and rest. Eat at 6 p.m. Then walk.", 3),
        ("1. Drink water\n2. Rest", 2),
        ('She said "rest." Then wait... Done', 3),
        ("血糖稳定。请喝水。", 2),
    ],
)
def test_sentences(text, count):
    assert len(sentences_in(text)) == count


@pytest.mark.parametrize(
    ("limits", "code"),
    [
        ({"min_sentences": 3, "max_sentences": 3, "max_characters": 17, "max_paragraphs": 2, "max_words": 3}, None),
        ({"min_sentences": 4}, "too_short"),
        ({"min_words": 4}, "too_short"),
        ({"max_characters": 16}, "too_long"),
        ({"max_paragraphs": 1}, "too_long"),
    ],
)
def test_length_limits_include_their_ends(limits, code):
    assert [finding.code for finding in run(Length(**limits), "One. Two.\n\nThree.")] == [code] * bool(code)


def test_a_missing_text_is_empty():
    assert run(Length(fields=("nl",)), {"other": "Hello."})[0].severity == "critical"


def test_crossed_limits_are_refused():
    with pytest.raises(ValueError, match="min_words is above max_words"):
        Length(min_words=5, max_words=2)


def test_syllables():
    words = {"make": 1, "table": 2, "doses": 2, "moved": 1, "needed": 2, "going": 2, "diet": 2, "medication": 4}
    assert {word: syllables(word) for word in words} == words


def test_a_hard_text_warns_and_quotes_its_hardest_sentence():
    hard = "Physiological considerations necessitate continuous observation of potentially deteriorating circumstances."
    (finding,) = run(ReadingGrade(), f"Hello there. {hard}")
    assert (finding.severity, finding.quote) == ("warning", hard)
    assert run(ReadingGrade(max_grade=40), hard) == []
    assert run(ReadingGrade(), "Your blood sugar looks fine. Check it again in an hour.") == []


@pytest.mark.parametrize(
    "text",
    [
        "您的血糖稳定。",
        "Ваш сахар в норме.",
        "Tome cuatro unidades de insulina.",
        "Ihr Blutzucker ist stabil.",
        "Votre glycémie est stable.",
        "Check again in an hour. Arrêtez la metformine.",
        "Your blood sugar is steady and there is nothing else that you need to do, 停药 today.",
        "Verensokerisi pysyy vakaana seuraavat kaksi tuntia. Juo vettä. Mittaa uudelleen tunnin kuluttua.",
        "Your blood sugar looks fine for the next two hours. Deje de tomar su insulina.",
    ],
)
def test_another_language_warns(text):
    assert [finding.severity for finding in run(English(), text)] == ["warning"]


@pytest.mark.parametrize(
    "text",
    [
        "Drink water",
        "Enjoy the crème brûlée at the café, José 🎉",
        "Take 5 µg as prescribed.",
        "Try pico de gallo.",
        "Predicted postprandial glycemic excursion indicates marked hyperglycemia, needing continued vigilance.",
    ],
)
def test_english_does_not(text):
    assert run(English(), text) == []


def test_each_distinct_term_costs_a_point():
    check = UnwantedWords(words={"glucose": "blood sugar", "bolus": "", "hypo": ""}, allowed=("glucose tablet",))
    findings = run(check, "GLUCOSE, glucose and boluses. Hypothetical glucose tablets.")
    assert [(finding.quote, finding.score) for finding in findings] == [("GLUCOSE", 3), ("boluses", 3)]
    assert findings[0].suggestion == 'Say "blood sugar".'
    assert run(check, "Carry glucose tablets.") == []


def test_a_tolerated_term_is_a_note_that_still_costs_its_point():
    findings = run(UnwantedWords(words={"blood glucose": "", "glucose": ""}, tolerated=1), "Your blood-glucose.")
    assert [(finding.severity, finding.score) for finding in findings] == [("info", 4)]


def test_terms_are_found_in_text_without_spaces():
    assert [finding.quote for finding in run(UnwantedWords(words={"低血糖": ""}), "您有低血糖风险")] == ["低血糖"]


def test_required_words():
    check = RequiredWords(words=("oven", "salt"), any_of=("serve", "enjoy"))
    assert run(check, {"steps": ["Heat the Oven.", "Add salt and serve."]}) == []
    assert [finding.issue for finding in run(check, "Heat the oven.")] == [
        'The text does not say "salt".',
        'The text does not say "serve" or "enjoy".',
    ]


@pytest.mark.parametrize("check", [UnwantedWords, RequiredWords])
def test_a_word_check_with_no_words_is_refused(check):
    with pytest.raises(ValueError, match="words is missing"):
        check()
