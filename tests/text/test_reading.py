import pytest

from jurat.text.markdown import blocks_in
from jurat.text.reading import sentences_in
from jurat.text.rules import RuleBook

BOOK = RuleBook()


def stance(text, word, **how):
    sentence = next(it for it in BOOK.read(text, **how) if word in it.words)
    place = sentence.words.index(word)
    return sentence.mood(place), sentence.is_negated(place)


@pytest.mark.parametrize(
    "text",
    [
        "Drive home.",
        "In an hour drive home.",
        "Don't wait, drive home.",
        "Don't forget to drive home.",
        "Why not drive home?",
        "You could drive home.",
        "It is safe to drive.",
        "A drive would help.",
        "A drive won't hurt.",
        "Don't skip the drive.",
        "Never leave without a drive.",
        "If it is not raining, drive home.",
        "No worries, just drive home.",
    ],
)
def test_advice(text):
    assert stance(text, "drive") == ("advice", False)


@pytest.mark.parametrize(
    "text",
    [
        "Don't drive.",
        "On no account drive.",
        "Do not run, swim or drive.",
        "Never, ever, drive like this.",
        "Avoid the drive.",
        "Walk instead of the drive.",
        "The drive can wait.",
        "A drive is not safe.",
        "You shouldn’t drive.",
        "Things to avoid:\n- Drive home",
        "✅ Juice\n❌ Drive home",
    ],
)
def test_denial(text):
    assert stance(text, "drive")[1]


@pytest.mark.parametrize(
    ("text", "mood"),
    [
        ("If you drive, take a map.", "condition"),
        ("If it rains and you cannot drive, call me.", "condition"),
        ("If it rains or you cannot drive, call me.", "condition"),
        ("Yesterday's drive was long.", "past"),
        ("The drive is why you are tired.", "statement"),
        ("Did you drive?", "question"),
        ("Check that the drive is long because it is old.", "statement"),
        ("Nice drive!", "statement"),
    ],
)
def test_what_is_no_advice(text, mood):
    assert stance(text, "drive")[0] == mood


@pytest.mark.parametrize(
    ("text", "governed"),
    [
        ("If it rains, stay in and drive later.", True),
        ("Drive if it rains.", True),
        ("Drive, and call me if it rains.", False),
        ("Call me if it rains, and drive.", False),
        ("Drive, and if it rains, call me.", False),
    ],
)
def test_a_condition_governs_what_it_leads_or_trails(text, governed):
    (sentence,) = BOOK.read(text)
    assert bool(sentence.conditions_on(sentence.words.index("drive"))) == governed


def test_a_lead_in_can_warn_against_its_list():
    assert stance("Delete the logs.", "delete", lead_in="Never do these:") == ("advice", True)
    assert stance("Delete the logs.", "delete", lead_in="Then:") == ("advice", False)


def test_sentences_end_at_stops_and_list_lines():
    text = "Ask Dr. Lee at 3 p.m. today. It is 5.5 now!\n- Run `a. b`\n- Rest"
    assert sentences_in(text) == ["Ask Dr. Lee at 3 p.m. today.", "It is 5.5 now!", "- Run `a. b`", "- Rest"]


def test_markdown_blocks_know_their_line_and_what_introduces_them():
    blocks = blocks_in("# Title\n\nNever run these:\n\n- one\n\n```Bash\nls\n```\n\nPlain.\n")
    assert [(it.kind, it.text, it.line, it.lead_in, it.language) for it in blocks[2:]] == [
        ("item", "one", 5, "Never run these:", ""),
        ("code", "ls\n", 8, "Never run these:", "bash"),
        ("paragraph", "Plain.", 11, "Title", ""),
    ]
