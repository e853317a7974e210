"""Whole campaigns and single characters as files. See docs/formats.md."""
