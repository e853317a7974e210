import gzip
import io
import json

from arpenteur_site.exports.queries.campaign import write


def dump(campaign):
    """The campaign's file, parsed."""
    write(campaign, file := io.BytesIO())
    return json.loads(gzip.decompress(file.getvalue()))
