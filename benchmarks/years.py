"""A campaign really played, through the actions, for as many scenarios as asked."""

import io
from collections.abc import Iterator
from itertools import cycle, islice
from random import Random

from PIL import Image

from benchmarks.data import Builder, Sitting
from cards.actions import typed
from cards.picks import Pick
from characters.actions import life
from characters.collection.actions import decks, tags
from characters.models import Character
from scenarios.combat.actions import end, loot, losses, start
from scenarios.combat.models import Fight
from scenarios.ending.closing import actions as closing
from scenarios.play.actions import gifts, items
from scenarios.play.actions import scenario as scenario_actions
from scenarios.prep.actions.items import set_picture
from scenarios.prep.models import Item, Scenario
from tables import pictures
from tables.journal import Actor

SCENARIOS, PARTY, CARDS = 50, 8, 1_500
FIGHTS, PICTURES, ENTRIES = 3, 4, 1_000  # In each scenario.


class Years:
    def __init__(self, builder: Builder) -> None:
        self.sitting: Sitting = builder.sitting(party=PARTY)
        self.campaign, self.party = self.sitting.campaign, self.sitting.characters
        self.lead = Actor(self.campaign.table.seats.get(is_mj=True))
        self.picks: Iterator[Pick] = cycle(Pick(printing) for printing in builder.pool)
        self.picture = _picture()
        self.filler = typed.create(builder.owner, name="Outil", mana_cost="1", type_line="Artefact")
        self.played = 0

    def play(self, until: int) -> None:
        """The last scenario is left running."""
        while self.played < until:
            closing.close(
                self.lead, scenario=self.campaign.scenarios.get(state="running"), succeeded=True, weeks=0
            )
            self.played += 1
            self._scenario()

    def _scenario(self) -> None:
        scenario = Scenario.objects.create(campaign=self.campaign, title=f"Scénario {self.played}")
        scenario_actions.start(self.lead, scenario=scenario, seated=self.party)
        for number in range(PICTURES):
            scene = Item.objects.create(scenario=scenario, kind=Item.Kind.SCENE, title=f"Scène {number}")
            set_picture(scene, self.picture)
            items.reveal(self.lead, item=scene)
        for character in self.party:
            self._grow_deck(character)
            missing = CARDS * self.played // SCENARIOS - character.copies.count()
            if missing > 0:
                gifts.cards(self.lead, recipients=[character], picks=list(islice(self.picks, missing)))
        for number in range(FIGHTS):
            self._fight(
                Item.objects.create(scenario=scenario, kind=Item.Kind.FIGHT, title=f"Combat {number}")
            )
        first = self.campaign.table.entries.count()
        for number in range(ENTRIES * self.played - first):
            character = self.party[number % PARTY]
            if number % 10:
                life.change_life(self.lead, character=character, delta=1 if character.life < 10 else -1)
            else:
                gifts.gold(self.lead, recipients=[character], amount=5)

    def _grow_deck(self, character: Character) -> None:
        """Its minimum rises by two cards with each scenario."""
        gifts.cards(self.lead, recipients=[character], picks=[Pick(self.filler, 2)])
        new = list(character.copies.filter(printing=self.filler, decks=[]))
        tags.tag(self.lead, character=character, copies=new, tags={"in_skill": True})
        decks.fill(self.lead, deck=character.decks.get(), copies=new)

    def _fight(self, item: Item) -> None:
        start.start(self.lead, item=item)
        fight = item.fights.get()
        end.finish(self.lead, fight=fight, outcome=Fight.Outcome.WON)
        for fighter in fight.fighters.filter(took_part=True):
            losses.count(self.lead, fighter=fighter, discarded=0, knocked_out=False)
            loot.take_nothing(self.lead, fighter=fighter)


def _picture() -> bytes:
    """About as heavy as a photograph."""
    noise = Image.frombytes("RGB", (200, 150), Random(1).randbytes(90_000))
    noise.resize((1600, 1200), Image.Resampling.BICUBIC).save(file := io.BytesIO(), "PNG")
    return pictures.normalise(file.getvalue(), pictures.LONGEST_SIDE)
