"""The player's logic on QuickJS, for tests that need no browser."""

import json
from functools import cache

from escape_author.author.play.runtime import Script
from escape_author.author.web import game_data


@cache
def _script():
    return Script("commands.js", "hints.js", "log-entries.js", "game-store.js")


def run(function, *arguments):
    """Call a JavaScript function, which sees all that the player's modules declare."""
    return _script().call(function, *arguments)


_RECORD = """(data, lines, pace) => {
  const [now, session, hinter] = [Date.now, new Session(data), builtInHinter()];
  const began = now();
  Date.now = () => began + (session.events.length + 1) * pace * 1000;
  try {
    for (const line of lines)
      for (const report of respond(session, line))
        if (report.kind === "hint") takeHint(session, hinter(session), report.strength);
  } finally {
    Date.now = now;
  }
  const events = session.events.map((event) => ({ ...event, at: Math.round(event.at) }));
  return { ...saveOf(session), events };
}"""


def recorded(room, lines, pace=10):
    """The JSON save of someone who types some lines on the page, one event each `pace` seconds."""
    data = game_data(room, hints=any(line.startswith("hint") for line in lines))
    return json.dumps(run(_RECORD, data, lines, pace))
