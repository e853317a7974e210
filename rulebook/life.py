"""PV."""


def applied_change(life: int, maximum: int, delta: int, *, in_fight: bool) -> int:
    """The part of a change that applies: never below 0, and above the maximum only in a fight."""
    if delta > 0 and not in_fight:
        return max(0, min(delta, maximum - life))
    return max(delta, -life)
