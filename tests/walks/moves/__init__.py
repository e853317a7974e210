"""A way to draw arguments for every action of a campaign. `m` is the walk: see `walk.py`."""

from tests.walks.moves.characters import CARDS, CREATION, SHEETS, SHOPS
from tests.walks.moves.preparation import PREPARATION
from tests.walks.moves.scenarios import ENDINGS, FIGHTS, PLAY

THEMES = {
    "sheets": SHEETS,
    "creation": CREATION,
    "cards": CARDS,
    "shops": SHOPS | PREPARATION,
    "play": PLAY,
    "fights": FIGHTS,
    "endings": ENDINGS,
}
MOVES = {act: draw for theme in THEMES.values() for act, draw in theme.items()}
