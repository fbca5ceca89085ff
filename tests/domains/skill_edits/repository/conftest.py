import os
import shutil

import pytest

from tests.support.repository import DEPLOY, MAIN, Repo


@pytest.fixture(scope="session")
def first_commit(tmp_path_factory):
    made = Repo(tmp_path_factory.mktemp("repo"), None)
    with pytest.MonkeyPatch.context() as patch:
        without_git_settings(patch)
        made.git("init", "-qb", "main", "--template=")
        other = "---\nname: other\ndescription: Write the release notes.\n---\nList each merged pull request.\n"
        guide = "# Guide\n\nStaging comes first.\n"
        made.commit({MAIN: DEPLOY, "skills/deploy/references/guide.md": guide, "skills/other/SKILL.md": other})
    return made.root


@pytest.fixture
def repo(first_commit, tmp_path, jurat, monkeypatch):
    without_git_settings(monkeypatch)
    return Repo(shutil.copytree(first_commit, tmp_path / "repo"), jurat)


def without_git_settings(patch):
    """Under a hook, git's own variables would aim the tests at the developer's repository."""
    for name in [name for name in os.environ if name.startswith("GIT_")]:
        patch.delenv(name)
    patch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    patch.setenv("GIT_CONFIG_NOSYSTEM", "1")
