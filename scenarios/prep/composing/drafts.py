"""The words of a draft. A whole recipe always gives the same ones."""

from dataclasses import dataclass, field
from typing import Any

from rulebook import french, topics
from rulebook.difficulty import Level
from rulebook.spoils import MAIN_QUEST, SMALL_CHANGE, SUB_QUEST
from rulebook.terms import Characteristic
from scenarios.prep.composing import material
from scenarios.prep.composing.material import Data, Length
from scenarios.prep.composing.recipes import IN_TOWN, SITES, Chooser
from scenarios.prep.composing.wording import Name, plain, told

_LEVELS = list(Level)
_DICE = {Level.EASY: "d4 d6", Level.FAIR: "d6 d6 d8", Level.HARD: "d6 d8 d8", Level.DEADLY: "d8 d10 d12"}
_THINGS = ("ruler", "relic", "feast", "goods")


@dataclass
class Piece:
    """An item to be. One keyed "a:b" is drawn again whenever "a" is."""

    key: str
    kind: str
    title: str
    text: str = ""
    notes: str = ""
    stage: str = ""  # A piece's key.
    part: str = ""  # Its entry's.
    settings: dict[str, Any] = field(default_factory=dict)
    wages: float = 0  # As a share of the main quest's.
    cards: Data = field(default_factory=dict)  # Those that the plot names itself, by role.


@dataclass
class Part:
    """An entry to be."""

    kind: str
    name: str
    text: str = ""
    notes: str = ""
    home: str = ""  # A part's key.
    attitude: str = "neutral"


