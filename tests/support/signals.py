from tables.live import signals


class Signals:
    """The `heard` fixture: `heard(person)` gives the topics signalled to them since the last `clear`."""

    def __init__(self, monkeypatch):
        self.sent = []
        monkeypatch.setattr(signals, "send", self._send)

    def _send(self, table_id, topics, *, to, news=True):
        self.sent.append((sorted(topics), news, to))

    def each(self, person):
        return [(topics, news) for topics, news, to in self.sent if to.public or person.seat.pk in to.seats]

    def __call__(self, person):
        return {topic for topics, _ in self.each(person) for topic in topics}

    def clear(self):
        self.sent.clear()
