"""What programs can depend on: commands, flags, JSON fields and Python names, as plain data."""

import importlib
import inspect
import json

import typer

from escape_author.author.cli.app import build_app

PACKAGES = ("escape_author", "escape_author.agents")


def commands():
    """For each command: its arguments in order, and each flag with what it takes."""
    found = {}
    for name, command in typer.main.get_command(build_app()).commands.items():
        options = [each for each in command.params if each.param_type_name == "option"]
        arguments = [each for each in command.params if each not in options]
        found[name] = {
            "arguments": [
                {"many": each.nargs < 0, "required": each.required} for each in arguments
            ],
            "flags": {
                flag: _takes(each) for each in options for flag in each.opts + each.secondary_opts
            },
        }
    return found


def _takes(option):
    if option.is_flag:
        return ["nothing"]
    choices = [f"choice {choice}" for choice in getattr(option.type, "choices", ())]
    return ["a value", *choices, *(["repeats"] if option.multiple else [])]


def python_names():
    found = {}
    for package in map(importlib.import_module, PACKAGES):
        for name in package.__all__:
            found |= describe(f"{package.__name__}.{name}", getattr(package, name))
    return found


def describe(name, value):
    """A function's parameters. For a class, those of its constructor, and all its members."""
    found = {name: parameters(value)}
    if inspect.isclass(value):
        for member in members(value):
            found[f"{name}.{member}"] = parameters(getattr(value, member, None))
    return found


def members(kind):
    names = set()
    for base in kind.__mro__:
        if base.__module__.startswith("escape_author"):
            names |= {*vars(base), *inspect.get_annotations(base)}
    return sorted(name for name in names if not name.startswith("_"))


def parameters(value):
    """Such as ["room", "view=", "*", "budget="]. None for what is not called."""
    if not callable(value):
        return None
    try:
        signature = inspect.signature(value).parameters.values()
    except ValueError:
        return None
    words = []
    for each in signature:
        if each.kind == each.KEYWORD_ONLY and "*" not in words:
            words.append("*")
        if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            words.append(each.name + ("" if each.default is each.empty else "="))
    return words


def json_fields(text):
    """Each field of some JSON or JSON Lines, as in `rooms[].plan.steps: int`."""
    try:
        values = [json.loads(text)]
    except ValueError:
        values = [json.loads(line) for line in text.splitlines()]
    return sorted({field for value in values for field in _fields(value, "")})


def _fields(value, path):
    if isinstance(value, dict):
        for key, each in value.items():
            yield from _fields(each, f"{path}.{key}".lstrip("."))
    elif isinstance(value, list):
        for each in value:
            yield from _fields(each, f"{path}[]")
    kind = "number" if type(value) in (int, float) else type(value).__name__
    yield path if value is None else f"{path}: {kind}"
