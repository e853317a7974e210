"""One app per phase of play."""
