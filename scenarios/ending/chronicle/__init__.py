"""The campaign as its journal tells it, for each reader."""
