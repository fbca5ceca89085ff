import os

import pytest

from jurat.errors import WriteError
from jurat.files.writing import locked, replacing, safe_name, write_json, write_text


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


def test_a_long_run_removes_a_killed_ones_draft_and_not_a_live_ones(tmp_path):
    (tmp_path / ".a.0123456789abcdef.tmp").touch()
    with replacing(tmp_path / "a", long_run=True) as slow:
        with replacing(tmp_path / "a", long_run=True) as quick:
            quick.write("quick")
        slow.write("slow")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("a", "slow")]


def test_a_lock_keeps_others_out_until_it_is_freed(tmp_path):
    path = tmp_path / "lock"
    with locked(path, 0), pytest.raises(TimeoutError, match="another run holds"), locked(path, 0.03):
        pass
    with locked(path, 0):
        pass


def test_a_link_to_a_redirected_output_is_written_through(tmp_path):
    with (tmp_path / "log").open("w", buffering=1) as log:
        os.set_inheritable(log.fileno(), True)
        (tmp_path / "stdout").symlink_to(f"/dev/fd/{log.fileno()}")
        log.write("before\n")
        write_text(tmp_path / "stdout", "written\n")
        log.write("after\n")
    assert ((tmp_path / "stdout").is_symlink(), (tmp_path / "log").read_text()) == (True, "before\nwritten\nafter\n")
