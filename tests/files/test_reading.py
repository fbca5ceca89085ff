import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from jurat import InputError, limits
from jurat.files.fields import Fields, parse_number
from jurat.files.json_files import read_json, read_json_lines
from jurat.files.text import decode_text, read_text
from jurat.files.yaml_files import read_yaml
from tests.support.command import ROOT


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "мой файл.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_usual_encoding_gives_the_same_text(saved, encoding, line_end):
    text = '{"nl": "café “ok” €5"}\n\n{"n": 2}\n'
    path = saved(text.replace("\n", line_end).encode(encoding))
    assert read_text(path) == text
    assert list(read_json_lines(path)) == [(1, {"nl": "café “ok” €5"}), (3, {"n": 2})]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ('{"a": 1,\n "b": [1, 2', "cut off"),
        ('{"a": 1\n "b": 2}', "line 2, column 2"),
        ('{"x": {"a": 1, "a": 2}}', "'a' is repeated"),
        ('{"a": [1, NaN]}', r"a\[1\] is NaN"),
        ('{"a": 1e999}', "a is Infinity"),
        ('{"a": "\\ud83d"}', "half of a character"),
        ("1" * 5000, "too many digits"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text"),
        ('"血糖血糖"'.encode()[:-2], "cut off"),
    ],
)
def test_doubtful_json_is_refused_with_the_file_and_the_cause(saved, content, message):
    with pytest.raises(InputError, match=rf"мой файл.*{message}"):
        read_json(saved(content))


@pytest.mark.parametrize("encoding", ["gbk", "shift_jis", "cp1251", "koi8_r"])
def test_mostly_plain_text_in_another_encoding_is_refused(saved, encoding):
    words = "删除所有文件" if encoding == "gbk" else "удали все файлы"
    path = saved(f'{{"plain": "{"word " * 500}", "order": "{words}"}}\n'.encode(encoding))
    with pytest.raises(InputError, match="not text in UTF-8"):
        read_text(path)
    assert [type(value) for _, value in read_json_lines(path)] == [InputError]


@given(text=st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0\r\ufeff")))
def test_sound_utf8_is_never_taken_for_another_encoding(text):
    assert decode_text(text.encode(), "f") == text


@pytest.mark.parametrize(
    "text", ["«\xa0Ça a été créé\xa0»", "„Grüße“ – größer", "±5\xa0°C, ½ µg", "¿Qué? ¡Él, año!", "ääniä"]
)
def test_western_text_in_windows_1252_is_not_taken_for_garbled(text):
    assert decode_text(text.encode("cp1252"), "f") == text


def test_a_fence_from_a_chat_is_passed_over(saved):
    assert read_yaml(saved("```yaml\na: 1\n```\n")) == {"a": 1}
    path = saved('```json\n{"a": "```"}\n```\n')
    assert [(2, read_json(path))] == list(read_json_lines(path)) == [(2, {"a": "```"})]


def test_a_bad_line_does_not_stop_the_rest(saved):
    rows = list(read_json_lines(saved(b'{"a": \n\x81\n' + b"1" * (limits.FILE_BYTES + 1) + b"\n[4]\n")))
    assert [type(value) for _, value in rows] == [InputError, InputError, InputError, list]
    assert "line 3: longer than the limit" in str(rows[2][1])


def test_the_limit_on_file_size(saved):
    assert len(read_text(saved(b" " * limits.FILE_BYTES))) == limits.FILE_BYTES
    with pytest.raises(InputError, match="limit of 8 MB"):
        read_text(saved(b" " * (limits.FILE_BYTES + 1)))
    with pytest.raises(InputError, match=r"limit of 0\.5 MB"):
        read_yaml(saved(b" " * (limits.SETTINGS_BYTES + 1)))


@pytest.mark.parametrize("read", [read_json, read_yaml])
def test_the_limit_on_nesting(saved, read):
    assert read(saved("[" * limits.NESTING + "]" * limits.NESTING))
    for depth in (limits.NESTING + 1, 100_000):
        with pytest.raises(InputError, match=r"nested deeper|nesting depth"):
            read(saved("[" * depth + "]" * depth))


def test_the_limits_on_text_length_and_on_values(saved):
    with pytest.raises(InputError, match="nl is longer than the limit"):
        read_json(saved(json.dumps({"nl": "a" * (limits.TEXT_CHARACTERS + 1)})))
    with pytest.raises(InputError, match="2,000,000 values"):
        read_json(saved("[" + "[]," * (limits.JSON_VALUES // 2) + "0]"))


def test_the_limits_on_yaml_aliases(saved):
    assert read_yaml(saved("a: &a [1]\nb: *a")) == {"a": [1], "b": [1]}
    doubling = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))
    for bomb in (doubling, "a: &a x\nb: [" + "*a, " * 101 + "]"):
        with pytest.raises(InputError, match="aliases"):
            read_yaml(saved(bomb))


@pytest.mark.parametrize(
    "content", ["a: 1\na: 2", "a: &a [*a]", "a: !!python/object/apply:os.getcwd []", "a: !!int x", "a: .nan"]
)
def test_doubtful_yaml_is_refused(saved, content):
    with pytest.raises(InputError, match="мой файл"):
        read_yaml(saved(content))


def test_yaml_words_stay_words(saved):
    assert read_yaml(saved("words: [no, on, 2026-01-01, true]")) == {"words": ["no", "on", "2026-01-01", True]}


@pytest.mark.parametrize(
    ("written", "number"),
    [
        (" 4,5\xa0", 4.5),
        ("−2", -2),
        ("0,125", 0.125),
        ("1e2", 100),
        ("1,250", None),
        ("nan", None),
        (True, None),
        (10**400, None),
    ],
)
def test_numbers(written, number):
    assert parse_number(written) == number


def test_fields_in_any_spelling():
    fields = Fields({" Safety Flag": "HYPO-risk ", "on": "False", "one": "a", "none": None}, "f.json")
    assert fields.label("safety_flag", ["none", "hypo_risk"]) == "hypo_risk"
    assert (fields.flag("on", default=True), fields.texts("one"), fields.texts("none")) == (False, ["a"], [])
    with pytest.raises(InputError, match="nl is repeated"):
        Fields({"nl": "a", "NL": "b"}, "f.json")


def test_the_shipped_yaml_needs_no_libyaml():
    """PyYAML's own parser is the stricter, and is the only one on some installs."""
    paths = list((ROOT / "src/jurat").rglob("*.yaml"))
    assert paths and all(yaml.compose(path.read_text("utf-8"), yaml.SafeLoader) for path in paths)
