"""A solution as the JSON that `solve --format json` prints."""

from typing import Any

from escape_author.engine import causes, solver
from escape_author.engine.assessment import Issue
from escape_author.engine.design.figures import Figures
from escape_author.engine.records import field_names
from escape_author.engine.solution import Solution
from escape_author.engine.solver import Softlock
from escape_author.engine.spans import Span


def record_of(path: str, solution: Solution) -> dict[str, Any]:
    proof, plan = solution.proof, solution.plan
    softlock = proof.softlock
    return {
        "path": path,
        "verdict": proof.verdict,
        "actions": list(plan.actions) if plan else None,
        "optimal": bool(plan and plan.optimal),
        "lower_bound": plan.lower_bound if plan else None,
        "progress": plan.progress if plan else None,
        "left_out": list(plan.left_out) if plan else None,
        "assumed_codes": [
            {
                "code": str(code.text),
                "item": str(code.item.name),
                "status": code.status,
                **_place(code.text.span),
            }
            for code in (plan.assumed if plan else ())
        ],
        "softlock": _softlock(softlock) if isinstance(softlock, Softlock) else softlock,
        "cause": _explanation(proof.cause) if proof.cause else None,
        "figures": _figures(solution.figures) if solution.figures else None,
        "ending": solution.ending,
        "endings": {str(name): can for name, can in solution.endings.items()},
        "losses": {str(name): can for name, can in solution.losses.items()},
        "timers": [
            {
                "name": t.name,
                "steps": t.steps,
                "needed": t.needed,
                "slack": t.slack,
                "proved_least": t.is_least,
                **_place(t.span),
            }
            for t in solution.timers
        ],
        "expectations": [_expectation(check) for check in solution.expectations],
        "issues": [_issue(issue) for issue in solution.issues],
        "stopped_by": proof.stopped_by,
        **(_verification(solution.verification) if solution.verification else {}),
        "error": None,
    }


def _issue(issue: Issue) -> dict[str, Any]:
    return {
        "kind": issue.kind,
        "rule": issue.rule,
        "severity": issue.severity,
        "message": issue.message,
        "actions": list(issue.actions) or None,
        **_place(issue.span),
    }


def _expectation(check: "solver.ExpectationCheck") -> dict[str, Any]:
    actions = list(check.actions) if check.status == "fails" else None
    return {
        "status": check.status,
        "message": check.message,
        "actions": actions,
        **_place(check.span),
    }


def _verification(checked: "solver.Verification") -> dict[str, Any]:
    return {"verified": checked.agrees, "disagreement": checked.disagreement}


def _softlock(softlock: Softlock) -> dict[str, Any]:
    return {
        "actions": list(softlock.actions),
        "point_of_no_return": softlock.actions[-1],
        **_place(softlock.span),
        "lost": _explanation(softlock.lost),
    }


def _explanation(explanation: "causes.Explanation") -> dict[str, Any]:
    cure = explanation.cure
    return {
        "kind": explanation.kind,
        "summary": explanation.summary,
        **_place(explanation.span),
        "needs": [{"text": need.text, **_place(need.span)} for need in explanation.needs],
        "cure": cure and {"advice": cure.advice, "slip": cure.slip or None, **_place(cure.span)},
    }


def _place(span: Span) -> dict[str, int]:
    return {"line": span.line, "column": span.column}


def _figures(figures: Figures) -> dict[str, Any]:
    def fields(of: object) -> dict[str, Any]:
        return {name: getattr(of, name) for name in field_names(of)}

    return fields(figures) | {"bottlenecks": tuple(map(fields, figures.bottlenecks))}
