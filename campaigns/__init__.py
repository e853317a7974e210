"""Campaigns, their invitations, house rules and plans."""
