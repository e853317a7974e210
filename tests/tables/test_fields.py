import pytest
from django.forms import ValidationError

from tables.fields import GoldField, NumberField


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("1 500", 1500),
        ("1\u202f500", 1500),
        ("+3", 3),
        ("−2", -2),
        ("150 PO", 150),
        ("1,50 €", 150),
        ("2.5€", 250),
        ("1€05", 105),
    ],
)
def test_numbers_are_read_as_people_type_them(typed, value):
    assert GoldField(min_value=-9).clean(typed) == value


@pytest.mark.parametrize("typed", ["", "trois", "1,5", "1.500", "-1", "9" * 40, "1e3", "٣"])
def test_anything_else_is_refused(typed):
    for field in (NumberField(), GoldField()):
        with pytest.raises(ValidationError):
            field.clean(typed)
