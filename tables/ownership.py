"""Which rows belong to a table. Derived from the models, so that a new one cannot be forgotten."""

import functools

from django.apps import apps
from django.db import models

from tables.models import Table

# Ways into a table stay on their installation.
PRIVATE = {"tables.invitation", "tables.seatclaim"}


@functools.cache
def paths() -> dict[type[models.Model], str]:
    """Each model that a table owns, with the lookup that leads from it to the table's id."""
    found: dict[type[models.Model], str] = {Table: "pk"}
    grown = True
    while grown:
        grown = False
        for model in apps.get_models(include_auto_created=True):
            owners = [
                f"{field.name}__{path}"
                for field in model._meta.concrete_fields
                for owner, path in found.items()
                if field.related_model is owner and not field.null
            ]
            if owners and model not in found and model._meta.label_lower not in PRIVATE:
                found[model] = owners[0]
                grown = True
    return found
