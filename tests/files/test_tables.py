import pytest
from hypothesis import given
from hypothesis import strategies as st

from jurat import InputError
from jurat.files.tables import Table, csv_text

ROWS = [["1", "Fine, thanks; really"], ["2", "two\nlines"]]


def read(tmp_path, text, required=()):
    path = tmp_path / "table.csv"
    path.write_text(text, newline="")
    table = Table(path, required)
    named = len(list(filter(None, table.header)))
    return table.header[:named], [row if isinstance(row, InputError) else row[:named] for _, row in table.rows()]


@pytest.mark.parametrize("required", [(), ("id", "text")])
@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
@pytest.mark.parametrize("above", ["", "My export\n\n", "My export|\n|\n", "Messages, December 2026\n\n", "sep=|\n"])
@pytest.mark.parametrize("tail", ["", "||"])
def test_a_table_as_spreadsheets_save_it(tmp_path, required, delimiter, above, tail):
    text = f'{above} ID |Text{tail}\n1|"Fine, thanks; really"{tail}\n|\n\n2| "two\nlines"{tail}\n'
    assert read(tmp_path, text.replace("|", delimiter), required) == (["id", "text"], ROWS)


def test_one_column_of_prose(tmp_path):
    assert read(tmp_path, 'text\n"Stir, then bake; cool"\nServe; enjoy\nEat\n') == (
        ["text"],
        [["Stir, then bake; cool"], ["Serve; enjoy"], ["Eat"]],
    )


def test_bad_rows_are_errors_and_the_rest_go_on(tmp_path):
    _, rows = read(tmp_path, 'id,text\n1,a,b\n2,c\n3,"cut of')
    assert ("line 2: the row has more cells" in str(rows[0]), rows[1], "cut off" in str(rows[2])) == (
        True,
        ["2", "c"],
        True,
    )


def test_a_doubtful_header_is_refused(tmp_path):
    with pytest.raises(InputError, match="'id' is repeated"):
        read(tmp_path, "id,ID\n1,2\n")
    with pytest.raises(InputError, match="columns item, rater"):
        read(tmp_path, "id,text\n1,2\n", ("item", "rater"))


@given(cell=st.text("=+-@'\t\"a,; \n").filter(lambda text: not text.startswith(" ")))
def test_a_written_cell_runs_nothing_and_reads_back(tmp_path_factory, cell):
    text = csv_text([["id", "note"], ["1", cell]])
    assert not text.partition("\n1,")[2].removeprefix('"').startswith(("=", "+", "-", "@", "\t"))
    assert read(tmp_path_factory.getbasetemp(), text, ("id", "note"))[1] == [["1", cell]]
