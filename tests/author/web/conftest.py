import pytest

from escape_author import find_rooms, load_room
from escape_author.author.web import format_game_page, player_module


@pytest.fixture
def embedded(open_page):
    """A blank page with `mountPlayer` and an element `pane`, as a program that embeds it has."""
    page = open_page("about:blank")
    page.set_content('<p id="outside">Outside</p><div id="pane" style="width:520px;height:600px">')
    script = player_module() + "\nwindow.mountPlayer = mountPlayer;"
    page.add_script_tag(content=script, type="module")
    page.wait_for_function("'mountPlayer' in window")
    return page


@pytest.fixture(scope="session")
def tutorial(tmp_path_factory):
    path = tmp_path_factory.mktemp("site") / "tutorial.html"
    format_game_page(load_room(find_rooms(["tutorial"])[0])).write(path)
    return path


@pytest.fixture
def publish(tmp_path):
    def write(room, folder="", **options):
        path = tmp_path / folder / f"{room.name}.html"
        path.parent.mkdir(exist_ok=True)
        path.write_text(format_game_page(room, **options).html, "utf-8")
        return path

    return write
