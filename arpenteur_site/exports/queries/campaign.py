import json
import re
from typing import Any

from django.db import transaction

from arpenteur_site.exports.queries import rows
from campaigns.models import Campaign
from cards import portable
from tables.journal.acting import lock

ANY_ID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")


@transaction.atomic
def dump(campaign: Campaign) -> dict[str, Any]:
    lock(campaign.pk)
    tables = {}
    for model, path in rows.paths().items():
        if records := rows.dump(model._base_manager.filter(**{path: campaign.pk})):
            tables[model._meta.label_lower] = records
    # The journal names printings too, so every id in the file is a candidate.
    cards = portable.dump(ANY_ID.findall(json.dumps(tables)))
    return {"name": campaign.name, "cards": cards, "rows": tables}
