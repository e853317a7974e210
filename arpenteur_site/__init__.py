"""The site: settings, URLs, launcher and whatever spans every package."""
