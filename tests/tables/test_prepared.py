from datetime import timedelta
from uuid import uuid4

import pytest
from django.db.models import Count
from django.template import Context, Engine, Template
from django.utils import timezone

from tables.journal import history
from tables.models import Seat
from tables.prepared import prepared, with_id


def seats(table_id, is_mj, since, ids):
    rows = Seat.objects.filter(table=table_id, is_mj=is_mj, created_at__gt=since)
    return rows.exclude(pk__in=ids).exclude(name__startswith="100%").order_by("name")


@pytest.mark.parametrize(
    "finish",
    [
        lambda rows: rows.select_related("table__campaign"),
        lambda rows: rows.values("name", "table__campaign__house_rules"),
        lambda rows: rows.values_list("pk", "created_at"),
        lambda rows: rows.values_list("name", flat=True)[:1],
        lambda rows: rows.values("table").distinct(),
        lambda rows: rows.order_by().values_list("table").annotate(number=Count("*")),
        lambda rows: rows.none(),
    ],
)
def test_a_prepared_query_gives_what_its_queryset_would(cast, finish):
    run = prepared(lambda *arguments: finish(seats(*arguments)))
    cast.seat("100% MJ")
    past, future = (timezone.now() + timedelta(days=days) for days in (-1, 1))
    owner, teammate, mj = (person.seat.pk for person in (cast.owner, cast.teammate, cast.mj))
    for campaign in (cast.campaign, cast.other_campaign):
        for is_mj in (False, True):
            for ids in ([], [owner], [teammate], [owner, uuid4()], [uuid4(), teammate, mj]):
                for since in (past, future):
                    assert run(campaign.pk, is_mj, since, ids) == list(
                        finish(seats(campaign.pk, is_mj, since, ids))
                    )


def test_it_reads_the_rows_as_they_are_now(cast, django_assert_num_queries):
    Seat.objects.filter(pk=cast.owner.seat.pk).update(name="Avant")
    assert with_id(Seat, cast.owner.seat.pk)[0].name == "Avant"
    Seat.objects.filter(pk=cast.owner.seat.pk).update(name="Après")
    with django_assert_num_queries(1):
        assert with_id(Seat, cast.owner.seat.pk)[0].name == "Après"


def test_a_parameter_that_would_be_frozen_into_the_sql_is_refused(cast):
    with pytest.raises(TypeError, match="does more with a parameter"):
        prepared(lambda name: Seat.objects.filter(name__contains=name))("Joueuse")
    with pytest.raises(TypeError, match="cannot take a Seat"):
        prepared(lambda seat: Seat.objects.filter(pk=seat.pk))(cast.owner.seat)


@pytest.mark.parametrize(
    ("build", "argument"),
    [
        (lambda name: Seat.objects.filter(name=name.upper()), "Joueuse"),
        (lambda name: Seat.objects.filter(name=name.lower()), "Joueuse"),
        (lambda name: Seat.objects.filter(name=name.strip()), "Joueuse"),
        (lambda day: Seat.objects.filter(created_at__lt=day + timedelta(days=1)), timezone.now()),
        (lambda ids: Seat.objects.filter(pk__in=ids[:2]), [uuid4(), uuid4()]),
        (lambda ids: Seat.objects.filter(pk__in=ids[1:]), [uuid4(), uuid4()]),
        (lambda ids: Seat.objects.filter(pk__in=ids)[: len(ids)], [uuid4(), uuid4()]),
        (lambda ids: Seat.objects.filter(pk=ids[0]), [uuid4(), uuid4()]),
        (lambda name: Seat.objects.filter(name=name).prefetch_related("entries"), "Joueuse"),
    ],
)
def test_what_it_cannot_do_is_refused(cast, build, argument):
    with pytest.raises(TypeError, match=r"does more with a parameter|prefetches"):
        prepared(build)(argument)


def test_a_builder_may_branch_on_an_empty_string(cast):
    run = prepared(lambda name: Seat.objects.filter(name=name) if name else Seat.objects.all())
    assert (len(run("")), run("Joueuse")) == (4, [cast.owner.seat])


def test_the_tests_notice_a_prepared_call_in_another_order(cast):
    run = prepared(lambda name: Seat.objects.exclude(name=name).order_by("-name" if name == "z" else "name"))
    assert run("a")
    with pytest.raises(AssertionError, match="another order"):
        run("z")


def test_the_tests_notice_a_prepared_call_that_differs_from_its_queryset(cast):
    run = prepared(lambda name: Seat.objects.all() if name == "*" else Seat.objects.filter(name=name))
    with pytest.raises(AssertionError, match="and its queryset"):
        run("*")


@pytest.mark.parametrize(
    "source",
    [
        "{% url 'campaigns:home' pk %}",
        "{% url 'campaigns:home' campaign_id=pk %}",
        "{% url 'shops:sell' pk other %}",
        "{% url 'campaigns:join' 'a-b' %}",
        "{% url 'campaigns:home' pk as home %}[{{ home }}]",
        "{% url 'nowhere' pk as home %}[{{ home }}]",
    ],
)
def test_url_behaves_as_djangos(source):
    values = {"pk": uuid4(), "other": uuid4()}
    assert draw(source, **values) == Engine().from_string(source).render(Context(values))


def draw(source, **values):
    return Template(source).render(Context(values))


def test_a_remembered_fragment_follows_its_values_and_sees_nothing_else():
    page = Template("{% remember line=line %}{{ line.text }}{% if secret %}!{% endif %}{% endremember %}")
    for text, shown in (("<b>", "&lt;b&gt;"), ("autre", "autre"), ("<b>", "&lt;b&gt;")):
        assert page.render(Context({"line": history.Sentence(text, True), "secret": True})) == shown


def test_a_row_of_the_database_cannot_be_remembered(cast):
    with pytest.raises(TypeError, match="not a Seat"):
        draw("{% remember seats=seats %}{% endremember %}", seats=(cast.owner.seat,))
