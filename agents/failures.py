"""The ways in which an episode can be cut short."""

from escape_author.engine.errors import NoAnswerError


class EpisodeError(NoAnswerError):
    """A server or an outside agent failed. The episode is an `error`, and is retried on resume."""


class ContextOverflowError(EpisodeError):
    """The prompt is longer than the model can take. A shorter one may pass."""


class FatalError(EpisodeError):
    """No later call can succeed either, so the whole run stops."""


class StoppedError(Exception):
    """The run is stopping. The episode stays unfinished, to be resumed."""
