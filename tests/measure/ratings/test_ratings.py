import csv
import random

import pytest

from jurat.errors import InputError
from jurat.measure.ratings.off_scale import off_scale
from jurat.measure.ratings.table import read_ratings
from tests.support.judged import result, write_results, write_scored, write_table
from tests.support.tables import FAULTS, write_workbook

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


def test_a_code_far_off_the_scale_is_named_and_can_be_left_out(jurat):
    path = FAULTS / "ratings-99.csv"
    line = next(number for number, row in enumerate(path.read_text().splitlines(), 1) if row.endswith(",99"))
    assert f"line {line}: 99 is far off" in jurat("agree", path).err
    ran = jurat("agree", path, "--missing", "-1,99", "--json")
    assert (ran.err, sum(ran.json["missing"].values())) == ("", 1)
    assert ran.json["dimensions"]["tone"]["krippendorff_alpha"]["interval"]["value"] == pytest.approx(0.908, abs=1e-3)


@pytest.mark.parametrize(
    ("distinct", "codes"),
    [
        ([1, 2, 3, 4, 5, 9], {9}),
        ([1, 2, 3, 4, 5, 98, 99, -1], {98, 99, -1}),
        ([0, 1, 99], {99}),
        ([*range(101), 999, -99], {999, -99}),
        ([1, 2, 3, 4, 55], {55}),
        ([2, 99], {99}),
        ([2, 9], set()),
        ([1, 5], set()),
        ([0, 50, 100], set()),
        ([1, 2, 3, 10], set()),
        ([2, 8, 9, 10], set()),
        ([-2, -1, 0, 1, 2], set()),
        ([-1, 0, 1], set()),
        ([0, 100], set()),
        ([40, 70, 85, 99], set()),
        ([60, 64, 68, 99], set()),
    ],
)
def test_what_is_far_off_a_scale(distinct, codes):
    assert set(off_scale(distinct)) == codes


def test_a_labelling_tools_json_is_read_or_refused(tmp_path):
    tone = read_ratings(FAULTS / "ratings-json-cells.csv").dimensions["tone"]
    assert (tone.values(), tone.by_rater["ann"]["m1"]) == ({1, 2, 3, 4, 5}, 2)
    rows = '1,a,verdict,"{""choices"": [""Accept""]}"\n2,a,verdict,[]\n1,a,q,[none]\n'
    assert values(read(tmp_path, HEADER + rows)) == {"verdict": {"a": {"1": "pass"}}, "q": {"a": {"1": "[none]"}}}
    for cell in ('"[1, 2]"', "[{'rating': 1}]"):
        with pytest.raises(InputError, match=r"line 2: .* exactly one rating"):
            read(tmp_path, f"{HEADER}1,a,q,{cell}\n")


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("item,Ann,Bo\n1,4,5\n2,3,\n", {"rating": {"Ann": {"1": 4, "2": 3}, "Bo": {"1": 5}}}),
        ("Ward 3\n\nid;Ann;Bo;note\n1;Accept;fail;hm\n", {"verdict": {"Ann": {"1": "pass"}, "Bo": {"1": "fail"}}}),
        (
            "item,dimension,Ann\n1,tone,4\n1,verdict,warn\n",
            {"tone": {"Ann": {"1": 4}}, "verdict": {"Ann": {"1": "warn"}}},
        ),
        ("item,Ann,seen\n1,４．５,yes\nTotal,4.5,\n", {"rating": {"Ann": {"1": 4.5}}}),
        ("item,rater,Tone,verdict\n1,Ann,4,warn\n", {"tone": {"Ann": {"1": 4}}, "verdict": {"Ann": {"1": "warn"}}}),
        (",id,answer,Ann\n0,1,Hi,ok\n1,2,Go,ok\n2,3,No,bad\n", {"rating": {"Ann": {"1": "ok", "2": "ok", "3": "bad"}}}),
    ],
)
def test_a_wide_table(tmp_path, content, expected):
    assert values(read(tmp_path, content)) == expected


@pytest.mark.parametrize("header", ["item,annotator,dimension,value", "item,rater,dimension,score", "name,Ann,Bo,Cy"])
def test_a_misnamed_long_table_is_not_taken_for_a_wide_one(tmp_path, header):
    with pytest.raises(InputError, match="no header row with the columns item, rater"):
        read(tmp_path, f"{header}\n1,a,q,4\n")


def test_a_workbook_reads_as_its_csv():
    rows = [
        [*cells[:3], float(cells[3]) if cells[3][0].isdigit() else cells[3]]
        for cells in csv.reader(CLEAN.split("\n")[:-1])
    ]
    assert values(read_ratings(write_workbook("a.xlsx", Notes=[["id", "text"]], Ratings=rows))) == EXPECTED
