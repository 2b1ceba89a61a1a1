"""Writing files when the disk is full, or the writer is killed."""

import errno
import os
import subprocess
import sys

import pytest

from escape_author import UsageError
from escape_author.engine.files import remove_stale_temporaries, write_atomically, write_together
from escape_author.engine.locks import folder_lock


def contents(folder):
    return {path.name: path.read_text() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("call", ["fsync", "replace"])
@pytest.mark.parametrize("failing", range(3))
def test_a_failure_at_any_file_leaves_them_all_as_they_were(tmp_path, monkeypatch, call, failing):
    write_together([(tmp_path / "a", "old"), (tmp_path / "sub/c", "old")])
    real, calls = getattr(os, call), iter(range(99))

    def fill_up(*arguments):
        if next(calls) == failing:
            raise OSError(errno.ENOSPC, "No space left on device")
        real(*arguments)

    monkeypatch.setattr(os, call, fill_up)
    with pytest.raises(UsageError, match="no space left"):
        write_together((tmp_path / name, "new") for name in ("a", "b", "sub/c"))
    assert contents(tmp_path) == {"a": "old", "c": "old"}


def test_a_killed_writer_is_cleared_up_after_and_a_live_one_is_not(tmp_path):
    (tmp_path / ".mine.tmp").write_text("mine")
    script = (
        "from escape_author.engine.files import write_together\n"
        "write_together([('a', 'new'), ('b', 'new')], precondition=lambda: input('staged\\n'))"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], cwd=tmp_path, **pipes) as writer:
        writer.stdout.readline()
        remove_stale_temporaries(tmp_path)
        writer.kill()
    assert len(contents(tmp_path)) == 3
    write_atomically(tmp_path / "c", "next")
    assert contents(tmp_path) == {".mine.tmp": "mine", "c": "next"}


def test_a_file_system_without_locks_is_still_written(tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", refuse)
    write_atomically(tmp_path / "a", "new")
    assert contents(tmp_path) == {"a": "new"}


def test_the_holder_of_a_folders_lock_writes_there_without_waiting(tmp_path, monkeypatch):
    monkeypatch.setattr("time.sleep", lambda seconds: pytest.fail("it waited for itself"))
    with folder_lock(tmp_path):
        write_atomically(tmp_path / "a", "new")
    assert contents(tmp_path) == {"a": "new"}
