from tests.support.collection import brann, ysolde

__all__ = ["brann", "ysolde"]
