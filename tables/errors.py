"""Ways to turn a request down. Each carries French text for the person who made it."""

from collections.abc import Mapping, Sequence


class Refusal(Exception):
    """The action did not happen, for this reason."""

    status = 409


class Gone(Refusal):
    """A 404 that can say why."""

    status = 404


class Forceable(Refusal):
    """The MJ is asked to confirm; the same gesture sent again with `force` goes through."""

    def __init__(self, reason: str, confirm: str = "Passer outre") -> None:
        super().__init__(reason)
        self.confirm = confirm


class Invalid(Exception):
    """Bad input. Messages are shown beside the field of that name, or atop the form for ""."""

    def __init__(self, errors: Mapping[str, Sequence[str]]) -> None:
        super().__init__(errors)
        self.errors = {name: list(messages) for name, messages in errors.items()}
