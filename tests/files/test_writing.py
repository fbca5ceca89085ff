import pytest

from jurat.errors import WriteError
from jurat.files.writing import replacing, safe_name, write_json, write_text


def test_an_interrupted_write_keeps_the_old_content(tmp_path):
    write_text(tmp_path / "a", "old")
    with pytest.raises(KeyboardInterrupt), replacing(tmp_path / "a") as file:
        file.write("new")
        raise KeyboardInterrupt
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("a", "old")]


def test_a_private_file_stays_private_and_text_is_not_escaped(tmp_path):
    (tmp_path / "a").touch(mode=0o600)
    write_json(tmp_path / "a", ["血糖"])
    assert ((tmp_path / "a").stat().st_mode & 0o777, "血糖" in (tmp_path / "a").read_text(encoding="utf-8")) == (
        0o600,
        True,
    )


def test_a_path_that_cannot_be_written_gives_a_plain_message(tmp_path):
    write_text(tmp_path / "a", "")
    with pytest.raises(WriteError, match="Cannot write"):
        write_text(tmp_path / "a" / "b", "")


def test_names_cannot_leave_their_folder_or_collide(tmp_path):
    written = ["..", "../x", "/x", "a/b", "a_b", "a\\b", "a\0", "", "长" * 300, "长" * 301, "round-1.2"]
    names = [safe_name(name) for name in written]
    for name in names:
        write_text(tmp_path / name, "")
    assert (len(list(tmp_path.iterdir())), names[-1]) == (len(written), "round-1.2")
