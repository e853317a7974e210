"""The rules reference: our own wording, around figures and tables that come from `rulebook`."""
