import pytest
from django.urls import reverse

from scenarios.play.actions import rewards
from scenarios.play.views.gifts import GIFTS
from scenarios.prep.models import ItemCard
from tables.journal.undo import undo
from tests.support import intake
from tests.support.play import errors, fresh, ids, refusal, spell, told, url


def give(evening, what, *recipients, **data):
    data["recipients"] = ids(*(recipients or (evening.ysolde, evening.brann)))
    return evening.cast.mj.post(url("give", evening.campaign, f"?quoi={what}"), data)


def gold(evening):
    return fresh(evening.ysolde).gold, fresh(evening.brann).gold


def cards(character):
    return sorted(character.copies.values_list("printing__card__name", "zone"))


def test_every_gift_has_its_panel(cast, evening):
    for name, gift in GIFTS.items():
        assert gift.verb in cast.mj.read(url("gift", cast.campaign), {"quoi": name})
    assert cast.mj.get(url("gift", cast.campaign), {"quoi": "lune"}).status_code == 404


@pytest.mark.parametrize(
    ("data", "purses"),
    [
        ({"amount": "101"}, (551, 550)),
        ({"amount": "20", "each": "1"}, (520, 520)),
        ({"amount": "−3"}, (498, 499)),
    ],
)
def test_gold_is_split_exactly_and_told_to_each_alone(cast, evening, data, purses):
    give(evening, "po", **data)
    assert gold(evening) == purses
    assert "Brann" in told(cast.teammate)
    assert "Ysolde" not in told(cast.teammate)


def test_taking_more_than_one_has_takes_from_nobody(evening):
    give(evening, "po", evening.ysolde, amount="300")
    assert "Il manque 100 PO à Brann" in refusal(give(evening, "po", amount="-600", each="1"))
    assert "amount" in errors(give(evening, "po", amount="0"))
    assert gold(evening) == (800, 500)


def test_life_stays_within_bounds(evening):
    give(evening, "pv", evening.ysolde, delta="-4")
    give(evening, "pv", delta="9")
    assert (fresh(evening.ysolde).life, fresh(evening.brann).life) == (15, 15)
    assert "maximum" in refusal(give(evening, "pv", delta="1"))


def test_cards_and_lands(cast, evening):
    give(
        evening, "cartes", evening.ysolde, cards=intake.posted("Clef de corail"), origin="stolen", secret="on"
    )
    give(evening, "terrains", G="2")
    assert cards(evening.brann) == [("Forêt", "reserve")] * 2
    assert evening.ysolde.copies.get(secret=True).printing.card.name == "Clef de corail"
    assert "corail" in told(cast.owner)
    assert "corail" not in told(cast.teammate)
    assert "" in errors(give(evening, "terrains", G="0"))


def test_conditions_and_titles(cast, evening):
    give(evening, "etat", name="Malédiction", visibility="mj")
    give(evening, "titre", evening.brann, name="Ami des ondins")
    assert "Malédiction" not in told(cast.owner)
    assert "Brann reçoit le titre « Ami des ondins »" in told(cast.owner)
    curse = evening.brann.conditions.get()
    assert "condition" in errors(cast.mj.post(url("cure", evening.ysolde), {"condition": curse.pk}))
    cast.mj.post(url("cure", evening.brann), {"condition": curse.pk})
    assert (evening.ysolde.conditions.count(), evening.brann.conditions.count()) == (1, 0)


def test_a_whisper_raises_a_banner_until_read_and_can_be_answered(cast, evening):
    banners = reverse("banners", args=[cast.campaign.pk])
    give(evening, "message", evening.ysolde, text="Le passeur ment.")
    assert "te chuchote" in cast.owner.read(banners)
    assert "passeur" not in cast.owner.read(banners) + told(cast.teammate)
    assert "te chuchote" not in cast.teammate.read(banners)
    assert "Le passeur ment." in cast.owner.read(url("whispers", evening.ysolde))
    assert cast.teammate.get(url("whispers", evening.ysolde)).status_code == 404

    cast.owner.post(url("whisper", evening.ysolde), {"text": "Je le suis."})
    assert "te chuchote" not in cast.owner.read(banners)
    assert "Ysolde te chuchote" in cast.mj.read(banners)
    cast.mj.post(url("read_whispers", evening.ysolde))
    assert "te chuchote" not in cast.mj.read(banners)


@pytest.fixture
def quest(evening):
    quest = evening.item("quest", "Le phare", reward_gold=101, reward_xp=True, reward_title="Gardien")
    ItemCard.objects.create(item=quest, role="reward", printing=spell("Lueur"), quantity=3)
    ItemCard.objects.create(item=quest, role="barda", printing=spell("Sextant", "2", "Artefact"))
    ItemCard.objects.create(item=quest, role="figure", printing=spell("Gardienne"))
    return quest


def test_a_reward_is_paid_once(cast, evening, quest):
    assert "101\u00a0PO, 4\u00a0cartes" in cast.mj.read(url("reward", quest))
    data = {
        "recipients": ids(evening.ysolde, evening.brann),
        "titled": ids(evening.brann),
        f"card-{quest.cards.get(role='barda').pk}": evening.ysolde.pk,
    }
    cast.mj.post(url("pay", quest), data)
    assert "déjà versée" in refusal(cast.mj.post(url("pay", quest), data))

    assert gold(evening) == (551, 550)
    assert cards(evening.ysolde) == [("Lueur", "reserve"), ("Lueur", "reserve"), ("Sextant", "barda")]
    assert cards(evening.brann) == [("Lueur", "reserve")]
    assert (evening.ysolde.titles.count(), evening.brann.titles.count()) == (0, 1)
    assert (fresh(quest).done, fresh(evening.ysolde).xp) == (True, 0)
    assert "XP" not in told(cast.owner)


def test_a_reward_is_undone_whole(cast, evening, quest):
    undo(cast.mj.actor, entry=rewards.reward(cast.mj.actor, item=quest, recipients=[evening.ysolde]))
    assert (gold(evening), cards(evening.ysolde), fresh(quest).paid) == ((500, 500), [], False)


def test_a_quest_that_promised_nothing_announces_no_reward(cast, evening):
    cast.mj.post(url("pay", evening.item("quest", "Rendre service")), {"recipients": ids(evening.ysolde)})
    assert "Quête accomplie" in told(cast.owner)
    assert "Récompense" not in told(cast.owner) + told(cast.mj)


def test_an_unrevealed_find_keeps_its_name_to_itself(cast, evening):
    find = evening.item("find", "Cache du traître", reward_gold=40)
    cast.mj.post(url("pay", find), {"recipients": ids(evening.ysolde)})
    assert gold(evening) == (540, 500)
    assert "traître" not in told(cast.owner)
