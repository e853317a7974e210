"""Card lists in and out. Only `matching`, `choosing` and `writers` need Django."""
