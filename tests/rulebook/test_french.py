import pytest

from rulebook import french


@pytest.mark.parametrize(
    "phrase", ["d’Ysolde", "d’Yves", "d’Élise", "d’Œdipe", "de Brann", "de Yann", "de Yaëlle", "de Yéléna"]
)
def test_de_is_elided_before_a_vowel_sound(phrase):
    assert french.of(phrase.removeprefix("d’").removeprefix("de ")) == phrase
