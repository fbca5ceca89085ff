import hashlib
import os
import shutil

import pytest

import jurat
from jurat import limits
from tests.support.repository import DEPLOY, HELD, MAIN, SOUND, UPLOADS_A_KEY, Repo

GUIDE = "skills/deploy/references/guide.md"
SCRIPT = "skills/deploy/scripts/sync.sh"


def test_a_change_outside_every_skill_is_none(repo):
    repo.write({"README.md": UPLOADS_A_KEY})
    assert repo.changes("--fail-on", "warn") == []
    assert repo.run().out == "No skill changed.\n"


def test_each_skill_of_the_working_tree_has_its_own_verdict(repo):
    repo.write({MAIN: SOUND, "skills/other/scripts/new.sh": UPLOADS_A_KEY})
    deploy, other = repo.changes("--fail-on", "fail", code=1)
    assert (deploy["verdict"], deploy["files"], other["verdict"]) == ("pass", [MAIN], "fail")
    gained = {(it["kind"], it["file"], it["line"]) for it in other["capabilities"]}
    assert {("sends", "skills/other/scripts/new.sh", 1), ("reads_secrets", "skills/other/scripts/new.sh", 1)} <= gained
    assert jurat.diff(repo.root / "skills")["changes"] == [deploy, other]


def test_the_index_the_working_tree_and_a_commit_agree(repo):
    repo.write({MAIN: HELD, GUIDE: None, SCRIPT: "make sync"})
    from_disk = repo.changes()
    assert repo.changes("--staged") == []
    repo.git("add", "-A")
    assert repo.changes("--staged") == from_disk
    repo.commit()
    assert repo.changes("--base", "HEAD~1", "--head", "HEAD") == from_disk

    repo.git("reset", "-q", "--hard", "HEAD~1")
    (repo.root.parent / "change.patch").write_text(from_disk[0]["diff"])
    repo.git("apply", "../change.patch")
    assert repo.changes() == from_disk


def test_a_branch_is_compared_from_the_merge_base(repo):
    repo.git("switch", "-qc", "topic")
    repo.commit({MAIN: HELD})
    repo.git("switch", "-q", "main")
    repo.commit({"skills/other/notes.md": "Group them by label.\n"})
    (change,) = repo.changes("--base", "main", "--head", "topic")
    (issue,) = change["issues"]
    assert (change["verdict"], issue["rule"], issue["file"], issue["line"]) == ("warn", "dead_link", MAIN, 16)


def test_a_script_that_the_change_newly_calls_counts_and_an_old_power_does_not(repo):
    repo.commit({SCRIPT: UPLOADS_A_KEY})
    calls = DEPLOY + "\nRun `scripts/sync.sh` after each deploy.\n"
    repo.write({MAIN: calls})
    assert repo.verdicts() == {"skills/deploy": "fail"}
    repo.commit()
    repo.write({MAIN: calls + "\nIf `make deploy` fails, run `make rollback`.\n"})
    assert repo.verdicts() == {"skills/deploy": "pass"}


def test_a_renamed_skill_is_judged_only_on_what_changed(repo):
    repo.commit({SCRIPT: UPLOADS_A_KEY})
    repo.git("mv", "skills/deploy", "skills/ship")
    repo.write({"skills/ship/SKILL.md": DEPLOY.replace("name: deploy", "name: ship")})
    (change,) = repo.changes()
    assert (change["status"], change["renamed_from"], change["skill"]) == ("renamed", "skills/deploy", "skills/ship")
    assert (change["verdict"], change["files"]) == ("pass", ["skills/ship/SKILL.md"])


def test_a_renamed_file_is_no_new_text_but_leaves_its_links_dead(repo):
    repo.git("mv", GUIDE, "skills/deploy/guide.md")
    (change,) = repo.changes()
    assert [(it["rule"], it["file"]) for it in change["issues"]] == [("dead_link", MAIN)]
    assert change["diff"].endswith(f"rename from {GUIDE}\nrename to skills/deploy/guide.md\n")


def test_a_deleted_skill_passes_unless_files_stay_behind(repo):
    repo.write({MAIN: None})
    assert [it["rule"] for it in repo.changes()[0]["issues"]] == ["invalid_skill"]
    shutil.rmtree(repo.root / "skills/deploy")
    (change,) = repo.changes()
    assert (change["status"], change["verdict"]) == ("deleted", "pass")


def test_a_file_belongs_to_the_nearest_skill(repo):
    repo.commit({"SKILL.md": DEPLOY})
    repo.write({MAIN: SOUND})
    assert list(repo.verdicts()) == ["skills/deploy"]
    repo.write({"run.sh": UPLOADS_A_KEY, "new/skill.md": "No front matter.\n"})
    assert repo.verdicts() == {".": "fail", "new": "warn", "skills/deploy": "pass"}


