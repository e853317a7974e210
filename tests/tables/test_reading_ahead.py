import pytest
from django.http import HttpResponse
from django.test import RequestFactory

from tables.models import Seat
from tables.prepared import ahead, prepared, with_id


@pytest.fixture
def batches(monkeypatch):
    """How many statements were sent together, each time that some were."""
    sizes, together = [], ahead.execute_together
    monkeypatch.setattr(ahead, "execute_together", lambda sent: sizes.append(len(sent)) or together(sent))
    return sizes


def screen(person, draw):
    request = RequestFactory().get("/ecran/")
    request.user = person.user
    return ahead.read_ahead(lambda request: HttpResponse(draw()))(request).content.decode()


def name(person):
    return with_id(Seat, person.seat.pk)[0].name


def test_a_screen_s_steady_queries_go_together_and_read_what_is_there_now(
    cast, batches, django_assert_num_queries
):
    count = prepared(lambda table_id: Seat.objects.filter(table=table_id).values_list("pk"))
    for number in range(4):
        Seat.objects.filter(pk=cast.owner.seat.pk).update(name=f"Nom {number}")
        with django_assert_num_queries(2):
            assert (
                screen(cast.mj, lambda: f"{name(cast.owner)} {len(count(cast.campaign.pk))}")
                == f"Nom {number} 3"
            )
    assert batches == [2, 2]


def test_another_question_gets_its_own_answer(cast, batches):
    owner, teammate = cast.owner.seat.name, cast.teammate.seat.name
    for _ in range(3):
        assert screen(cast.mj, lambda: f"{name(cast.owner)} {name(cast.teammate)}") == f"{owner} {teammate}"
    assert screen(cast.mj, lambda: f"{name(cast.teammate)} {name(cast.owner)}") == f"{teammate} {owner}"
    assert screen(cast.mj, lambda: name(cast.owner)) == owner
    assert batches == [1, 1]


def test_one_person_s_habits_are_not_another_s(cast, batches):
    for person in (cast.mj, cast.mj, cast.owner):
        screen(person, lambda: name(cast.owner))
    assert batches == []


def test_a_removed_player_s_screen_is_refused_though_its_queries_were_sent(cast, batches):
    table = f"/campagnes/{cast.campaign.pk}/table/"
    assert [cast.owner.get(table).status_code for _ in range(3)] == [200] * 3
    Seat.objects.filter(pk=cast.owner.seat.pk).update(removed=True)
    assert cast.owner.get(table).status_code == 404
    assert len(batches) == 2
