"""What a character knows of a subject, from the cards that they hold on it."""

LABELS = ("Vague", "Notions", "Bonnes", "Expert")
PLANE_CARD_WORTH = 10
# The least number of cards for levels 1, 2 and 3.
BROAD_STEPS = (5, 11, 21)
NARROW_STEPS = (1, 4, 7)


def level(cards: int, broad: bool) -> int:
    return sum(cards >= step for step in (BROAD_STEPS if broad else NARROW_STEPS))
