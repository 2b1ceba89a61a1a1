import json

import pytest

from escape_author.author.draw import draw


@pytest.fixture
def drawn(tmp_path):
    """Draw a room, and give the file's text, or its data if it is JSON."""

    def run(room, extension="json", **options):
        out = tmp_path / f"picture.{extension}"
        draw(room, out, **options)
        text = out.read_text(encoding="utf-8")
        return json.loads(text) if extension == "json" else text

    return run
