from uuid import uuid4

import pytest
from django.core.exceptions import PermissionDenied
from django.test import Client
from django.urls import reverse


def test_a_missing_page(client, db):
    response = client.get("/nulle-part/")
    assert (response.status_code, "Page introuvable" in response.text) == (404, True)


def test_an_address_typed_without_its_final_slash(client, db):
    assert client.get("/regles?q=deck").url == "/regles/?q=deck"
    assert client.get("/nulle-part").status_code == 404


def test_a_form_without_its_token(db):
    response = Client(enforce_csrf_checks=True).post("/connexion/")
    assert (response.status_code, "Ce formulaire a expiré" in response.text) == (403, True)


def test_a_request_with_too_many_fields(client, db, settings):
    settings.DATA_UPLOAD_MAX_NUMBER_FIELDS = 2
    response = client.post("/connexion/", {"a": [1, 2, 3, 4, 5]})
    assert (response.status_code, "Demande illisible" in response.text) == (400, True)


@pytest.mark.parametrize(
    ("error", "status", "title"), [(PermissionDenied, 403, "Accès refusé"), (KeyError, 500, "une erreur")]
)
def test_a_failing_view_is_told_without_a_query(
    db, django_assert_num_queries, monkeypatch, error, status, title
):
    def fail():
        raise error("détail interne")

    monkeypatch.setattr("arpenteur_site.views.home.has_administrator", fail)
    with django_assert_num_queries(0):
        response = Client(raise_request_exception=False).get("/")
    assert (response.status_code, title in response.text) == (status, True)
    assert "détail interne" not in response.text


@pytest.mark.parametrize("asked", [{"headers": {"X-Background": "1"}}, {"data": {"fond": ""}}])
def test_a_page_that_asks_again_for_what_is_gone_or_hidden_gets_an_empty_answer(cast, asked):
    for table in (cast.campaign.pk, uuid4()):
        for route in ("tables:stream", "characters:party"):
            address = reverse(route, args=[table])
            assert cast.outsider.get(address, headers={"X-Live": "main"}).status_code == 404
            response = cast.outsider.get(address, **asked)
            assert (response.status_code, response.content) == (204, b"")
    assert cast.outsider.get("/nulle-part/", **asked).status_code == 404
