# ruff: noqa: I001
# Can it be won, and can a player get stuck? `Solver` shares one proof among several questions.
from .proof.prover import KnownWin as KnownWin, Proof as Proof, prove as prove
from .proof.softlock import Softlock as Softlock
from .proof.queries import can_win as can_win
from .proof.verification import Verification as Verification
from .proof.state_graph import Deed as Deed, state_graph as state_graph
from .pieces.timers import TimerTrials as TimerTrials
from .session import Solver as Solver

# How?
from .plan.planner import Goal as Goal, Plan as Plan, find_plan as find_plan
from .plan.planner import check_goal as check_goal
from .plan.policy import way_forward as way_forward
from .plan.clued import codes_to_guess as codes_to_guess
from .plan.routes import route_to as route_to
from .plan.routes import route_to_clue as route_to_clue, route_to_puzzle as route_to_puzzle
from .proof.state_graph import deeds_to_ending as deeds_to_ending

# What can happen? `reach` over-approximates in linear time; the others are exact.
from .problem import LOOK as LOOK, Problem as Problem
from .relaxed import Reach as Reach, reach as reach
from .proof.queries import can_hold as can_hold, reachable_endings as reachable_endings
from .proof.queries import is_seen_passing as is_seen_passing
from .firing import never_firing as never_firing, never_passed as never_passed
from .reachability_goals import Checkpoint as Checkpoint
from .reachability_goals import has_operator as has_operator
from .expectations import ExpectationCheck as ExpectationCheck
from .expectations import check_expectations as check_expectations

# What does a player know?
from .codes import ClueModel as ClueModel, Code as Code, find_codes as find_codes
from .codes import knowledge_of as knowledge_of, secrets_of as secrets_of
from .clue_tracker import Notebook as Notebook
from .lost_clues import LostClue as LostClue, lost_clue as lost_clue
from .visibility import Visibility as Visibility, WayToSee as WayToSee
from .code_search import texts_with_code as texts_with_code, texts_like_code as texts_like_code
