"""The ways in which an episode can be cut short."""

from escape_author.engine.errors import NoAnswerError


class EpisodeError(NoAnswerError):
    """A failure that makes its episode an `error`, to be retried on resume.

    `source` says in the results whose failure it was.
    """

    source = "server"


class AgentError(EpisodeError):
    """The agent's own crash, silence or breach of the protocol."""

    source = "agent"


class HintError(EpisodeError):
    """A failure of the solver to find a hint within its budget."""

    source = "solver"


class ContextOverflowError(EpisodeError):
    """A prompt that is longer than the model can take. A shorter one may pass."""


class FatalError(EpisodeError):
    """A failure that every later call would meet too, so the whole run stops."""


class StoppedError(Exception):
    """The signal that the run is stopping. The episode stays unfinished, to be resumed."""
