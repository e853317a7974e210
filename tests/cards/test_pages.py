import pytest
from django.db import connection
from django.template import Context, Template
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from cards.importing import bulk
from cards.views.browse import PAGE_SIZE
from tables.jobs import running
from tables.models import Job
from tests.support.cards import make_card


@pytest.mark.parametrize("tag", ["card_row", "card_tile", "card_link"])
def test_tags_escape_and_make_no_query(db, django_assert_num_queries, tag):
    printing = make_card("<i>Nom</i>", type_line="<i>", text="<i>{R}", power="<i>", image='"><i>')
    with django_assert_num_queries(0):
        html = Template(f"{{% {tag} printing %}}").render(Context({"printing": printing}))
    assert "<i>" not in html and "&lt;i&gt;Nom" in html
    assert reverse("cards:detail", args=[printing.pk]) in html


def test_the_browser_pages_in_as_many_queries_whatever_it_shows(cast):
    def read(**query):
        with CaptureQueriesContext(connection) as queries:
            return cast.owner.read(reverse("cards:browse"), query), len(queries)

    read()
    _, few = read(type="creature", q="")
    for number in range(PAGE_SIZE + 1):
        make_card(f"Garde {number:02}")
    first, many = read(type="creature")
    second, _ = read(type="creature", page=2, vue="liste")
    assert many <= few + 1  # With no card found, no printing is fetched.
    assert "Garde 47" in first and "Garde 48" not in first and "type=creature&amp;page=2" in first
    assert "Garde 48" in second and "Garde 47" not in second and "Suivantes" not in second


def test_an_unreadable_filter_is_reported_and_the_others_apply(cast):
    make_card("Garde rouge")
    page = cast.owner.read(reverse("cards:browse"), {"couleur": "R", "prix_max": "cher", "page": "-4"})
    assert "Écris un montant" in page and "Garde rouge" in page and "Marais" not in page
    page = cast.owner.read(reverse("cards:browse"), {"rarete": "inouïe"})
    assert "«&nbsp;Rareté&nbsp;» est ignoré. Ce choix n’est pas proposé" in page


def test_only_the_administrator_imports_and_a_retry_starts_one_job(cast, settings, monkeypatch):
    spawned = []
    monkeypatch.setattr(running, "launch", lambda job, work, kind: spawned.append(kind))
    page, download, upload = (reverse(f"cards:{n}catalogue") for n in ("", "download_", "upload_"))
    assert {r.status_code for r in (cast.mj.get(page), cast.mj.post(download), cast.mj.post(upload))} == {404}
    cast.mj.user.is_admin = True
    cast.mj.user.save()
    assert cast.mj.post(upload).json() == {"errors": {"file": ["Choisis un fichier."]}}
    assert "désactivé" in cast.mj.post(download).json()["refusal"]

    settings.CATALOGUE_URL = "never fetched"
    for _ in range(2):
        assert cast.mj.post(download, {"prices": 1}, key="same").json() == {"go": page}
    assert "déjà en cours" in cast.mj.post(download).json()["refusal"]
    assert spawned == [bulk.PRICES]
    assert "<progress" in cast.mj.get(page, headers={"HX-Request": "true"}).text
    Job.objects.update(step="Lecture des cartes")
    assert "interrompu" in cast.mj.read(page)
    Job.objects.update(outcome="Fichier tronqué.")
    assert 'role="alert">Fichier tronqué.' in cast.mj.read(page)
