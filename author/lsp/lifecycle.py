"""The protocol's rules for requests before `initialize` and after `shutdown`, which pygls omits."""

from lsprotocol import types
from pygls.protocol import LanguageServerProtocol
from pygls.protocol.json_rpc import RPCMessage, RPCRequest


class Lifecycle(LanguageServerProtocol):
    """A protocol that answers a request out of turn with an error, and drops such notifications."""

    is_initialized = False

    @property
    def was_shut_down(self) -> bool:
        return self._shutdown

    def handle_message(self, message: RPCMessage) -> None:
        method = getattr(message, "method", None)
        refusal = None if method in (None, types.EXIT) else self._refusal(method)
        if refusal is None:
            self.is_initialized |= method == types.INITIALIZE
            super().handle_message(message)
        elif isinstance(message, RPCRequest):
            self._send_response(message.id, error=refusal)

    def _refusal(self, method: str | None) -> types.ResponseError | None:
        codes = types.ErrorCodes
        if self.was_shut_down:
            return types.ResponseError(codes.InvalidRequest, "the server has been shut down")
        if not self.is_initialized and method != types.INITIALIZE:
            return types.ResponseError(codes.ServerNotInitialized, "`initialize` must come first")
        if self.is_initialized and method == types.INITIALIZE:
            return types.ResponseError(codes.InvalidRequest, "the server is initialized already")
        return None
