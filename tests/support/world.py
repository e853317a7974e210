"""A campaign in mid-evening, with a row for every route and a marker planted in every secret."""

import re
from datetime import timedelta

from django.apps import apps
from django.utils import timezone

from cards import basics
from cards.actions import cameras
from cards.picks import Pick
from characters.actions import effects
from characters.models import Contact, Recount, Skill, Subject, Writings
from characters.trades import actions as trades
from rulebook.dice import Dice
from rulebook.occupations import Pursuit
from rulebook.terms import Upgrade, Zone
from rulebook.trials import Difficulty
from rulebook.upgrades import Purchase
from scenarios.combat.actions import start
from scenarios.ending.closing import actions as closing
from scenarios.ending.closing.queries import awards
from scenarios.ending.interlude.actions import mj, occupations, xp
from scenarios.play.actions import casting, dice, gifts, items, world
from scenarios.prep.actions import items as item_actions
from scenarios.prep.models import Adversary, Item, ItemCard, Scenario
from shops.actions import buying, selling, shops, stock
from shops.models import BoxCard
from tables import pictures
from tables.models import AccountLink, Job, SeatClaim
from tables.ownership import paths
from tests.support.cards import make_card
from tests.support.cast import make_user
from tests.support.characters import ABILITIES, arrange, give, make_character, make_deck, running_scenario
from tests.support.pictures import png
from tests.support.voleur import started_game
from world.actions import entries
from world.models import Note

MJ, OWNER, PARTY = {"mj"}, {"mj", "owner"}, {"mj", "owner", "teammate"}
UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")


