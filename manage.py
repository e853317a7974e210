#!/usr/bin/env python3
"""Django's usual entry point. Without `DATABASE_URL`, it runs on the private PostgreSQL."""

from arpenteur_site.launcher.cli import manage

if __name__ == "__main__":
    manage()
