import pytest

from tables import archives


def test_a_slip_in_a_file_edited_by_hand_is_located():
    text = b'{"format": "arpenteur.scenario",\n"version": 1\n"title": "Brume"}'
    with pytest.raises(archives.Unreadable, match="ligne 3, colonne 1"):
        archives.unpack("arpenteur.scenario", text)


def test_another_kind_of_text_is_not_called_damaged():
    with pytest.raises(archives.Unreadable, match="pas un scénario"):
        archives.unpack("arpenteur.scenario", b"4 Choc")
