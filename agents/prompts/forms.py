"""The actions open to an agent, as functions to call or as a schema that constrains its reply."""

import json
from collections.abc import Mapping
from typing import Any

from escape_author.agents.rooms.calls import examinable, usable_items
from escape_author.agents.settings import Settings
from escape_author.engine.play.view import View

Verbs = Mapping[str, tuple[str, ...]]
_Schema = dict[str, Any]
# Each parameter of an action, and the names that it can take. None is any text.
_Parameters = dict[str, list[str] | None]

_THOUGHT = {"type": "string", "description": "Your reasoning, in a sentence or two."}


def request_fields(verbs: Verbs, view: View | None, settings: Settings) -> dict[str, Any]:
    """What a chat request needs for the action mode. It is nothing for `text` and `menu`."""
    if settings.actions not in ("tools", "schema"):
        return {}
    thought = {"thought": _THOUGHT} if settings.chain_of_thought else {}
    if view and settings.window is None:
        # Servers put these before the messages, so names that change would spoil the cached chat.
        verbs, view = {**verbs, "craft": ("tool", "other_tool")}, None
    actions = {verb: _properties(each) for verb, each in _open_actions(verbs, view).items()}
    if settings.actions == "tools":
        functions = (
            {
                "name": verb,
                "description": f"The action {verb}.",
                "parameters": _object(thought | each),
            }
            for verb, each in actions.items()
        )
        tools = [{"type": "function", "function": function} for function in functions]
        return {"tools": tools, "tool_choice": "required"}
    choice = {"anyOf": [_object({verb: _object(each)}) for verb, each in actions.items()]}
    schema = {"name": "step", "strict": True, "schema": _object(thought | {"action": choice})}
    return {"response_format": {"type": "json_schema", "json_schema": schema}}


def json_example(view: View | None, settings: Settings) -> str:
    action = {"apply": {"tool": "boot hook", "item": "tin trunk"}}
    if view is None:
        action = {"list_dir": {"path": "letters"}}
    thought = {"thought": "a sentence or two"} if settings.chain_of_thought else {}
    return json.dumps({**thought, "action": action})


def _open_actions(verbs: Verbs, view: View | None) -> dict[str, _Parameters]:
    if view is None:
        return {verb: dict.fromkeys(parameters) for verb, parameters in verbs.items()}
    bag, items = [tool.name for tool in view.bag], usable_items(view)
    every: dict[str, _Parameters] = {
        "click": {"name": list(view.targets)},
        "move": {"exit": list(view.exits)},
        "apply": {"tool": bag, "item": items},
        "input": {"text": None, "item": items},
        "craft": {"tool": bag, "other_tool": bag if len(bag) > 1 else []},
        "examine": {"name": examinable(view) if "examine" in verbs else []},
    }
    possible = {verb: each for verb, each in every.items() if [] not in each.values()}
    # Servers refuse an empty choice, and an agent in a dead end must still take its steps.
    return possible or {"click": {"name": None}}


def _properties(parameters: _Parameters) -> dict[str, _Schema]:
    return {
        parameter: {"type": "string"} | ({"enum": list(map(str, names))} if names else {})
        for parameter, names in parameters.items()
    }


def _object(properties: Mapping[str, _Schema]) -> _Schema:
    return {
        "type": "object",
        "properties": dict(properties),
        "required": list(properties),
        "additionalProperties": False,
    }
