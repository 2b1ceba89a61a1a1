"""`escape-author mcp`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from escape_author.author.cli import bench_options as options
from escape_author.author.cli.console import remark, say
from escape_author.engine.errors import UsageError

if TYPE_CHECKING:
    from escape_author.agents import Benchmark
    from escape_author.author.mcp.server import MCPServer

# Clients allow as little as 5 s for a first answer, so a run that opens slowly does so meanwhile.
_SECONDS_TO_OPEN = 0.5
_LEASE_OVER_HTTP = 300.0


def command(
    rooms: Annotated[
        list[str] | None,
        typer.Argument(metavar="ROOM...", help="The rooms of --bench.", show_default=False),
    ] = None,
    folder: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            help="Where an assistant may open and save rooms. Default: the current folder.",
        ),
    ] = None,
    bench: Annotated[
        bool, typer.Option("--bench", help="Let an agent play rooms, and keep the run.")
    ] = False,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where the run is kept and resumed from.")
    ] = None,
    agent: Annotated[
        str, typer.Option(metavar="NAME", help="The agent's name in reports.")
    ] = "mcp",
    model: Annotated[
        str | None, typer.Option(metavar="NAME", help="Its model's name in reports.")
    ] = None,
    runs: Annotated[int, typer.Option(metavar="N", help="Runs of each room.")] = 1,
    protocol: options.Protocol = "paper",
    max_steps: options.MaxSteps = 4000,
    stuck_steps: options.StuckSteps = 50,
    stuck_behavior: options.StuckBehavior = "help",
    http: Annotated[
        bool, typer.Option("--http", help="Serve on loopback, and print the address.")
    ] = False,
    port: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=65535, help="As --http, on this port."),
    ] = None,
) -> None:
    """Run the MCP server, for an assistant that writes rooms or an agent that plays them.

    It speaks the Model Context Protocol on standard input and output. With `--bench`, an agent
    plays under the benchmark's protocol, and the same command resumes.
    """
    port = (port or 0) if http else port
    if not bench:
        if rooms or out:
            raise UsageError(
                "rooms and --out belong to --bench; an assistant's rooms are in --folder"
            )
        _serve_authors(folder or Path(), port)
        return
    if out is None or folder:
        raise UsageError(
            "give --bench the rooms to play and --out DIR for the run, and no --folder"
        )
    from escape_author import agents

    settings = agents.Settings(
        protocol=protocol,
        max_steps=max_steps,
        stuck_steps=stuck_steps,
        stuck_behavior=stuck_behavior,
    )
    benchmark = agents.Benchmark(
        tasks=rooms or (),
        agents=[agent],
        models=[] if model is None else [model],
        runs=runs,
        settings=settings,
    )
    _serve_bench(benchmark, out, port)


def _serve_authors(folder: Path, port: int | None) -> None:
    if not folder.is_dir():
        raise UsageError(f"{folder} is not a folder")
    from escape_author.author.mcp.authoring import authoring_server

    _serve(authoring_server(folder.resolve()), port)


def _serve_bench(benchmark: "Benchmark", out: Path, port: int | None) -> None:
    from concurrent.futures import ThreadPoolExecutor, wait

    from escape_author.agents import ServedRun
    from escape_author.author.mcp import server
    from escape_author.author.mcp.bench import INSTRUCTIONS, bench_tools

    lease = 0 if port is None else _LEASE_OVER_HTTP
    with ThreadPoolExecutor(1) as pool:
        opening = pool.submit(
            ServedRun, benchmark, out, harness="mcp", lease=lease, on_remark=remark
        )
        if wait([opening], _SECONDS_TO_OPEN if port is None else None).done:
            opening.result()
        _serve(server.create_server(INSTRUCTIONS, bench_tools(opening)), port)
    opening.result().close()


def _serve(tools: "MCPServer", port: int | None) -> None:
    """With no `port` it serves on standard input and output."""
    from escape_author.author.mcp import server

    if port is None:
        server.serve_stdio(tools)
    else:
        server.serve_http(tools, port, say)
