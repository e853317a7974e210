"""The bulk files that Scryfall offers."""

EVERYTHING = "all_cards"  # The only file with the French printings.
PRICES = "default_cards"
DISABLED = "Le téléchargement est désactivé sur cette installation : importe un fichier."
