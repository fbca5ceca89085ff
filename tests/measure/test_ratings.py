import random

import pytest

from jurat.errors import InputError
from jurat.measure.ratings import read_ratings
from tests.support.judged import result, write_results, write_scored, write_table

HEADER = "item,rater,dimension,value\n"
CLEAN = HEADER + "é1,Ann,verdict,pass\né1,Bo,verdict,warn\né1,Ann,plain words,4.5\né2,Ann,plain words,3\n"
EXPECTED = {"verdict": {"Ann": {"é1": "pass"}, "Bo": {"é1": "warn"}}, "plain words": {"Ann": {"é1": 4.5, "é2": 3}}}


def read(tmp_path, content):
    path = tmp_path / "ratings.csv"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_ratings(path)


def values(ratings):
    return {dimension.name: dimension.by_rater for dimension in ratings.dimensions.values()}


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n"),
        "Ward 3 ratings\n\n" + CLEAN.replace("\né2", "\n,,,\n\né2"),
        CLEAN.replace(",", ";").replace("4.5", "4,5"),
        CLEAN.replace("4.5", '"4,5"').replace(",3", ",3.0"),
        CLEAN.replace(HEADER, " Item ,RATER,Dimension\xa0,Value\n"),
        CLEAN.replace("verdict,pass", "Verdict , PASS\xa0").replace("é2,Ann,plain words", " é2 ,ANN ,Plain_Words"),
        CLEAN.replace("pass", "accept_for_execution").replace("warn", "Hold"),
        CLEAN + CLEAN,
        CLEAN.replace("é1,Bo", "e\u03011,Bo").replace("é2,Ann", "é2,Ａｎｎ").replace("pass", "pass."),
    ],
)
def test_files_as_people_save_them_read_as_the_clean_one(tmp_path, content):
    assert values(read(tmp_path, content)) == EXPECTED


def test_blank_and_na_values_are_counted_as_missing(tmp_path):
    ratings = read(tmp_path, HEADER + "1,a,q,4\n2,a,q,\n3,a,q,NA\n4,a,q,NaN\n")
    assert values(ratings) == {"q": {"a": {"1": 4}}}
    assert (ratings.missing, len(ratings.items)) == ({"a": 3}, 4)


def test_sampled_is_read_and_other_columns_are_ignored(tmp_path):
    header = "note,item,rater,dimension,value,sampled,ts\n"
    ratings = read(tmp_path, header + '"a, b",1,a,q,4,TRUE,x\n,2,a,q,4,false,x\n,3,a,q,4,,x\n')
    assert ratings.has_sampled_column
    assert ratings.dimensions["q"].sampled == {("1", "a")}


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("1,a,q,4\n1,A,Q,5\n", "line 3: the rating of '1' by 'a' on 'q' is repeated: 5 here, 4 before"),
        ("1,a,q,4\n2,a,q,four\n", "line 3: 'q' has the label 'four' here, and the number 4"),
        ("1,a,q,good\n2,a,q,4\n", "line 3: 'q' has the number 4 here"),
        ("1,a,verdict,pass\n2,a,verdict,pas\n", "line 3: .*'pas'.*pass, warn or fail"),
        ('1,a,q,"1,250"\n', "line 2: the value '1,250' .* two ways"),
        ("1,a,q,1e99\n", "line 2: the value '1e99' is too large"),
        ("1,a,q,4\n,a,q,4\n", "line 3: the item is blank"),
        ("1,a,q,4\n1,,q,4\n", "line 3: the rater is blank"),
        ("1,a,q,4,5\n", "line 2: the row has more cells"),
    ],
)
def test_doubt_is_refused_with_its_line(tmp_path, rows, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, HEADER + rows)


def test_an_unknown_sampled_flag_is_refused(tmp_path):
    with pytest.raises(InputError, match="line 2: sampled must be true or false"):
        read(tmp_path, "item,rater,dimension,value,sampled\n1,a,q,4,maybe\n")


def damaged(data, draw):
    splinters = [b"", b",", b'"', b"\n", b"\0", b"\xff", b"-", b"1e400", b"9" * 20, b"null", b"NaN", b"[]", b"0", b"x"]
    for _ in range(draw.randint(1, 3)):
        start = draw.randrange(len(data))
        data = data[:start] + draw.choice(splinters) + data[start + draw.choice((0, 1, 1, 4)) :]
    return data


@pytest.mark.parametrize("kind", ["ratings.csv", "labels.csv", "results.jsonl", "scored.json"])
def test_damaged_files_give_an_answer_or_a_plain_error(tmp_path, jurat, kind):
    verdicts = ["pass", "warn", "fail"]
    rows = [(n, r, d, v) for n in range(12) for r in "ab" for d, v in (("verdict", verdicts[n % 3]), ("q", n % 5))]
    table = write_table(tmp_path / "ratings.csv", rows)
    labels = write_table(tmp_path / "labels.csv", [(*row, "true") for row in rows], HEADER.strip() + ",sampled")
    jury = {"x": "pass", "y": "fail"}
    results = write_results(tmp_path / "results.jsonl", [result(n, "warn", jury=jury) for n in range(2)])
    reviews = [{"reviewer": name, "score": 5, "recommendation": "hold"} for name in "ab"]
    scored = write_scored(tmp_path / "scored.json", [{"panel_reviews": reviews}] * 2)
    commands = {
        "ratings.csv": [("agree", table)],
        "labels.csv": [("calibrate", table, "--labels", labels)],
        "results.jsonl": [("agree", results), ("trends", results)],
        "scored.json": [("agree", scored), ("trends", scored)],
    }
    clean, draw, codes = (tmp_path / kind).read_bytes(), random.Random(kind), set()
    for attempt in range(40):
        (tmp_path / kind).write_bytes(damaged(clean, draw))
        codes |= {jurat(*command, *["--json"] * (attempt % 2)).code for command in commands[kind]}
    assert codes == {0, 2}
