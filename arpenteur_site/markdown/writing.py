"""The world and the chronicle as Markdown files that link to each other."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from datetime import date
from typing import Any
from uuid import UUID

from django.utils import timezone
from django.utils.formats import date_format

from arpenteur_site.markdown import text
from arpenteur_site.markdown.paths import Paths
from arpenteur_site.markdown.queries import Contents, Extent
from arpenteur_site.notebook.queries.leaves import Leaf
from characters.queries.figures import Summary
from rulebook import french
from scenarios.ending.chronicle.queries.volume import Account
from scenarios.play.queries.items import Shown
from world.queries.entries import Label

INDEX = "sommaire.md"
SECRET = "Notes du MJ (secret)"
_KINDS = {"npc": ("pnj", "PNJ"), "place": ("lieux", "Lieux"), "faction": ("factions", "Factions")}
Blocks = Iterator[str]


class Writer:
    def __init__(self, contents: Contents) -> None:
        self.contents, self.leaves = contents, contents.world.by_id
        self.paths, self.pictures = Paths(), dict[UUID, str]()
        self._root = "../"
        # By plan, entry or character's name: the chapters where they appear.
        self._appearances: dict[Hashable, list[Account]] = defaultdict(list)
        for leaf in self.leaves.values():
            self.paths.add(leaf.label.pk, _KINDS[leaf.label.kind][0], leaf.label.name)
        for one in contents.party:
            self.paths.add(one.pk, "personnages", one.name)
        for account in contents.chronicle:
            chapter = account.chapter
            self.paths.add(chapter.pk, "chronique", f"{chapter.number:03} {chapter.title}")
            met = {one.entry_id for one in account.shown}
            for subject in {*met, ("plane", chapter.plane), *(("cast", name) for name in chapter.cast)}:
                self._appearances[subject].append(account)
        planes = {leaf.label.plane for leaf in self.leaves.values()}
        planes |= {account.chapter.plane for account in contents.chronicle}
        self.planes = sorted(planes - {""}, key=lambda name: (french.fold(name), name))
        for plane in self.planes:
            self.paths.add(plane, "plans", plane)
        self._party = {french.fold(one.name): one.pk for one in contents.party}

    def files(self) -> Iterator[tuple[str, str]]:
        """Once they are all written, `pictures` has the path of each one that they show."""
        self._root = ""
        yield INDEX, _joined(self._index())
        self._root = "../"
        pages: list[tuple[Hashable, Blocks]] = [
            *((one.chapter.pk, self._chapter(one)) for one in self.contents.chronicle),
            *((pk, self._entry(leaf)) for pk, leaf in self.leaves.items()),
            *((one.pk, self._character(one)) for one in self.contents.party),
            *((plane, self._plane(plane)) for plane in self.planes),
        ]
        for subject, blocks in pages:
            yield self.paths[subject], _joined([*blocks, "---", f"[Sommaire](../{INDEX})"])

    def _link(self, subject: Hashable, name: str) -> str:
        path = self.paths.get(subject)
        return f"[{text.plain(name)}]({self._root}{path})" if path else text.plain(name)

    def _prose(self, typed: str) -> str:
        def link(name: str) -> str:
            key = french.fold(name)
            return self._link(self.contents.world.by_name.get(key) or self._party.get(key), name)

        return text.prose(typed, link)

    def _picture(self, picture_id: UUID | None, name: str) -> str:
        if not picture_id:
            return ""
        self.pictures[picture_id] = self.paths.add(picture_id, "images", name, ".webp")
        return "!" + self._link(picture_id, name)

    def _secret(self, *blocks: str) -> str:
        return text.quoted(SECRET, _joined(blocks).rstrip()) if any(blocks) else ""

    def _note(self, pk: UUID) -> str:
        return self._secret(self._prose(self.contents.notes.get(pk, "")))

    def _labels(self, labels: Iterable[Label]) -> list[str]:
        return [self._link(one.pk, one.name) for one in labels]

    def _chapters(self, accounts: Iterable[Account]) -> list[str]:
        return [self._link(one.chapter.pk, f"{one.chapter.number} · {one.chapter.title}") for one in accounts]

    def _by_kind(self, labels: list[Label]) -> Blocks:
        for kind, (_, title) in _KINDS.items():
            yield _section(title, self._labels(one for one in labels if one.kind == kind))

    def _index(self) -> Blocks:
        contents = self.contents
        yield f"# {text.plain(contents.name)}"
        yield f"*Export du {_day(timezone.localdate())}. {contents.extent.summary}*"
        yield self._prose(contents.pitch)
        yield _section("Chronique", self._chapters(contents.chronicle))
        yield _section("Personnages", [self._link(one.pk, one.name) for one in contents.party])
        yield _section("Plans", [self._link(plane, plane) for plane in self.planes])
        yield from self._by_kind([leaf.label for leaf in self.leaves.values()])

    def _plane(self, plane: str) -> Blocks:
        yield f"# {text.plain(plane)}"
        yield from self._by_kind([leaf.label for leaf in self.leaves.values() if leaf.label.plane == plane])
        yield _section("Dans la chronique", self._chapters(self._appearances["plane", plane]))

    def _character(self, one: Summary) -> Blocks:
        yield f"# {text.plain(one.name)}"
        yield text.plain(" · ".join(filter(None, [one.race, ", ".join(one.classes)])))
        yield self._picture(one.portrait_id, one.name)
        yield _section("Dans la chronique", self._chapters(self._appearances["cast", one.name]))

    def _entry(self, leaf: Leaf) -> Blocks:
        label = leaf.label
        yield f"# {text.plain(label.name)}"
        unknown = "**Inconnu des joueurs**" * (not label.met)
        yield " · ".join(
            filter(None, [label.noun, self._link(label.plane, label.plane), label.fate, unknown])
        )
        if leaf.around and label.kind == "place":
            yield f"Se trouve dans {self._link(leaf.around.pk, leaf.around.name)}."
        for rank, part in enumerate(leaf.parts):
            yield f"## Aussi connu comme {text.plain(part.name)}" * bool(rank)
            yield self._picture(part.picture_id, part.name)
            yield self._prose(part.text)
        if self.contents.extent == Extent.ALL:
            yield self._entry_secrets(leaf)
        for title, told in leaf.evenings:
            yield french.typeset(f"## Dans « {text.plain(title)} »")
            yield self._prose(told)
        yield _section("On y trouve", self._labels(one for one in leaf.inside if one.kind == "place"))
        for author, note in leaf.notes:
            heading = f"Note privée {text.plain(french.of(author))}" if author else "Note du groupe"
            yield text.quoted(heading, self._prose(note))
        yield _section("Dans la chronique", self._chapters(self._appearances[label.pk]))

    def _entry_secrets(self, leaf: Leaf) -> str:
        secrets, pk = self.contents.secrets, leaf.label.pk
        ties: dict[str, list[Any]] = {
            "Se trouve dans": [leaf.around] if leaf.around and leaf.label.kind != "place" else [],
            "On y rencontre": [one for one in leaf.inside if one.kind != "place"],
            "Factions": [self.leaves[one].label for one in secrets[pk].factions],
            "Membres": [one.label for key, one in self.leaves.items() if pk in secrets[key].factions],
        }
        facts = [text.plain(fact) for fact in secrets[pk].facts]
        facts += [
            f"{name}{french.NBSP}: {', '.join(self._labels(all_))}" for name, all_ in ties.items() if all_
        ]
        return self._secret(text.bullets(facts), *map(self._prose, secrets[pk].notes))

    def _chapter(self, account: Account) -> Blocks:
        chapter = account.chapter
        yield f"# Chapitre {chapter.number} · {text.plain(chapter.title)}"
        outcome = ("Réussite" if chapter.succeeded else "Échec") if chapter.finished_at else "En cours"
        day = _day(timezone.localdate(chapter.finished_at or chapter.started_at))
        yield " · ".join(filter(None, [day, self._link(chapter.plane, chapter.plane), outcome]))
        cast = [self._link(self._party.get(french.fold(name)), name) for name in chapter.cast]
        yield f"Avec {french.listing(cast)}." * bool(cast)
        yield from (self._prose(chapter.pitch), self._prose(chapter.telling), self._note(chapter.pk))
        for episode in account.episodes:
            if episode.scene:
                yield from self._shown("##", episode.scene)
            for one in episode.met:
                yield from self._shown("###", one)
        yield "## Les quêtes" * bool(account.quests)
        for quest in account.quests:
            state = "accomplie" if quest.done else "inachevée" if chapter.finished_at else "en cours"
            yield from self._shown("###", quest, f" ({state})")
        for section in account.sections:
            lines = [*section.lines, *section.more]
            yield _section(
                section.title, [text.plain(one.text) + " *(privé)*" * (not one.public) for one in lines]
            )
        yield from self._unshown(chapter.pk)
        yield f"*{chapter.gap} plus tard…*" * bool(chapter.gap)
        yield " · ".join(self._chapters(self._neighbours(chapter.number)))

    def _neighbours(self, number: int) -> list[Account]:
        return [one for one in self.contents.chronicle if abs(one.chapter.number - number) == 1]

    def _shown(self, level: str, one: Shown, state: str = "") -> Blocks:
        yield f"{level} {self._link(one.entry_id, one.title)}{state}"
        yield from (self._picture(one.picture_id, one.title), self._prose(one.text), self._note(one.pk))

    def _unshown(self, scenario_id: UUID) -> Blocks:
        items = [item for item in self.contents.unshown if item.scenario_id == scenario_id]
        yield "## Dans les coulisses" * bool(items)
        for item in items:
            title = f"**{self._link(item.subject and item.subject.pk, item.title)}**"
            picture = self._picture(item.picture_id, item.title)
            yield self._secret(title, picture, self._prose(item.text), self._prose(item.notes))


def _day(day: date) -> str:
    return date_format(day, "j F Y")


def _section(title: str, lines: list[str]) -> str:
    return f"## {title}\n\n{text.bullets(lines)}" if lines else ""


def _joined(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, blocks)) + "\n"
