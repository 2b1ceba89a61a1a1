"""The page's player, run without a browser on QuickJS."""

import json
import os
from pathlib import Path
from typing import Any

from escape_author.author.web.locales import plural_form
from escape_author.author.web.scripts import joined

# All that the player's logic asks of a browser. The numbers only name a game's record.
_PRELUDE = """"use strict";
const crypto = { getRandomValues: (words) => words.map(() => randomWord()) };
const Intl = { PluralRules: function (tag) { this.select = (n) => pluralForm(tag, n || 0); } };
"""


class Script:
    """Some modules, whose top-level functions can be called. Use it from one thread only."""

    def __init__(self, *modules: str | Path) -> None:
        import quickjs  # Not at the top, since every command imports this module.

        self._context = quickjs.Context()
        self._context.add_callable("randomWord", lambda: int.from_bytes(os.urandom(4)) >> 1)
        self._context.add_callable("pluralForm", plural_form)
        self._context.eval(_PRELUDE + joined(*modules))
        self._call = self._context.eval(
            "(callee, given) => JSON.stringify(callee(...JSON.parse(given)) ?? null)"
        )

    def call(self, function: str, *arguments: object) -> Any:
        """`function` is an expression. Arguments and results travel as JSON."""
        return json.loads(self._call(self._context.eval(function), json.dumps(arguments)))
