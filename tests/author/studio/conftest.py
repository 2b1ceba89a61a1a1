import pytest

from tests.author.studio.studios import ROOM, RunningStudio


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    """A studio on the folder `rooms`, which has a room outside it."""
    outside = tmp_path_factory.mktemp("studio")
    (outside / "outside.yaml").write_text(ROOM)
    (outside / "rooms").mkdir()
    with RunningStudio(outside / "rooms") as running:
        yield running


@pytest.fixture
def open_room(studio, open_page, request):
    """Write a room into the studio's folder, and open it. The page may ask no one else."""
    from tests.author.studio.pages import LAPTOP, StudioPage

    pages = []

    def open_(text=ROOM):
        path = studio.folder / f"{request.node.name}.yaml"
        path.write_text(text)
        pages.append(open_page(studio.address_of(path.name), viewport=LAPTOP))
        room = StudioPage(pages[-1], text)
        room.path = path
        room.has_picture()
        return room

    yield open_
    own = (f"http://127.0.0.1:{studio.port}/", "blob:", "data:")
    assert all(address.startswith(own) for page in pages for address in page.requested)
