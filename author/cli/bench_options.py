"""The options of `bench`, by the panel of its help that lists them."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer


def _panel(title: str) -> Any:
    def option(metavar: str | None, text: str, *names: str) -> Any:
        return typer.Option(*names, metavar=metavar, help=text, rich_help_panel=title)

    return option


Tasks = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="ROOM...",
        help="Rooms: each a file, a folder or a bare name. For errands: their names or files.",
        show_default=False,
    ),
]

_what = _panel("What to play")
Agents = Annotated[
    list[str] | None,
    _what(
        "NAME",
        "base, escape, oracle, random, explorer, heuristic, idle, package.module:Class or "
        "'cmd:PROGRAM'. Repeat it for more.",
    ),
]
Models = Annotated[
    list[str] | None, _what("NAME", "A model's name on the server. May be repeated.")
]
Suite = Annotated[
    Literal["rooms", "errands"], _what(None, "Escape rooms, or simple file and search tasks.")
]
Runs = Annotated[
    int | None, _what("N", "Runs of each task. Default: 5, or 1 on rooms without a model.")
]
Config = Annotated[
    Path | None, _what("FILE", "An experiment: named variants in YAML, in place of other options.")
]
ConfigSchema = Annotated[
    bool, _what(None, "Print the JSON Schema of that file, and stop.", "--config-schema")
]

_rules = _panel("Protocol")
Protocol = Annotated[
    Literal["paper", "walk", "challenge"],
    _rules(
        None,
        "`paper`: hints from the chain, and free travel. `walk`: hints from the solver, on foot. "
        "`challenge`: no hints, four times the shortest route in steps, and scored by efficiency.",
    ),
]
MaxSteps = Annotated[int, _rules("N", "The most steps in an episode.")]
StuckSteps = Annotated[
    int,
    _rules("N", "Steps without progress before a hint; -1 for never."),
]
StuckBehavior = Annotated[
    Literal["help", "exit"],
    _rules(None, "Give a stuck agent a hint, or end its episode."),
]
Seed = Annotated[int, _rules("N", "Seeds the errands and the random agent.")]

_agents = _panel("The agents base and escape")
Memory = Annotated[
    str | None,
    _agents(
        "N|all",
        "Past steps shown to the model, or `all` as one chat. Default: 10, or all under challenge.",
    ),
]
ChainOfThought = Annotated[bool, _agents(None, "Ask for a thought before each action.")]
Actions = Annotated[
    Literal["text", "menu", "tools", "schema"],
    _agents(
        "MODE",
        "How the model acts: by a call in its `text`, one copied from a `menu`, `tools` (function "
        "calling), or JSON held to a `schema`.",
    ),
]
Reflection = Annotated[bool, _agents(None, "Let `escape` keep a task list.")]
Foresight = Annotated[bool, _agents(None, "Let `escape` propose and try uses of what is new.")]
Prompts = Annotated[
    Path | None, _agents("DIR", "Templates that replace the bundled ones of the same name.")
]
SavePrompts = Annotated[Path | None, _agents("DIR", "Copy the bundled templates there, and stop.")]

_requests = _panel("Requests to the model")
Temperature = Annotated[float, _requests("T", "The sampling temperature.")]
MaxReplyTokens = Annotated[int | None, _requests("N", "The most tokens in a reply.")]
ReasoningEffort = Annotated[
    str | None, _requests("LEVEL", "For a reasoning model, as its server spells it: low, high, ...")
]
SamplingSeed = Annotated[
    int | None,
    _requests("N", "The model's sampling seed in the first run; it goes up with each run."),
]
ExtraRequest = Annotated[
    list[str] | None,
    _requests(
        "NAME=JSON", "A further field for each request, such as `top_p=0.9`. Repeat it for more."
    ),
]

_servers = _panel("Servers")
BaseUrl = Annotated[
    list[str] | None,
    _servers(
        "URL",
        "An OpenAI-compatible server, or EscapeBench's if it ends in /predict. "
        "The key comes from `OPENAI_API_KEY` or secret.json.",
    ),
]
Timeout = Annotated[float, _servers("SECONDS", "The time limit for one call to the model.")]
Retries = Annotated[int, _servers("N", "How many times to retry a call that fails.")]
MediawikiUrl = Annotated[str | None, _servers("URL", "An api.php for errands to search.")]
SearxngUrl = Annotated[str | None, _servers("URL", "A SearXNG server for errands to search.")]
Contact = Annotated[
    str | None, _servers("ADDRESS", "Your e-mail or web address, to be sent with those searches.")
]

_cost = _panel("Cost")
Prices = Annotated[
    list[str] | None,
    _cost(
        "MODEL=IN/OUT",
        "The price of a million tokens. A third and a fourth part are for cache reads and writes.",
    ),
]
MaxCost = Annotated[float | None, _cost("AMOUNT", "Stop, ready to resume, once this is spent.")]
DryRun = Annotated[
    bool, _cost(None, "Estimate the calls and their cost, and make none.", "--dry-run")
]

_running = _panel("Running")
Out = Annotated[
    Path | None, _running("DIR", "Where the run is kept and resumed from. Default: runs/SUITE.")
]
Jobs = Annotated[
    int | None, _running("N", "Episodes at a time. Default: 4, or a cluster's threads.")
]
MaxTokensTotal = Annotated[
    int | None, _running("N", "Stop, ready to resume, once this many tokens are spent.")
]
Overwrite = Annotated[
    bool, _running(None, "Discard these episodes, and play them again.", "--overwrite")
]
AgentTimeout = Annotated[float, _running("SECONDS", "The time limit for your own agent's answer.")]
LogPrompts = Annotated[
    bool, _running(None, "Keep each prompt in the journal too.", "--log-prompts")
]
Scheduler = Annotated[str | None, _running("ADDRESS", "Play on this Dask cluster.")]

# EscapeBench's flags work, but are listed only in the manual.
OldNames = Annotated[list[str] | None, typer.Option(hidden=True)]
OldGpus = Annotated[str | None, typer.Option(hidden=True)]
OldPort = Annotated[int | None, typer.Option(hidden=True)]
OldUseCot = Annotated[bool, typer.Option("--use_cot", hidden=True)]
OldIsApi = Annotated[bool, typer.Option("--is_api", hidden=True)]
OldSuffix = Annotated[str | None, typer.Option("--output_suffix", hidden=True)]
OldMaxSteps = Annotated[int | None, typer.Option("--max_steps", hidden=True)]
OldStuckSteps = Annotated[int | None, typer.Option("--stuck_steps", hidden=True)]
OldStuckBehavior = Annotated[
    Literal["help", "exit"] | None, typer.Option("--stuck_behavior", hidden=True)
]
