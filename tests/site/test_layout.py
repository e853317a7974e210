"""Every app and feature has the one shape of docs/architecture.md."""

import ast
import inspect
from pathlib import Path

import pytest
from django.apps import apps
from django.conf import settings
from django.urls import URLResolver, get_resolver

ROOT = Path(settings.PACKAGE_DIR).parent
SOURCES = sorted(
    file.relative_to(ROOT)
    for app in apps.get_app_configs()
    if Path(app.path).parent in (ROOT, ROOT / "scenarios")
    for file in Path(app.path).rglob("*.py")
)


def _actions():
    for file in SOURCES:
        for node in ast.walk(ast.parse((ROOT / file).read_text("utf-8"))):
            if any(ast.unparse(each).startswith("action(") for each in getattr(node, "decorator_list", [])):
                yield f"{'.'.join(file.with_suffix('').parts)}.{node.name}"


def _views(resolver=None):
    for route in (resolver or get_resolver()).url_patterns:
        if isinstance(route, URLResolver):
            yield from _views(route)
        else:
            view = inspect.unwrap(route.callback)
            yield f"{view.__module__}.{route.name}"


@pytest.mark.parametrize(("role", "find"), [("actions", _actions), ("views", _views)])
def test_each_thing_lives_under_its_role(role, find):
    found = set(find())
    assert len(found) > 150
    assert {name for name in found if role not in name.split(".")[:-1]} == set()
