"""The rules of `review`. They stand apart from their checks, since every `lint` reads this list."""

from escape_author.author.lint.rule import Rule

GUESSABLE_CODE = Rule(
    "guessable-code",
    "warning",
    "A code or an order has so few choices that a player can try them all.",
    why="""That is 100 or fewer for a code, and 25 or fewer for an order of clicks. A choice among
    several inputs that all do something is no secret, and is left alone.""",
    wrong="wait_for: input, 19",
    right="wait_for: input, 1931",
)
EMPTY_CLUE = Rule(
    "empty-clue",
    "warning",
    "A code's clues hold nothing that could give it.",
    why="""The prover sends the player to each listed clue, and does not read it. This finds a clue
    that is blank or says only its own name, clues to a number with no hint of a number in them, and
    a code with no clue at all where the room's other codes list theirs. A clue with a picture is
    left alone. In other languages than English, only a blank clue is found.""",
    wrong="{name: rug, desc: A rug.}",
    right="{name: rug, desc: Its weaver worked in the year nineteen thirty-one.}",
)
UNCUED_ACTION = Rule(
    "uncued-action",
    "warning",
    "Nothing that the player can have read suggests a needed action.",
    why="""The player is left to try everything on everything. The rule is quiet once the thing's
    texts say what is the matter with it, or any text links it with the tool. It reads English
    only.""",
    wrong="desc: A cat.",
    right="desc: A cat that has not been fed.",
)
SILENT_REFUSAL = Rule(
    "silent-refusal",
    "warning",
    "A condition refuses the right action with no word of why.",
    why="""A player who is answered as for a wrong idea drops the right one. Give it an entry under
    `replies`, or a `neg_reward` that says what is in the way. Outside English, any `neg_reward`
    counts as saying so.""",
    wrong="neg_reward: It beeps.",
    right="neg_reward: It beeps, but the cat is lying on the hinge.",
)
UNANNOUNCED_EFFECT = Rule(
    "unannounced-effect",
    "warning",
    "An action changes something in another scene, and nothing says so.",
    why="""The player has seen that scene already, and has no reason to look again. The rule is
    quiet if the reward names the thing or its scene, or speaks of somewhere else. Outside English,
    any reward counts as doing so.""",
    wrong="reward: The lever moves.",
    right="reward: The lever moves, and something drops in the yard.",
)
UNANSWERED_IDEA = Rule(
    "unanswered-idea",
    "note",
    "A tool seems made for an item, does nothing there, and gets no reply.",
    why="""Every player tries the door key on the door, and "Nothing happens" reads as a bug. It
    reads English only.""",
    wrong="{name: gate key, desc: It is bent.}",
    right="{name: tent peg, desc: It is bent.}",
)
UNWARNED_LOSS = Rule(
    "unwarned-loss",
    "warning",
    "The game can be lost, and nothing read before it speaks of danger or haste.",
    why="""A loss is fair if a careful reader could have seen it coming. The rule looks at the
    texts of the thing, the tool and the scene, or for a timer at those of what starts it. A thing
    that is described at length is left alone. It reads English only.""",
    wrong="desc: A green bottle.",
    right="desc: A green bottle with a skull on it.",
    version=2,
)
LONG_WALK = Rule(
    "long-walk",
    "note",
    "A needed puzzle sends the player a long way back.",
    why="""The last thing that it needs turns up 6 or more moves from it, even with every exit
    open, and the player has passed it before. A shortcut that opens at that point saves the
    walk.""",
)
LONG_BOTTLENECK = Rule(
    "long-bottleneck",
    "note",
    "For a long stretch, only one puzzle is open at a time.",
    why="""A player who is stuck on one of them has nothing else to do. The stretch has 7 or more
    puzzles in a row, not counting those that take one click.""",
)

REVIEW_RULES = tuple(each for each in list(globals().values()) if isinstance(each, Rule))
