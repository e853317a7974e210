import pytest
from django.urls import reverse

from arpenteur_site.backups import archive
from tests.support.cast import Person, make_user


@pytest.fixture
def admin(transactional_db):
    return Person(make_user("Gardienne", is_admin=True, is_mj=True))


def test_the_administrator_makes_and_downloads_a_backup(screens, admin):
    laptop = screens.laptop(admin).go(reverse("tables:administration"))
    laptop.tap("Sauvegardes")
    laptop.tap("Sauvegarder maintenant")
    laptop.sees("À la demande")
    with laptop.page.expect_download() as download:
        laptop.tap("Télécharger la sauvegarde")
    assert download.value.suggested_filename.startswith("arpenteur-manuelle-")
    with archive.opened(download.value.path()) as (zipped, _):
        assert "Gardienne" in (zipped / archive.member("tables_user")).read_text("utf-8")
