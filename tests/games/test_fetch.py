import hashlib
import io
import tarfile
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from escape_author.engine.errors import NoAnswerError, UsageError
from escape_author.games import origins
from escape_author.games.fetch import fetch_rooms, published_checksums

FILES = {
    "attic.yaml": b"- name: attic\n  desc: Dusty.\n",
    "cellar.yaml": b"- name: cellar\r\n  desc: Damp.\r\n",
    "reference/key_log_attic.txt": b"{}\n",
}
CHECKSUMS = {name: hashlib.sha256(data).hexdigest() for name, data in FILES.items()}
CHECKOUT = {f"Repo-abc/data/{name}": data for name, data in FILES.items()}


def tar_of(files):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as tar:
        for name, data in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            tar.addfile(entry, io.BytesIO(data))
    return buffer.getvalue()


def zip_of(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def lay_out(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.fixture
def serve(monkeypatch):
    """Answer on loopback with a body, at a URL that redirects first as GitHub's does."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    servers, finished = [], threading.Event()

    def start(body, *, status=200, length=None, stall=False):
        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                moved = self.path != "/final"
                self.send_response(302 if moved else status)
                self.send_header("Location", "/final")
                self.send_header("Content-Length", str(0 if moved else length or len(body)))
                self.end_headers()
                if not moved:
                    self.wfile.write(body)
                    finished.wait(10 if stall else 0)

            def log_message(self, *_):
                pass

        server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        servers.append(server)
        return f"http://127.0.0.1:{server.server_port}/archive"

    yield start
    finished.set()
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.mark.parametrize("folder", ["Repo-abc", "Repo-abc/data"])
def test_copies_from_a_checkout_or_its_data_folder(tmp_path, out, folder):
    fetched = fetch_rooms(lay_out(tmp_path, CHECKOUT) / folder, out, checksums=CHECKSUMS)
    assert contents(out) == FILES
    assert fetched.written == tuple(out / name for name in FILES)


@pytest.mark.parametrize("pack", [tar_of, zip_of])
@pytest.mark.parametrize("where", ["path", "file URL", "loopback"])
def test_takes_only_the_expected_files_from_an_archive(tmp_path, out, serve, pack, where):
    extras = {"Repo-abc/old/attic.yaml": b"older", "../outside.txt": b"x", "Repo-abc/run.py": b"x"}
    body = pack({**extras, **CHECKOUT})
    path = lay_out(tmp_path, {"an archive": body}) / "an archive"
    origin = {"path": path, "file URL": path.as_uri(), "loopback": serve(body)}[where]
    fetch_rooms(origin, out, checksums=CHECKSUMS)
    assert contents(out) == FILES
    assert {path.name for path in tmp_path.iterdir()} == {"an archive", "out"}


def test_restores_line_ends_that_git_converted(tmp_path, out):
    converted = {
        **FILES,
        "attic.yaml": FILES["attic.yaml"].replace(b"\n", b"\r\n"),
        "cellar.yaml": FILES["cellar.yaml"].replace(b"\r\n", b"\n"),
    }
    fetch_rooms(lay_out(tmp_path / "in", converted), out, checksums=CHECKSUMS)
    assert contents(out) == FILES


def test_keeps_an_edited_file_and_fills_the_gaps(tmp_path, out):
    lay_out(out, {"attic.yaml": b"my work", "cellar.yaml": FILES["cellar.yaml"]})
    fetched = fetch_rooms(lay_out(tmp_path / "in", FILES), out, checksums=CHECKSUMS)
    assert contents(out) == {**FILES, "attic.yaml": b"my work"}
    assert (fetched.edited, fetched.unchanged) == ((out / "attic.yaml",), (out / "cellar.yaml",))


def test_downloads_nothing_if_nothing_is_lacking(out, serve):
    fetched = fetch_rooms(serve(b"", status=500), lay_out(out, FILES), checksums=CHECKSUMS)
    assert len(fetched.unchanged) == len(FILES)


def test_one_wrong_or_absent_file_stops_all_writing(tmp_path, out):
    origin = lay_out(tmp_path / "in", {"attic.yaml": FILES["attic.yaml"], "cellar.yaml": b"other"})
    with pytest.raises(UsageError, match=r"lacks reference/key_log_attic.txt.*wrong for cellar"):
        fetch_rooms(origin, out, checksums=CHECKSUMS)
    assert not out.exists()


@pytest.mark.parametrize(
    ("answer", "error", "message"),
    [
        ({"body": b"", "status": 404}, UsageError, "answered 404"),
        ({"body": b"", "status": 503}, NoAnswerError, "answered 503"),
        ({"body": b"<html>Sign in</html>"}, UsageError, "not an intact zip or tar"),
        ({"body": b""}, UsageError, "not an intact zip or tar"),
        ({"body": tar_of(CHECKOUT)[:120]}, UsageError, "not an intact zip or tar"),
        ({"body": zip_of(CHECKOUT)[:120]}, UsageError, "not an intact zip or tar"),
        ({"body": b"half", "length": 8}, NoAnswerError, "cut short"),
        ({"body": b"half", "length": 8, "stall": True}, NoAnswerError, "timed out"),
        ({"body": b"start", "length": 1 << 40}, UsageError, "larger than the limit"),
    ],
)
def test_a_failed_download_says_why_and_hides_the_query(out, serve, answer, error, message):
    timeout = 0.3 if answer.get("stall") else 30
    with pytest.raises(error, match=message) as raised:
        fetch_rooms(serve(**answer) + "?token=hush", out, checksums=CHECKSUMS, timeout=timeout)
    assert "hush" not in str(raised.value)
    assert not out.exists()


@pytest.mark.parametrize("pack", [tar_of, zip_of])
def test_refuses_an_archive_that_unpacks_past_the_limit(out, serve, monkeypatch, pack):
    monkeypatch.setattr(origins, "MAX_UNPACKED_BYTES", 1 << 20)
    with pytest.raises(UsageError, match="unpacks to more than the limit"):
        fetch_rooms(serve(pack({"zeros": bytes(2 << 20), **CHECKOUT})), out, checksums=CHECKSUMS)


def test_checksums_are_recorded_for_36_rooms_and_12_chains():
    names = published_checksums()
    assert sum(name.endswith(".yaml") for name in names) == 36
    assert sum(name.startswith("reference/") for name in names) == 12


def test_the_command_refuses_a_folder_without_the_rooms(cli, tmp_path):
    result = cli("fetch", "--from", tmp_path)
    assert result.returncode == 2
    assert "and 45 more files. Nothing was written." in result.stderr


def test_a_missing_published_room_names_the_command(cli):
    result = cli("diff", "data/game2-1.yaml", "data/game2-1-easy.yaml")
    assert result.returncode == 2
    assert "escape-author fetch" in result.stderr


def test_the_command_fetches_the_published_data(cli, tmp_path, published, serve):
    files = contents(published / "data")
    url = serve(tar_of({f"EscapeBench/data/{name}": data for name, data in files.items()}))
    assert cli("fetch", "--from", url).stdout == "Wrote 48 files to data.\n"
    assert contents(tmp_path / "data") == files

    (tmp_path / "data/game1-1.yaml").write_text("my work")
    (tmp_path / "data/game1-2.yaml").unlink()
    again = cli("fetch", "--from", published)
    assert again.returncode == 0
    assert "Kept data/game1-1.yaml" in again.stdout
    assert contents(tmp_path / "data") == {**files, "game1-1.yaml": b"my work"}
