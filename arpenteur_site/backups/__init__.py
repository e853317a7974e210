"""Whole-installation backups: one file, restored all or nothing."""
