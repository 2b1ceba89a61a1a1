import json
import subprocess
import sys

import pytest

from tests.agents.helpers import PROGRAMS


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces `ulimit -v`")
def test_a_limit_on_address_space_does_not_abort_the_second_method():
    script = 'ulimit -v 200000 && exec "$0" solve --verify crumbs --format json'
    done = subprocess.run(["sh", "-c", script, PROGRAMS / "escape-author"], capture_output=True)
    assert done.returncode in (0, 3), done.stderr
    assert json.loads(done.stdout)["rooms"][0]["verdict"] in ("winnable", "unknown")
