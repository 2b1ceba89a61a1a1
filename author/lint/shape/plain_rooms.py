"""What to say when a plain room uses something of the extended format."""


def needs_extended(what: str) -> str:
    return (
        f"{what} needs the extended format: put the line `scenes:` above the first scene. "
        "`export --escapebench` then writes plain rooms from it"
    )
