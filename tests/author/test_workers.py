import asyncio
import os
import sys
from contextlib import aclosing

import pytest

from escape_author import NoAnswerError
from escape_author.author.workers.pool import WorkerPool

# It answers with its process id, and then does as the job's name says.
STAND_IN = """\
#!/bin/sh
while read -r job; do
    echo "{\\"pid\\": $$}"
    case $job in *endless*) exec sleep 60 ;; *fatal*) exit 1 ;; esac
    echo null
done
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
def test_abandoned_and_dead_workers_are_replaced_and_none_outlives_the_pool(tmp_path, monkeypatch):
    (python := tmp_path / "python").write_text(STAND_IN)
    python.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(python))

    async def use():
        workers, pids = WorkerPool("jobs", size=4, prestarted=3), set()
        for _ in range(5):  # More than may run at once.
            async with aclosing(workers.run("endless", {})) as results:
                pids.add((await anext(results))["pid"])
        with pytest.raises(NoAnswerError):
            [each async for each in workers.run("fatal", {})]
        (answer,) = [each async for each in workers.run("quick", {})]
        assert len(pids) == 5 and answer["pid"] not in pids
        await workers.close()
        return {*pids, answer["pid"]}

    for pid in asyncio.run(use()):
        with pytest.raises(ProcessLookupError):
            os.kill(pid, 0)
