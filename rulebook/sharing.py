"""Splitting an amount between people."""


def split(amount: int, people: int) -> list[int]:
    """Shares that add up to the amount exactly. The first ones take the remainder, a unit each."""
    share, remainder = divmod(abs(amount), people)
    sign = -1 if amount < 0 else 1
    return [sign * (share + (rank < remainder)) for rank in range(people)]
