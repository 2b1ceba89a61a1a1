"""A plain or version 1 room, with its easy and hard texts, as one version 2 file."""

from escape_author.author.importing.importer import ImportedRoom, import_room

__all__ = ["ImportedRoom", "import_room"]
