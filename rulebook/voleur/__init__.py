"""The Voleur mode. Players are numbered by seat from 0, and player n starts with Identité n."""
