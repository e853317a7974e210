"""Invented cards in the shape of Scryfall's objects, and a local server that plays its bulk files."""

import gzip
import json
import threading
import uuid
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer


def key(*parts):
    return str(uuid.uuid5(uuid.NAMESPACE_OID, repr(parts)))


def entry(name="Dune Scout", code="zen", number="1", lang="en", without=(), **fields):
    made = {
        "object": "card",
        "id": key(name, code, number, lang),
        "oracle_id": key(name),
        "name": name,
        "lang": lang,
        "layout": "normal",
        "released_at": "2009-10-02",
        "mana_cost": "{1}{R}",
        "cmc": 2.0,
        "colors": ["R"],
        "type_line": "Creature — Goblin Scout",
        "oracle_text": "Haste",
        "keywords": ["Haste"],
        "power": "2",
        "toughness": "1",
        "set": code,
        "set_name": f"Set {code}",
        "set_type": "expansion",
        "collector_number": number,
        "rarity": "common",
        "prices": {"eur": "0.29" if lang == "en" else None},
        **fields,
    }
    return {field: value for field, value in made.items() if field not in without}


def french(printed_name="Éclaireur des dunes", **fields):
    printed = {"printed_type_line": "Créature : gobelin et éclaireur", "printed_text": "Célérité"}
    return entry(lang="fr", printed_name=printed_name, **{**printed, **fields})


def lines(entries):
    return "".join(json.dumps(found, ensure_ascii=False) + "\n" for found in entries).encode()


def bulk(entries):
    return gzip.compress(lines(entries), mtime=0)


def listing(url, size):
    """The fields and the order of Scryfall's listing of 31 July 2026, with local addresses."""
    kinds = "oracle_cards unique_artwork default_cards all_cards rulings art_tags oracle_tags"
    data = [
        {
            "object": "bulk_data",
            "id": key(kind),
            "type": kind,
            "updated_at": "2026-07-31T21:00:00.000+00:00",
            "uri": f"{url}/bulk-data/{key(kind)}",
            "name": kind.replace("_", " ").title(),
            "description": "Invented cards.",
            "jsonl_download_uri": f"{url}/{kind}",
            "compressed_size": size,
        }
        for kind in kinds.split()
    ]
    return {"object": "list", "has_more": False, "data": data}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        server.requests.append((self.path, self.headers))
        incident = server.incidents.pop(0) if server.incidents else None
        if isinstance(incident, int):
            return self.answer(incident, b"{}")
        if self.path == "/bulk-data":
            return self.answer(200, json.dumps(server.listing).encode())
        if incident == "changed":
            server.file, server.etag = server.next_file, '"second"'
        body, status, headers = server.file, 200, {"ETag": server.etag}
        if self.headers["Range"] and self.headers["If-Range"] == server.etag:
            start = int(self.headers["Range"].removeprefix("bytes=").removesuffix("-"))
            headers["Content-Range"] = f"bytes {start}-{len(body) - 1}/{len(body)}"
            body, status = body[start:], 206
        return self.answer(status, body, headers, sent=len(body) // 3 if incident == "cut" else None)

    def answer(self, status, body, headers=(), sent=None):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **dict(headers)}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body[:sent])

    def log_message(self, *args):
        pass


@contextmanager
def serving(file):
    """`incidents` holds what befalls each request in turn: None, a status, "cut" or "changed"."""
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.file, server.etag, server.incidents, server.requests = file, '"first"', [], []
        server.listing = listing(server.url, len(file))
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
