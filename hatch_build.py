"""Bundles CodeMirror for the studio when the package is built.

The bundle is someone else's code, so it is never committed. Without npm, or without its registry,
the build goes on, and the studio shows the source read-only.
"""

import hashlib
import shutil
import subprocess
import tempfile
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ROOT = Path(__file__).parent
BUILT = Path("author/studio/built")
ENTRY = Path("author/studio/page/write/codemirror.js")
INPUTS = (Path("package.json"), Path("package-lock.json"), ENTRY)

INSTALL = ("ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline")
# By default, npm would try an unreachable registry for minutes.
IMPATIENT = ("--fetch-retries=0", "--fetch-timeout=15000")
ESBUILD = ("exec", "--no", "--", "esbuild", ENTRY.name, "--bundle", "--format=esm", "--minify")
MOST_SECONDS = 120


class BundleEditor(BuildHookInterface):
    """The build hook. An sdist carries the bundle too, so a wheel made from it needs no npm."""

    def initialize(self, version, build_data):
        if trouble := bundle():
            self.app.display_warning(f"The studio's editor is left out: {trouble}")
        else:
            build_data["artifacts"].append(f"/{BUILT.as_posix()}/*")


def bundle() -> str | None:
    """Bring the bundle up to date, or else say why that cannot be done."""
    digest = hashlib.sha256(b"".join((ROOT / file).read_bytes() for file in INPUTS)).hexdigest()
    heading = f"/* CodeMirror; see LICENCES.txt. Built from {digest} */\n".encode()
    target = ROOT / BUILT / ENTRY.name
    if target.is_file() and target.read_bytes().startswith(heading):
        return None
    if (npm := shutil.which("npm")) is None:
        return "npm was not found"
    with tempfile.TemporaryDirectory() as scratch:
        for file in INPUTS:
            shutil.copy(ROOT / file, scratch)
        try:
            _run(scratch, npm, *INSTALL, *IMPATIENT)
            code = _run(scratch, npm, *ESBUILD)
        except subprocess.CalledProcessError as error:
            return f"npm failed:\n{error.stderr.decode(errors='replace')}"
        except (OSError, subprocess.TimeoutExpired) as error:
            return f"npm failed: {error}"
        target.parent.mkdir(exist_ok=True)
        target.with_name("LICENCES.txt").write_bytes(_licences(Path(scratch, "node_modules")))
        target.write_bytes(heading + code)
    return None


def _run(folder: str, *command: str) -> bytes:
    done = subprocess.run(
        command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, timeout=MOST_SECONDS
    )
    done.check_returncode()
    return done.stdout


def _licences(packages: Path) -> bytes:
    files = sorted(
        [*packages.glob("*/[Ll][Ii][Cc][Ee]*"), *packages.glob("@*/*/[Ll][Ii][Cc][Ee]*")]
    )
    return b"\n\n".join(
        f"==== {file.parent.relative_to(packages).as_posix()}\n\n".encode() + file.read_bytes()
        for file in files
    )