class World:
    def __init__(self, cast, prefix="Zq"):
        self.cast, self.campaign, self.prefix = cast, cast.campaign, prefix
        self.readers = {}  # Marker → the roles that may receive it.
        self._people()
        self._sheets()
        self._past()
        self._story()
        self._lore()
        self._market()
        self._evening()
        self._voleur()
        self.job = Job.objects.create(
            kind="export",
            subject=self.secret("job", MJ),
            owner_id=cast.mj.user.pk,
            answer={"status": 200, "headers": [], "cookies": []},
            state="done",
        )
        self.job.parts.create(data=b"")
        camera = cameras.lend(None, cast.mj.user, cast.mj.seat, "")
        self.shot = camera.shots.create(
            preview=self.secret("photo", MJ).encode(), reading={"error": "Floue."}
        )

    def secret(self, name, readers):
        # Closed at both ends, so that « quest » is not found inside « question ».
        marker = f"{self.prefix}{name}{self.prefix.lower()}"
        self.readers[marker] = readers
        return marker

    def card(self, name, readers, cost="{1}", type_line="Artifact — Equipment"):
        return make_card(self.secret(name, readers), cost, type_line, owner=self.cast.mj.user, price=10)

    def markers_in(self, text):
        # Numbers are printed with spaces, and could turn up by chance inside an id.
        digits = "".join(UUID.sub("", text).split())
        text = text.lower()  # As in file names and search keys.
        return {mark for mark in self.readers if mark.lower() in (digits if mark.isdigit() else text)}

    def rows(self, parameter):
        """The values to try for a route parameter, which is named after its model."""
        special = {
            "token": [
                self.campaign.table.invitation.token,
                self.link.token,
                self.game.game.table.invitation.token,
            ],
            "game_id": [self.game.game.pk],
            "round_id": [self.game.round.pk],
            "player_id": [self.game.players[1].pk],
            "user_id": [self.cast.removed.user.pk],
            "job_id": [self.job.pk],
            "camera_id": [self.shot.camera_id],
            "shot_id": [self.shot.pk],
            "link_id": [self.link.pk],
            "claim_id": [self.claim.pk],
            "box_card_id": [self.box_card.pk],
            "printing_id": [self.sword.printing_id],
            "copy_id": [self.sword.pk, self.spell.pk],
            "entry_id": list(
                self.campaign.table.entries.order_by("-number").values_list("pk", flat=True)[:3]
            ),
        }
        if parameter in special:
            return special[parameter]
        name = parameter.removesuffix("_id").replace("_", "")
        for model in apps.get_models():
            if model._meta.model_name == name and model in paths():
                found = list(model._default_manager.filter(**{paths()[model]: self.campaign.pk}))
                assert found, f"the world has no {model.__name__}: add one"
                return [row.pk for row in found]
        raise AssertionError(f"no model for the route parameter {parameter}")

    def _people(self):
        cast = self.cast
        self.campaign.name = self.secret("campaign", PARTY)
        self.campaign.save()
        cast.removed = cast.seat("Ancien")
        cast.removed.seat.removed = True
        cast.removed.seat.save()
        cast.mj.user.is_admin = True
        cast.mj.user.save()
        self.link = AccountLink.objects.create(expires_at=timezone.now() + timedelta(days=1))
        self.claim = SeatClaim.objects.create(
            seat=cast.owner.seat, user=make_user("Retour"), code=123, door="/"
        )

    def _sheets(self):
        cast, secret = self.cast, self.secret
        numbers = {"gold": 8_642_197, "xp": 735_913} if self.prefix == "Zq" else {}
        locked = {"cost": "-6", "text": secret("locked", OWNER)}
        self.hero = hero = make_character(
            cast, cast.owner, secret("hero", PARTY), token_abilities=[*ABILITIES[:3], locked], **numbers
        )
        self.friend = make_character(cast, cast.teammate, "Brann")
        Writings.objects.filter(character=hero).update(
            mission=secret("mission", OWNER),
            history=secret("history", OWNER),
            notes=secret("notes", OWNER),
            wishes=secret("wishes", OWNER),
            mj_notes=secret("mjnotes", MJ),
        )
        deck = make_deck(cast, hero)
        make_deck(cast, self.friend)
        [self.sword] = give(cast, hero, self.card("barda", PARTY), zone=Zone.BARDA)
        [self.spell] = give(
            cast, hero, self.card("card", OWNER, "{R}", "Sorcery"), characteristic="luck", in_skill=True
        )

        def traits(rec):
            rec.set(deck, name=secret("deck", OWNER))
            for visibility, readers in {"party": PARTY, "owner": OWNER, "mj": MJ}.items():
                effects.add_condition(rec, hero, secret(f"state{visibility}", readers), visibility=visibility)
            effects.add_title(rec, hero, secret("title", PARTY))
            effects.change_reputation(rec, hero, "Dominaria", 2)
            rec.create(Contact(character=hero, plane="Dominaria", name=secret("contact", OWNER)))
            rec.create(Skill(character=hero, text=secret("skill", PARTY)))
            rec.create(Subject(campaign=self.campaign, name="Forge", words=["forge"]))
            rec.create(Recount(character=hero, missing=[self.spell.pk]))

        arrange(cast, traits)

    def _past(self):
        cast, secret, hero = self.cast, self.secret, self.hero
        past = running_scenario(cast, hero, self.friend, title=secret("past", PARTY))
        Scenario.objects.filter(pk=past.pk).update(notes=secret("pastplot", MJ))
        Item.objects.create(scenario=past, kind="quest", title=secret("skipped", MJ))
        closing.close(
            cast.mj.actor,
            scenario=past,
            succeeded=True,
            weeks=12,
            awards=[awards.Award(hero.pk, mission=True)],
        )
        xp.spend(cast.owner.actor, character=hero, basket=[Purchase(Upgrade.FRUCTIFICATION)])
        occupations.begin(
            cast.owner.actor, character=hero, pursuit=Pursuit.RESEARCH, detail=secret("question", OWNER)
        )
        occupations.begin(cast.owner.actor, character=hero, pursuit=Pursuit.TITLE, subject="Doyenne")
        mj.add_pastime(cast.mj.actor, campaign=self.campaign, name="Pêcher", months=1)
        hero.refresh_from_db()
        if self.prefix == "Zq":
            self.readers.update({str(hero.gold): OWNER, str(hero.xp): OWNER})

    def _voleur(self):
        """Its own secrets have their own tests: here it is a table that outsiders must not reach."""
        self.game = started_game(self.cast.mj.user, self.cast.owner.user, self.cast.teammate.user, "Dan")

    def _story(self):
        cast, secret = self.cast, self.secret
        Scenario.objects.create(campaign=self.campaign, title=secret("draft", MJ))
        self.scenario = scenario = running_scenario(
            cast, self.hero, self.friend, title=secret("scenario", PARTY)
        )
        Scenario.objects.filter(pk=scenario.pk).update(notes=secret("plot", MJ))
        for kind in ("quest", "scene", "npc", "fight"):
            item = Item.objects.create(
                scenario=scenario,
                kind=kind,
                title=secret(kind, MJ),
                text=secret(f"text{kind}", MJ),
                reward_gold=9,
            )
        ItemCard.objects.create(
            item=item, role="leader", printing=self.card("leader", MJ, "{3}", "Creature — Troll")
        )
        shelved = Adversary.objects.create(
            campaign=self.campaign, title=secret("adversary", MJ), theme=secret("theme", MJ)
        )
        shelved.cards.create(role="deck", printing=self.card("shelved", MJ, "{2}", "Creature — Troll"))
        hidden = scenario.items.get(kind="npc")
        item_actions.set_picture(hidden, pictures.normalise(png()))
        hidden.refresh_from_db()
        self.readers[str(hidden.picture_id)] = MJ
        shown = Item.objects.create(
            scenario=scenario, kind="scene", title=secret("shown", PARTY), notes=secret("aside", MJ)
        )
        items.reveal(cast.mj.actor, item=shown)

    def _lore(self):
        """Entries known to all, to the owner alone and to nobody, tied together in every way."""
        cast, secret, mj = self.cast, self.secret, self.cast.mj.actor

        def entry(kind, name, readers, plane="Dominaria", **fields):
            made = entries.add(self.campaign, kind=kind, name=secret(name, readers), plane=plane)
            entries.describe(
                made,
                **{"text": secret(f"{name}text", readers), "notes": secret(f"{name}notes", MJ), **fields},
            )
            entries.set_picture(made, pictures.normalise(png()))
            self.readers[str(made.picture_id)] = self.readers[str(made.pk)] = readers
            if readers != MJ:
                world.reveal(mj, entry=made, characters=[] if readers == PARTY else [self.hero])
            return made

        realm = entry("place", "realm", MJ, plane=secret("plane", MJ))
        town = entry("place", "town", PARTY, parent=realm.name)
        for name, readers in (("lair", MJ), ("cellar", OWNER)):
            entries.describe(entry("place", name, readers, parent=town.name), pin_x=10, pin_y=20)
        mayor = entry("npc", "mayor", PARTY, parent=realm.name, max_life=9)
        spy = entry("npc", "spy", OWNER, parent=town.name, text=f"[[{mayor.name}]]")
        del self.readers[f"{self.prefix}spytext{self.prefix.lower()}"]
        cult = entry(
            "faction", "cult", MJ, notes=f"{secret('cultnotes', MJ)} [[{mayor.name}]] [[{town.name}]]"
        )
        entries.set_faction(mayor, cult.name, member=True)
        entries.add_cards(mayor, "sleeve", [Pick(self.card("sleeve", MJ))])
        Note.objects.create(entry=mayor, seat=cast.owner.seat, text=secret("mynote", OWNER))
        Note.objects.create(entry=mayor, text=secret("ournote", PARTY))
        Note.objects.create(entry=spy, text=secret("spynote", OWNER))
        gifts.condition(
            mj, recipients=[self.hero], name=secret("timed", OWNER), visibility="owner", until="word"
        )

    def _market(self):
        cast, secret = self.cast, self.secret

        def found(name, *picks, **fields):
            shops.create(
                cast.mj.actor, campaign=self.campaign, name=name, kind="armoury", picks=picks, **fields
            )
            return self.campaign.shops.get(name=name)

        found(secret("closed", MJ), Pick(self.card("unseen", MJ)))
        shop = found(
            secret("open", PARTY), Pick(self.card("ware", PARTY), 3), is_open=True, notes=secret("till", MJ)
        )
        stock.add_stock(cast.mj.actor, shop=shop, picks=[Pick(self.card("counter", MJ))], hidden=True)
        stock.add_stock(
            cast.mj.actor, shop=shop, picks=[Pick(stolen := self.card("stolen", OWNER))], hidden=True
        )
        buying.steal(cast.mj.actor, stock=shop.stock.get(printing=stolen), character=self.hero)
        selling.sell(cast.owner.actor, shop=shop, character=self.hero, copy=self.sword)
        self.box_card = BoxCard.objects.create(
            owner=cast.mj.user, printing=basics.land("R"), quantity=9, place=secret("box", MJ)
        )

    def _evening(self):
        cast, secret = self.cast, self.secret
        test = {
            "campaign": self.campaign,
            "characters": [self.hero],
            "characteristic": "luck",
            "difficulty": Difficulty("d6"),
        }
        dice.ask(cast.mj.actor, **test, label=secret("test", PARTY))
        dice.ask(cast.mj.actor, **test, label=secret("blindtest", MJ), visibility="mj")
        dice.roll(cast.mj.actor, name="MJ", dice=Dice(1, 6), reason=secret("roll", MJ), secret=True)
        gifts.whisper(cast.mj.actor, recipients=[self.hero], text=secret("whisper", OWNER))
        casting.cast(cast.owner.actor, character=self.hero, copy=self.sword, sources=[])
        trades.propose(cast.teammate.actor, proposer=self.friend, recipient=self.hero, gold=5)
        ambush = Item.objects.create(
            scenario=self.scenario, kind="fight", title=secret("ambush", PARTY), notes=secret("tactics", MJ)
        )
        for role, readers in {"permanent": PARTY, "deck": MJ, "planar": MJ, "reward": MJ}.items():
            ItemCard.objects.create(item=ambush, role=role, printing=self.card(f"enemy{role}", readers))
        start.start(cast.mj.actor, item=ambush)
