"""`escape-author schema`."""

from escape_author.author.cli.console import say_json


def command() -> None:
    """Print the JSON Schema of a room, for editors that understand YAML.

    Save it as room.schema.json, and start a room with the comment
    `# yaml-language-server: $schema=room.schema.json`.
    """
    from escape_author.author.lint.shape.schema import room_schema

    say_json(room_schema())
