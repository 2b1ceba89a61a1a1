import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def published():
    """EscapeBench's data/, traces/, forks/ and expected.json, which we may not ship."""
    folder = os.environ.get("ESCAPEBENCH_DIR")
    if not folder:
        pytest.skip("set ESCAPEBENCH_DIR to run the tests on the published rooms")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def sample_rooms():
    """Small rooms with one fault each, or valid but tricky, and a model-labelled expected.json."""
    return Path(__file__).parent / "fixtures" / "rooms"


@pytest.fixture
def cli(tmp_path):
    """Run the installed command in an empty folder. No run may end in a traceback."""

    def run(*arguments, stdin="", cwd=tmp_path, env=None):
        command = [Path(sys.executable).parent / "escape-author", *map(str, arguments)]
        result = subprocess.run(
            command,
            input=stdin,
            cwd=cwd,
            env={**os.environ, **(env or {})},
            capture_output=True,
            encoding="utf-8",
            timeout=240,
        )
        assert "Traceback" not in result.stderr, result.stderr
        return result

    return run
