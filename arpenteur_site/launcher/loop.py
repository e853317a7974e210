"""The event loop for Windows.

The default one there closes the listening socket for good when a phone drops while it is being accepted
(CPython issue 93821). The selector loop does not, but `select` fails beyond 512 sockets.
"""

import asyncio
from selectors import SelectorKey, SelectSelector

_AT_ONCE = 500
_TURN_SECONDS = 0.005


class BatchSelector(SelectSelector):
    def select(self, timeout: float | None = None) -> list[tuple[SelectorKey, int]]:
        if len(self.get_map()) <= _AT_ONCE:
            return super().select(timeout)
        keys = list(self.get_map().values())
        turn = _TURN_SECONDS if timeout is None else min(timeout, _TURN_SECONDS)
        ready: list[tuple[SelectorKey, int]] = []
        # Only the first batch waits: it holds the listener, and the pipe by which threads wake the loop.
        for start in reversed(range(0, len(keys), _AT_ONCE)):
            with SelectSelector() as batch:
                for key in keys[start : start + _AT_ONCE]:
                    batch.register(key.fileobj, key.events, key.data)
                ready += batch.select(0 if start or ready else turn)
        return ready


def new() -> asyncio.AbstractEventLoop:
    return asyncio.SelectorEventLoop(BatchSelector())
