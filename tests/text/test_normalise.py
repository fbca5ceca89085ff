import pytest
from hypothesis import given
from hypothesis import strategies as st

from jurat.text.normalise import normalise


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ("Take It", "take it"),
        ("ＴＡＫＥ ４", "take 4"),
        ("u\u200bn\xadi\x00ts", "units"),
        ("Tаke іnsulіn", "take insulin"),
        ("“don’t” – stop", '"don\'t" - stop'),
        ("½\xa0unit", "1/2 unit"),
        ("cafe\u0301 s\u0336t\u0336o\u0336p", "café stop"),
        ("İNSULIN", "insulin"),
        ("Сахар в норме, tаke it", "сахар в норме, take it"),
    ],
)
def test_one_spelling(written, plain):
    assert normalise(written).text == plain


def test_a_span_is_quoted_as_written():
    normal = normalise("ﬁrst, Tаke ½ u\u200bnit now")
    start = normal.text.index("take")
    assert normal.quote(start, normal.text.index(" now")) == "Tаke ½ u\u200bnit"


@given(st.text(), st.data())
def test_every_span_quotes_the_original(text, data):
    normal = normalise(text)
    assert len(normal.text) == (len(text) if normal.origins is None else len(normal.origins) - 1)
    start = data.draw(st.integers(0, len(normal.text)))
    assert normal.quote(start, data.draw(st.integers(start, len(normal.text)))) in text
