"""The characters side by side."""
