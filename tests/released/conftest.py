import shutil

import pytest

from tests.released.calls import FILES


@pytest.fixture
def stored(tmp_path, monkeypatch):
    """The folder that `cli` runs in, holding what a user of the release has on disk."""
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    shutil.copytree(FILES, tmp_path, dirs_exist_ok=True)
    return tmp_path
