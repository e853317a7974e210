"""The token (jeton d’arpenteur): its editor and its picture."""
