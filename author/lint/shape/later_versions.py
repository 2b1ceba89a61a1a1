"""What to say when a room uses something of a later version than its own."""

from escape_author.engine.format.vocabulary import UPGRADE


def needs_extended(what: str) -> str:
    return (
        f"{what} needs the extended format: put the line `scenes:` above the first scene. "
        "`export --escapebench` then writes plain rooms from it"
    )


def needs_version(what: str, since: int) -> str:
    if since < 2:
        return needs_extended(what)
    return f"{what} needs version {since} of the extended format: {UPGRADE}"
