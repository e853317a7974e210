"""The world and the chronicle as Markdown files."""

import io
import posixpath
import re
import zipfile

import pytest
from django.urls import reverse
from markdown_it import MarkdownIt

from arpenteur_site.markdown import text
from arpenteur_site.markdown.paths import Paths
from arpenteur_site.markdown.writing import SECRET
from tests.support import lore
from tests.support.cast import Cast
from tests.support.ending import Ending
from tests.support.world import World

html = MarkdownIt("commonmark").render


def exported(cast, extent):
    response = cast.mj.get(reverse("world_markdown", args=[cast.campaign.pk]), {"contenu": extent})
    with zipfile.ZipFile(io.BytesIO(response.content)) as archive:
        names = archive.namelist()
        assert len({name.casefold() for name in names}) == len(names)
        assert all(re.fullmatch(r"[a-z0-9-]+(/[a-z0-9-]+){1,2}\.(md|webp)", name) for name in names)
        files = {name.partition("/")[2]: archive.read(name) for name in names}
    pages = {name: data.decode() for name, data in files.items() if name.endswith(".md")}
    reached = {
        posixpath.normpath(posixpath.join(posixpath.dirname(name), target))
        for name, page in pages.items()
        for target in re.findall(r'<(?:a href|img src)="([^"]+)"', html(page))
    }
    assert reached | {"sommaire.md"} == set(files), "every link resolves, and every file is linked to"
    return pages, files.keys() - pages.keys()


def test_each_extent_holds_what_it_says_and_marks_the_mjs_notes(db):
    world = World(cast := Cast())

    def markers(pages):
        return {one.removeprefix("Zq").removesuffix("zq") for one in world.markers_in(str(pages))}

    known, pictures = exported(cast, "connu")
    assert all("teammate" in world.readers[one] for one in world.markers_in(str(known)))
    assert {"towntext", "mayortext", "ournote", "past", "shown"} <= markers(known)
    assert pictures == {"images/zqtownzq.webp", "images/zqmayorzq.webp"}

    bare, _ = exported(cast, "sans-notes")
    hidden = {"realm", "lair", "cellar", "cult"}
    assert markers(bare) - markers(known) == {*hidden, *(f"{one}text" for one in hidden), "spy", "plane"}
    assert SECRET not in str(bare) and "realm" not in bare["pnj/zqmayorzq.md"]

    whole, _ = exported(cast, "tout")
    notes = {"mayornotes", "cultnotes", "pastplot", "plot", "aside", "sleeve", "skipped", "tactics"}
    assert notes | {"mynote"} <= markers(whole)
    unmarked = [re.sub(rf"> \*\*{re.escape(SECRET)}\*\*\n(>.*\n)+", "", page) for page in whole.values()]
    assert not notes & markers(unmarked)
    assert "[Zqmayorzq](../pnj/zqmayorzq.md)" in whole["factions/zqcultzq.md"]


def test_awkward_names_get_files_of_their_own_and_links_follow_them(cast):
    evening = Ending(cast)
    names = ["Éa", "ea", "../../EA", "CON", "竜", "🐉", "x" * 120, "[a](b) <i>*", "Sommaire"]
    for number, name in enumerate(names):
        made = lore.entry(cast, "npc", f"n{number}", plane=name[:60])
        cast.campaign.world.filter(pk=made.pk).update(name=name)
    lore.entry(cast, "place", "Port", text="[[n3]], [[Ysolde]] et [[personne]]")
    evening.close()
    pages, _ = exported(cast, "tout")
    assert sum(name.startswith("pnj/") for name in pages) == len(names)
    assert "[n3](../pnj/con-1.md), [Ysolde](../personnages/ysolde.md) et personne" in pages["lieux/port.md"]
    assert "<h1>[a](b) &lt;i&gt;*</h1>" in html(pages["pnj/a-b-i.md"])


def test_a_numbered_name_does_not_take_a_namesakes_file():
    paths = Paths()
    assert len({paths.add(rank, "pnj", name) for rank, name in enumerate(["Garde", "Garde", "Garde 2"])}) == 3


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("un\ndeux", "<p>un<br />\ndeux</p>"),
        ("<script>a</script> \\<b>", "<p>&lt;script&gt;a&lt;/script&gt; &lt;b&gt;</p>"),
        ("![a](https://a.test/b)", '<p>!<a href="https://a.test/b">a</a></p>'),
        ("Gare![[Oda]] `[[Oda]] <b>`", '<p>Gare!<a href="oda.md">Oda</a> <code>[[Oda]] &lt;b&gt;</code></p>'),
        ("# Titre\r\n- **a**", "<h3>Titre</h3>\n<ul>\n<li><strong>a</strong></li>\n</ul>"),
        ("```\n<b>", "<pre><code>&lt;b&gt;\n</code></pre>"),
        ("~~~\n[[Oda]]\n~~~", "<pre><code>[[Oda]]\n</code></pre>"),
    ],
)
def test_typed_text_reads_as_in_the_application_and_leaves_what_follows_alone(typed, shown):
    written = text.prose(typed, lambda name: f"[{name}](oda.md)")
    assert html(f"{written}\n\nSuite") == f"{shown}\n<p>Suite</p>\n"


def test_it_is_the_mjs_alone(cast):
    address = reverse("world_markdown", args=[cast.campaign.pk])
    assert cast.owner.get(address).status_code == cast.mj.get(address, {"contenu": "x"}).status_code == 404
    assert list(exported(cast, "connu")[0]) == ["sommaire.md"]


def test_a_script_is_no_link():
    written = text.prose("[a](JavaScript:alert(1)) [b](https://exemple.test)", str)
    assert written == "[a\\](JavaScript:alert(1)) [b](https://exemple.test)"
