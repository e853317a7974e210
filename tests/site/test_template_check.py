import runpy

import pytest

from tests.support.server import ROOT

problems = runpy.run_path(str(ROOT / ".ci/check_templates.py"))["problems"]


@pytest.mark.parametrize(
    "template",
    [
        "<script>go()</script>",
        "<style>p {}</style>",
        '<p {% if a > 1 %}style="top: 0"{% endif %}>',
        '<a\nonclick="go()">',
        '<a hx-on:click="go()">',
        "<a hx-vals='js:{a: 1}'>",
        '<a href="javascript:go()">',
    ],
)
def test_what_the_policy_would_drop_is_caught(template):
    assert len(problems(template)) == 1


def test_ordinary_markup_passes():
    template = """<script defer src="{% static 'a.js' %}"></script><p data-style="a">Un style = libre</p>"""
    assert problems(template) == []


def test_a_line_too_wide_to_read_is_caught():
    assert problems(f"<p>\n{'a' * 140}\n{'a' * 141}\n</p>") == [(3, "too wide")]
