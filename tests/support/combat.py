"""A party with legal decks, and the gestures of a fight."""

from django.urls import reverse

from characters.actions import life
from scenarios.combat.models import Fight
from scenarios.prep.models import ItemCard
from tests.support.cards import make_card
from tests.support.characters import make_deck
from tests.support.play import Evening, fresh, ids


def url(name, row):
    return reverse(f"combat:{name}", args=[row.pk])


class Battle(Evening):
    """Ysolde and Brann, each with 42 cards, and an ambush that the MJ has prepared."""

    def __init__(self, cast, started=True):
        super().__init__(cast, started)
        self.decks = {each: make_deck(cast, each) for each in (self.ysolde, self.brann)}
        self.people = {self.ysolde: cast.owner, self.brann: cast.teammate}
        self.ambush = self.item("fight", "Les pillards du gué", enemy_life=20)

    def prepare(self, role, name, **fields):
        return ItemCard.objects.create(
            item=self.ambush, role=role, printing=make_card(name), **fields
        ).printing

    def start(self, **terms):
        type(self.ambush).objects.filter(pk=self.ambush.pk).update(**terms)
        assert self.cast.mj.post(url("start", self.ambush)).status_code == 200
        return self.fight

    def improvise(self, *characters, force=False, **data):
        data = {"kind": "ordinary", "enemy_life": 20, "characters": ids(*characters), **data}
        return self.cast.mj.post(url("new", self.campaign), data, force=force)

    @property
    def fight(self):
        return Fight.objects.filter(campaign=self.campaign).first()

    def fighter(self, character):
        return self.fight.fighters.get(character=character)

    def tries(self, character, name, **data):
        """A gesture of this character's player."""
        return self.people[character].post(url(name, self.fighter(character)), data)

    def does(self, character, name, **data):
        response = self.tries(character, name, **data)
        assert response.status_code == 200, response.json()
        return response.json()

    def mj(self, name, row=None, force=False, **data):
        response = self.cast.mj.post(url(name, row or self.fight), data, force=force)
        assert response.status_code == 200, response.json()
        return response.json()

    def hurt(self, character, amount):
        life.change_life(self.cast.mj.actor, character=character, delta=-amount)

    def life(self, character):
        return fresh(character).life

    def cards(self, character, number):
        return ids(*character.copies.filter(decks__len__gt=0).order_by("in_skill")[:number])