class Draft:
    def __init__(self, chooser: Chooser) -> None:
        self.chooser, self.recipe = chooser, chooser.recipe
        self.plot, self.common = material.plot(self.recipe.plot), material.common()
        self.colour = chooser.colour | self.plot.get("colour", {})
        self.level = Level(self.recipe.level)
        self.parts: dict[str, Part] = {}
        self.pieces: list[Piece] = []
        self.names: dict[str, object] = {}
        self._cast()
        self.title = plain(self._told(chooser.pick("quest", "title", self.plot["titles"])))[:120]
        self.pitch = self._told(self.plot["pitch"])
        self.notes = self._told("**La vérité.** " + self.plot["truth"] + "\n\n**Rebondissement.** {twist}")
        quest = self.plot["quest"]
        self._add("quest", "quest", **quest, settings={"is_main": True}, wages=MAIN_QUEST)
        errands, _, detours = material.PORTIONS[Length(self.recipe.length)]
        self._stages(self.plot.get("detours", detours))
        for number in range(self.plot.get("errands", errands)):
            self._errand(f"errand{number}", carries_xp=number == 1)
        for number, (hero, mission) in enumerate(self.recipe.heroes):
            self._hook(f"hook{number}", hero, mission)

    def _told(self, text: str, **more: object) -> str:
        return told(text, self.names | more)

    def _add(
        self,
        key: str,
        kind: str,
        title: str,
        text: str = "",
        notes: str = "",
        names: Data | None = None,
        **rest: Any,
    ) -> None:
        title, text, notes = (self._told(each, **names or {}) for each in (title, text, notes))
        self.pieces.append(Piece(key, kind, plain(title)[:120], text, notes, **rest))

    def _cast(self) -> None:
        chooser, pick = self.chooser, self.chooser.pick
        self.recipe.cast = self.plot.get("cast", {}) | self.recipe.cast
        for site in SITES:
            self.names[site] = name = chooser.site(site)
            self.parts[site] = Part(
                "place", name.bare, self.recipe.cast[site][1], home="town" * (site in IN_TOWN)
            )
        for thing in _THINGS:
            self.names[thing] = Name(pick("cast", thing, self.colour[thing]))
        for foes, options in self.colour["foes"].items():
            self.names[foes] = Name(pick("cast", foes, list(options)))
        self.parts["thugs"] = Part("faction", f"{self.names['thugs']:C}", attitude="hostile")
        for part, person in self.plot["people"].items():
            self.names[part] = self._person(part, person)
        for part in ("friend", "enemy"):
            if part in self.recipe.known:
                self.names[part] = Name(self.recipe.known[part], linked=True)
                self.parts[part] = Part("npc", self.recipe.known[part])
        for fact in ("motive", "twist"):
            self.names[fact] = self._told(pick("quest", fact, self.plot[fact]))

    def _person(self, part: str, person: Data) -> Name:
        name = self.chooser.person(part, person["sex"])
        look = person.get("look") or self.chooser.pick(part, "look", self.common["looks"])
        manner = person.get("manner") or self.chooser.pick(part, "manner", self.common["manners"])
        text, attitude = self._told(f"{person['role']}. {look}"), person.get("attitude", "friendly")
        self.parts[part] = Part("npc", name.bare, text, self._told(manner), "town", attitude)
        return name

    def _stages(self, detours: int) -> None:
        stages = self.plot["stages"]
        outside = next((n for n, stage in enumerate(stages) if stage.get("place") in ("wild", "lair")), 1)
        for number, stage in enumerate(stages):
            if number == self.plot.get("town_at", 0):
                self._town()
            for detour in range(detours if number == outside else 0):
                self._detour(f"detour{detour}")
            key = stage.get("place", f"stage{number}")
            notes = "\n\n".join(filter(None, [stage.get("notes"), self._spare_idea(key)]))
            if "place" in stage:
                self._add(key, "place", self.parts[key].name, stage["text"], notes, part=key)
            else:
                self._add(key, "scene", stage["title"], stage["text"], notes)
            for rank, item in enumerate(stage.get("items", ())):
                self._content(f"item{number}.{rank}", key, item)

    def _spare_idea(self, key: str) -> str:
        """Places have their own description: only a scene is given more."""
        if key in SITES or "cast" in self.plot:
            return ""
        idea = self.chooser.pick(key, "complication", self.common["complications"])
        return f"*Si la scène s’essouffle.* {idea}"

    def _town(self) -> None:
        moods = "\n".join(f"- {mood}" for mood in self.colour["moods"])
        notes = "On y trouve {inn}, {hall}, {market} et {shrine}.\n\nÀ glisser en chemin :\n" + moods
        self._add("town", "place", "{town}", self.plot.get("arrival", ""), notes, part="town")
        if "friend" in self.parts:
            notes = self.chooser.pick("friend", "acquaintance", self.common["acquaintances"])
            self._add("friend", "npc", "{friend}", "", notes, stage="town", part="friend")

    def _content(self, key: str, stage: str, item: Data) -> None:
        notes, cards = item.get("notes", ""), self.plot["cards"][item["cards"]] if "cards" in item else {}
        if "foes" in item:
            self._fight(key, stage, item, cards)
        elif who := item.get("who"):
            self._add(who, "npc", f"{{{who}}}", "", notes, stage=stage, part=who)
        elif "ways" in item:
            self._test(key, stage, item)
        elif "find" in item:
            self._add(
                key, "find", item["find"], item["text"], notes, stage=stage, wages=SMALL_CHANGE, cards=cards
            )
        else:
            text = self.chooser.pick(key, f"text of {key}", item["texts"])
            self._add(key, "handout", item["handout"], text, notes, stage=stage)

    def _test(self, key: str, stage: str, item: Data) -> None:
        pick, ways = self.chooser.pick, item["ways"]
        way = pick(key, f"way of {key}", list(ways))
        others = " ; ".join(
            f"{ways[other][0].lower()}{ways[other][1:]} ({Characteristic(other).label})"
            for other in ways
            if other != way
        )
        notes = f"**Réussite.** {item['win']}\n**Échec.** {item['lose']}\n*Autrement :* {others}."
        die = item.get("die") or pick(key, f"die of {key}", _DICE[self.level].split())
        self._add(
            key, "test", ways[way], "", notes, stage=stage, settings={"characteristic": way, "die": die}
        )

    def _fight(self, key: str, stage: str, item: Data, cards: Data) -> None:
        foes, who = item["foes"], item.get("who", "")
        level = _LEVELS[min(max(_LEVELS.index(self.level) + item["step"], 0), len(_LEVELS) - 1)]
        cornered = item.get("last_stand", False)
        settings = {
            "theme": item.get("theme") or self.colour["foes"][foes][f"{self.names[foes]}"],
            "strength": level.value,
            "enemy_planeswalker": item.get("planeswalker", False),
            "flight_allowed": not cornered,
            "to_the_death": cornered and self.level in (Level.HARD, Level.DEADLY),
        }
        title = item.get("title") or (f"{{{who}}} et {{{foes}}}" if who else f"{{{foes}:C}}")
        notes, part = item["notes"], who or "thugs" * (foes == "thugs")
        hired = not who and foes in ("thugs", "guards")
        if hired and "enemy" in self.parts and not any(piece.part == "enemy" for piece in self.pieces):
            notes, part = f"{notes}\n\n{self.chooser.pick('cast', 'grudge', self.common['grudges'])}", "enemy"
        rest = {"settings": settings, "wages": SMALL_CHANGE * (item["step"] > 0), "cards": cards}
        self._add(key, "fight", title, "", notes, stage=stage, part=part, **rest)

    def _aside(self, key: str, what: str) -> Data:
        """One that suits the plot's pace, and that the campaign has not had yet."""
        options = [
            one for one in self.common[f"{what}s"] if not (one.get("calm") and self.plot.get("urgent"))
        ]
        worn = [rank for rank, one in enumerate(options) if one["title"] in self.recipe.worn]
        chosen: Data = self.chooser.pick(key, what, options, worn)
        self.recipe.asides[key] = chosen["title"]
        return chosen

    def _stage_at(self, site: str) -> str:
        return site if any(piece.key == site for piece in self.pieces) else "town"

    def _detour(self, key: str) -> None:
        detour = self._aside(key, "detour")
        self._add(key, "scene", detour["title"], detour["text"], "Un intermède : saute-le si l’heure tourne.")
        self._test(f"{key}:test", key, detour)

    def _errand(self, key: str, *, carries_xp: bool) -> None:
        errand = self._aside(key, "errand")
        self.names["giver"] = self._person(f"{key}:giver", errand)
        stage = self._stage_at(errand["site"])
        words = (errand["title"], errand["text"], errand["notes"])
        self._add(key, "quest", *words, settings={"reward_xp": carries_xp}, wages=SUB_QUEST)
        offer = plain(self._told(errand["title"]))
        asks = f"Se tient {{{errand['site']}:à}}, et propose la sous-quête « {offer} »."
        self._add(f"{key}:giver", "npc", "{giver}", "", asks, stage=stage, part=f"{key}:giver")
        self._test(f"{key}:test", self._stage_at(errand.get("trial_at") or errand["site"]), errand)

    def _hook(self, key: str, hero: str, mission: str) -> None:
        said = french.fold(mission)

        def echoes(hook: Data) -> float:
            return len(topics.pattern(hook["words"]).findall(said)) if hook["words"] else 0.5

        own = list(filter(echoes, self.plot.get("hooks", ())))
        hook = max(own or self.common["hooks"], key=echoes)
        text = self.chooser.pick(key, f"hook on {hook['words'][:4]}", hook["texts"])
        aim = "Sa mission : « {mission} »\n\n" if mission else ""
        notes = f"« Révéler » ne la montre qu’à {{hero}}. {aim}{hook['notes']}"
        self._add(key, "handout", "Une piste pour {hero}", text, notes, {"hero": hero, "mission": mission})