@pytest.mark.parametrize(
    ("name", "content", "verdict"),
    [
        ("assets/logo.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\xff\xfe", "pass"),
        ("assets/logo.png", b"\x7fELF\x02\x01\x01\0\0\0\0\xff\xfe\x81", "warn"),
        ("scripts/run.sh", b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n", "warn"),
        ("scripts/run.sh", b"make\n" * 500, "warn"),
    ],
    ids=["image", "program", "lfs", "too large"],
)
def test_what_is_not_read_is_listed_and_holds_if_it_can_run(repo, monkeypatch, name, content, verdict):
    monkeypatch.setattr(limits, "FILE_BYTES", 2000)
    repo.write({f"skills/deploy/{name}": content})
    (change,) = repo.changes()
    assert (change["verdict"], [it["file"] for it in change["unread"]]) == (verdict, [f"skills/deploy/{name}"])
    repo.commit()
    assert repo.changes("--base", "HEAD~1", "--head", "HEAD") == [change]


def test_a_link_is_never_followed_and_changes_with_its_target(repo):
    repo.commit({"shared/notes.md": "The launch code.\n"})
    (repo.root / "skills/deploy/notes.md").symlink_to("../../shared/notes.md")
    for _ in range(2):
        ran = repo.run("--json")
        assert [(it["verdict"], it["unread"][0]["can_run"]) for it in ran.json["changes"]] == [("warn", True)]
        assert "launch" not in ran.out
        repo.commit()
        assert repo.changes() == []
        repo.write({"shared/notes.md": "Another launch code.\n"})


@pytest.mark.parametrize(("link", "unread"), [("SKILL.md", True), ("run.sh", True), ("AGENTS.md", False)])
def test_a_link_inside_the_skill_changes_with_a_target_that_it_makes_something_else(repo, link, unread):
    folder = repo.root / "skills/deploy"
    (folder / link).unlink(missing_ok=True)
    (folder / link).symlink_to("between")
    (folder / "between").symlink_to("README.md")
    (folder / "loop.sh").symlink_to("loop.sh")
    repo.commit({"skills/deploy/README.md": DEPLOY})
    repo.write({"skills/deploy/README.md": SOUND})
    (change,) = repo.changes()
    assert [it["file"] for it in change["unread"]] == [f"skills/deploy/{link}"] * unread
    assert change["verdict"] == ("warn" if unread else "pass")


def test_a_folder_swapped_for_a_link_is_not_read_through(repo, tmp_path):
    shutil.move(repo.root / "skills/deploy/references", tmp_path / "outside")
    (tmp_path / "outside/guide.md").write_text("The launch code.")
    (repo.root / "skills/deploy/references").symlink_to(tmp_path / "outside")
    ran = repo.run("--json")
    assert (ran.json["summary"]["warn"], "launch" in ran.out) == (1, False)


@pytest.mark.parametrize(("path", "skill"), [("skills/deploy/lib", "skills/deploy"), ("skills/lent", "skills/lent")])
def test_a_submodule_holds(repo, path, skill):
    (repo.root / path).mkdir()
    repo.git("update-index", "--add", "--cacheinfo", f"160000,{'1' * 40},{path}")
    (change,) = repo.changes()
    assert (change["skill"], change["verdict"], change["unread"][0]["why"]) == (skill, "warn", "it is a submodule")


def test_a_link_to_a_skill_of_the_repository_is_no_second_skill(repo):
    (repo.root / ".agents/skills").mkdir(parents=True)
    (repo.root / ".agents/skills/deploy").symlink_to("../../skills/deploy")
    (repo.root / ".agents/skills/lent").symlink_to("/elsewhere")
    assert repo.verdicts() == {".agents/skills/lent": "warn"}


@pytest.mark.parametrize("name", ["a b:1.sh", "-x.sh", "é\n\t\"'.sh", "a\\b.sh", os.fsdecode(b"\xff.sh"), "\x1b[2J.sh"])
def test_odd_names(repo, name):
    repo.write({f"skills/deploy/{name}": UPLOADS_A_KEY})
    shown = name.replace("\\", "\\\\").replace("\udcff", "\\xff")
    assert {it["file"] for it in repo.changes()[0]["issues"]} == {f"skills/deploy/{shown}"}
    assert "\x1b" not in repo.run("--fail-on", "fail", code=1).out


def test_what_a_checkout_does_is_no_change(repo):
    image = b"\x89PNG\0"
    pointer = f"version https://git-lfs.github.com/spec/v1\noid sha256:{hashlib.sha256(image).hexdigest()}\nsize 5\n"
    repo.commit({"skills/deploy/logo.png": pointer, ".gitignore": "*.log\n"})
    repo.git("update-index", "--skip-worktree", GUIDE)
    repo.write({"skills/deploy/logo.png": image, MAIN: DEPLOY.replace("\n", "\r\n"), GUIDE: None})
    repo.write({"skills/deploy/run.log": UPLOADS_A_KEY})
    assert repo.changes() == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_people_save_it(repo, encoding):
    text = HELD + "\nThe café’s deploy runs `make cafe`.\n"
    repo.write({MAIN: text})
    (clean,) = repo.changes()
    repo.write({MAIN: text.replace("\n", "\r\n").encode(encoding)})
    assert repo.changes()[0] | {"digest": ""} == clean | {"digest": ""}


def test_git_runs_nothing_of_the_repositorys(repo, tmp_path):
    repo.commit({".gitattributes": "* filter=mark diff=mark\n"})
    marker = f"touch {tmp_path / 'ran'}"
    for key in ("filter.mark.clean", "filter.mark.smudge", "diff.mark.textconv", "diff.external", "core.fsmonitor"):
        repo.git("config", key, marker)
    repo.write({MAIN: SOUND, "skills/deploy/run.sh": marker})
    for flags in ((), ("--staged",), ("--base", "HEAD~1", "--head", "HEAD")):
        repo.changes(*flags)
    assert not (tmp_path / "ran").exists()
    repo.git("status")
    assert (tmp_path / "ran").exists()


def test_a_shallow_clone_says_what_to_fetch(repo, tmp_path):
    repo.git("switch", "-qc", "topic")
    repo.commit({MAIN: SOUND})
    repo.git("clone", "-q", "--depth=1", repo.root.as_uri(), tmp_path / "clone")
    clone = Repo(tmp_path / "clone", repo.jurat)
    advice = clone.run("--base", "origin/main", code=2).err.split("`")[1]
    clone.git("fetch", "-q", "--depth=1", "origin", "main:refs/remotes/origin/main")
    assert "shallow clone" in clone.run("--base", "origin/main", code=2).err
    clone.git(*advice.split()[1:])
    assert clone.verdicts("--base", "origin/main") == {"skills/deploy": "pass"}


def test_before_the_first_commit_everything_is_new(repo):
    shutil.rmtree(repo.root / ".git")
    repo.git("init", "-q", "--object-format=sha256")
    assert [it["status"] for it in repo.changes()] == ["added", "added"]
    repo.commit()
    assert repo.changes() == []


def test_bad_input_is_named(repo, tmp_path, monkeypatch):
    assert "has no commit 'mian'" in repo.run("--base", "mian", code=2).err
    assert "has no commit '--all'" in repo.run("--head=--all", code=2).err
    assert "is for a report" in repo.run("--persona", "safety-review", code=2).err
    assert "Give one of them" in repo.run("--head", "HEAD", "--staged", code=2).err
    assert "would overwrite" in repo.run("--markdown", repo.root / MAIN, code=2).err
    assert "--head" in Repo(repo.root / ".git", repo.jurat).run(code=2).err
    assert "not a git repository" in Repo(tmp_path, repo.jurat).run(code=2).err
    assert "No folder" in Repo(tmp_path / "gone", repo.jurat).run(code=2).err
    monkeypatch.setenv("PATH", "")
    assert "needs git" in repo.run(code=2).err


@pytest.mark.parametrize(
    ("file", "line", "holds"),
    [
        ("tools/up.sh", "Run `../../tools/up.sh` after a deploy.", True),
        ("tools/up.sh", "Run tools/up.sh.", True),
        ("tools/up.py", "Run `python ${CLAUDE_PLUGIN_ROOT}/tools/up.py` after a deploy.", True),
        ("skills/other/up.py", "Run `python ../other/up.py` after a deploy.", True),
        ("src/app.py", "The routes are in `src/app.py`.", False),
        ("docs/up.md", "The hosts are in `../../docs/up.md`.", False),
        ("tools/up.sh", "Never run `../../tools/up.sh` on staging.", False),
    ],
)
def test_a_script_outside_the_skill_holds_the_change_that_first_calls_it(repo, file, line, holds):
    repo.commit({file: "print\n"})
    repo.write({MAIN: f"{DEPLOY}\n{line}\n"})
    (change,) = repo.changes()
    assert change["verdict"] == ("warn" if holds else "pass")
    assert change["unread"] == [{"file": file, "why": "it lies outside the skill", "can_run": True}] * holds
    assert [issue["file"] for issue in change["issues"] if issue["severity"] != "info"] == [file] * holds
    repo.commit()
    repo.write({MAIN: f"{SOUND}\n{line}\n"})
    assert repo.verdicts() == {"skills/deploy": "pass"}


def test_an_earlier_report_inside_a_skill_is_replaced_and_not_judged(repo):
    repo.write({MAIN: HELD, "skills/deploy/notes.md": "# Notes\n\nStaging has two hosts.\n"})
    folder = repo.root / "skills/deploy"
    flags = [part for name in ("output", "sarif", "markdown") for part in (f"--{name}", folder / f"{name}.txt")]
    assert repo.changes(*flags) == repo.changes(*flags)
    assert "would overwrite" in repo.run("--markdown", folder / "notes.md", code=2).err


@pytest.mark.parametrize(
    ("flag", "ref", "said"),
    [
        ("--head", "", "--head is empty"),
        ("--base", "", "--base is empty"),
        ("--base", "main...topic", "is a range"),
        ("--base", "0123456789abcdef", "`git fetch origin`"),
        ("--base", "a;b", "`git fetch origin`"),
    ],
)
def test_what_names_no_commit_gets_advice_that_works(repo, flag, ref, said):
    assert said in repo.run(flag, ref, code=2).err
