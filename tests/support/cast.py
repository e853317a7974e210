"""The people that tests share."""

import uuid
from functools import cached_property

from django.test import Client

from campaigns.actions import found
from tables.journal import Actor
from tables.models import Seat, User


class Person:
    def __init__(self, user, seat=None):
        self.user = user
        self.seat = seat

    @property
    def actor(self):
        return Actor(self.seat)

    @property
    def forcing(self):
        return Actor(self.seat, force=True)

    @cached_property
    def client(self):
        client = Client()
        if self.user:
            client.force_login(self.user, backend="django.contrib.auth.backends.ModelBackend")
        return client

    def get(self, url, data=None, **kwargs):
        return self.client.get(url, data, **kwargs)

    def read(self, url, data=None):
        """The text of a page that must open."""
        response = self.get(url, data, follow=True)
        assert response.status_code == 200
        return response.content.decode()

    def post(self, url, data=None, key=None, force=False):
        """A gesture, as the browser sends it. The answer is JSON."""
        headers = {"X-Gesture": key or uuid.uuid4().hex, "X-Force": "1" if force else ""}
        return self.client.post(url, data or {}, headers=headers)


def make_user(name, **fields):
    user = User(username=f"{name.lower()}-{uuid.uuid4().hex[:6]}", name=name, **fields)
    user.set_unusable_password()
    user.save()
    return user


class Cast:
    """A campaign with its MJ and two players, another campaign's MJ, and an anonymous visitor."""

    def __init__(self):
        self.campaign, self.mj = self._lead("Meneuse", "Les Marches grises")
        self.owner = self.seat("Joueuse")
        self.teammate = self.seat("Compagnon")
        self.other_campaign, self.outsider = self._lead("Voisin", "Une autre table")
        self.anonymous = Person(None)

    def seat(self, name):
        user = make_user(name)
        return Person(user, Seat.objects.create(table=self.campaign.table, user=user, name=name))

    @staticmethod
    def _lead(name, title):
        user = make_user(name, is_mj=True)
        campaign = found(mj=user, name=title)
        return campaign, Person(user, campaign.table.seats.get())
