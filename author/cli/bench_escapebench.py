"""What EscapeBench's scripts pass to `bench`, where the parser alone cannot make sense of it."""

_TAKE_SEVERAL = ("--models", "--gpus")
_THEIRS_ALONE = ("--games", "--models", "--use_cot", "--is_api", "--stuck_steps", "--max_steps")


def regroup(words: list[str], loose: list[str]) -> tuple[list[str], list[str]]:
    """Split the loose arguments into rooms and further values of `--models A B`.

    The parser gives an option one value and takes the rest for arguments. Those of `--gpus` are
    dropped: EscapeBench's agents never read it either.
    """
    rooms, models, option, in_a_row = list(loose), [], "", 0
    for word in words:
        if word.startswith("-"):
            option, in_a_row = word, 0
        elif option in _TAKE_SEVERAL:
            if in_a_row and word in rooms:
                rooms.remove(word)
                models += [word] if option == "--models" else []
            in_a_row += 1
    return rooms, models


def cost_warning(words: list[str], *, has_agent: bool, has_runs: bool) -> str | None:
    """Their scripts play one agent once. Our defaults would cost ten times as much."""
    wanted = [
        *([] if has_agent else ["--agent base or --agent escape"]),
        *([] if has_runs else ["--runs 1"]),
    ]
    if not wanted or not any(word in _THEIRS_ALONE for word in words):
        return None
    return f"EscapeBench would play one agent once: for that, add {', and '.join(wanted)}."
