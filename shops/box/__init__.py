"""The MJ's real cards. The box spans campaigns, so play never writes to it."""
