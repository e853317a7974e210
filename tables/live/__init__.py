"""Live updates: PostgreSQL NOTIFY, one listener per process, Server-Sent Events."""
