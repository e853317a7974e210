"""What a player's browser keeps over HTTPS, to open without a network. See docs/offline.md."""
