import shutil

import pytest

from tests.released.calls import RELEASES, folder_of


@pytest.fixture(params=RELEASES)
def release(request):
    return request.param


@pytest.fixture
def stored(release, tmp_path, monkeypatch):
    """The current folder, holding what a user of the release has on disk."""
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    shutil.copytree(folder_of(release) / "files", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    return tmp_path
