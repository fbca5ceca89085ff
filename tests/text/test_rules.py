import json
import re
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jurat.errors import InputError
from jurat.text.reading import Sentence
from jurat.text.rules import RuleBook

ENGLISH_ONLY = RuleBook()
NEIGHBOURS = RuleBook(own=(("mine.yaml", "words: {entries: 'a, a ... b ... c, b b? d, (a|d) c, c <word> d'}"),))

WORDS = {"pet": "cat, dog, guinea pig, except hot [dog]", "drug": "-gliptin"}


def book_of(words=WORDS, **keys):
    rule = {"id": "r", "severity": "warning", "says": "No.", "matches": ["a"], "spares": ["b"], **keys}
    return RuleBook(own=(("mine.yaml", json.dumps({"words": words, "rules": [rule]})),))


def matched(text, **keys):
    book = book_of(**keys)
    return [match.words for match in book.find(book["r"], book.read(text))]


@pytest.mark.parametrize(
    ("pattern", "text", "words"),
    [
        ("feed the <pet>", "Feeding the Guinea-Pigs.", "Feeding the Guinea-Pigs"),
        ("<pet>", "A hot dog.", None),
        ("feed (a|the)? <pet>", "Feed cats.", "Feed cats"),
        ("feed ..2 <pet>", "Feed the old cat.", "Feed the old cat"),
        ("feed ..2 <pet>", "Feed the very old cat.", None),
        ("feed ..9 <pet>", "Feed me, then call the cat.", None),
        ("feed ... [<pet>]", "Feed me, then call the cat.", "cat"),
        ("<pet> !food", "Buy cat food.", None),
        ("<digits> &<pet>", "Buy 2 cats.", "2"),
        ("^ feed", "Please feed it.", "feed"),
        ("^ feed", "Buy the feed.", None),
        ("(<word>|;) <base_form>?", "Hm", "Hm"),
        ("feed (<pet>|$)", "Feed", "Feed"),
        ("a guinea pig", "A guinea", None),
        ("big ..2 [<pet>] ..2 big, big <word>* [<pet>]", "A big big cat, big.", "cat"),
        ("<drug>", "Take sitagliptin.", "sitagliptin"),
        ("<pet>", "The ｃа\u200bt.", "ｃа\u200bt"),
        ("删除", "请删除日志", "删除"),
    ],
)
def test_patterns(pattern, text, words):
    assert matched(text, mentions=pattern) == ([words] if words else [])


@pytest.mark.parametrize(
    ("key", "wanted"),
    [("advises", ["cat"]), ("forbids", ["dog"]), ("states", ["cat", "cats"]), ("denies", ["dog", "dogs"])],
)
def test_each_key_wants_its_own_stance(key, wanted):
    text = "Feed the cat. Never feed the dog. There are cats. There are no dogs. We had a guinea pig."
    assert matched(text, **{key: "<pet>"}) == wanted


def test_context_narrows_a_rule():
    assert matched("Feed the cat. Feed the dog daily.", advises="<pet>", beside="daily") == ["dog"]
    assert matched("Feed the cat daily, then feed the dog.", advises="<pet>", unless="daily") == ["dog"]
    assert matched("Feed the cat. Ask the vet first.", advises="<pet>", unless_near="vet") == []


@pytest.mark.parametrize("key", ["near", "anywhere"])
def test_a_sentence_that_comes_again_is_judged_by_its_new_neighbours(key):
    book = book_of(advises="feed it", **{key: "<pet>"})
    texts = ["Feed it.", "There is a cat. Feed it.", "Feed it.", "There is a cat.\nNever do these:\n- Feed it."]
    assert [len(list(book.find(book["r"], book.read(text)))) for text in texts] == [0, 1, 0, 0]


@given(st.lists(st.sampled_from("abcd"), max_size=8))
def test_an_entry_is_ruled_out_only_by_the_words_that_it_lacks(words):
    found = Sentence(" ".join(words), NEIGHBOURS.vocabulary).spans("entries")
    spans = combinations(range(len(words) + 1), 2)
    assert list(found) == [(a, b) for a, b in spans if re.fullmatch("a|a.*b.*c|bb?d|[ad]c|c.d", "".join(words[a:b]))]


def test_no_list_hides_a_word_from_another():
    assert matched("A guinea pig.", words={**WORDS, "farm": "pig"}, mentions="<farm>") == ["pig"]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"advises": "<pets>"}, "no word list named 'pets'.*pet"),
        ({"advises": "(a|b"}, r"\) is missing"),
        ({"advise": "a"}, "no such key.*advises"),
        ({"regex": "("}, "the rule 'r'"),
        ({"words": {"a": "<a> b"}}, "holds itself"),
        ({"matches": []}, "matches"),
    ],
)
def test_a_faulty_file_is_refused_with_its_name_and_the_cause(keys, message):
    with pytest.raises(InputError, match=f"mine.yaml.*{message}"):
        book_of(**keys)


def test_a_regex_matches_in_any_letter_case():
    assert matched("Order SKU-12 now.", regex=r"SKU-\d+") == ["SKU-12"]


def test_a_text_that_was_read_before_is_found_at_its_new_location():
    ENGLISH_ONLY.read_all((("first", "Go for a run."),))
    passage = ENGLISH_ONLY.read_all((("second", "Go for a run."), ("first", "Go for a run.")))
    assert [sentence.location for sentence in passage] == ["second", "first"]


@given(st.text("ab1 \t-.,:/'*_#(", max_size=30))
def test_a_sentence_has_the_same_words_with_or_without_a_character_past_ascii(text):
    vocabulary = ENGLISH_ONLY.vocabulary
    assert Sentence(f"{text} é", vocabulary).words == [*Sentence(text, vocabulary).words, "é"]


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("The cat is hungry. Feed it.", 1),
        ("The cat is hungry. The evening is young, so feed it.", 1),
        ("The cat is asleep. If the meter is empty, feed it.", 0),
        ("Feed it. The cat is hungry.", 0),
    ],
)
def test_a_pronoun_stands_for_the_last_thing_spoken_of(text, count):
    assert len(matched(text, advises="feed it", about="<pet>")) == count


def test_a_leading_condition_ends_at_its_comma():
    assert matched("If it stays cold, a cat would help.", advises="<pet>") == ["cat"]
