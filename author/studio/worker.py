"""The loop of a process that does jobs. `workers` starts it, and says how it is spoken to."""

import gc
import json
import sys
import traceback
from functools import lru_cache

import escape_author as api
from escape_author.author.studio.jobs import JOBS, Work


def main() -> None:
    gc.set_threshold(200_000, 20, 20)
    for name in ("draw", "game_data", "solve"):  # Loaded now, while no one is waiting.
        getattr(api, name)
    work_on = lru_cache(maxsize=1)(Work)
    answers, sys.stdout = sys.stdout, sys.stderr
    for line in sys.stdin:
        job, given = json.loads(line)
        try:
            # Half a surrogate pair cannot be encoded for the parser.
            text = given.pop("text").encode("utf-8", "replace").decode()
            work = work_on(given.pop("path"), text, given.pop("budget"))
            for result in JOBS[job](work, **given):
                print(json.dumps(result), file=answers, flush=True)
        except BrokenPipeError:
            return
        except api.EscapeAuthorError as error:
            print(json.dumps({"error": _said(error)}), file=answers)
        except Exception as error:  # The page must not wait for ever, or take silence for a proof.
            traceback.print_exc()
            print(json.dumps({"error": f"the studio failed at this: {error!r}"}), file=answers)
        print("null", file=answers, flush=True)


def _said(error: api.EscapeAuthorError) -> str:
    if isinstance(error, api.FileFaultError):
        return f"Line {error.faults[0].span.line}: {error.faults[0].message}"
    return str(error)


if __name__ == "__main__":
    main()
