from dataclasses import dataclass


@dataclass(frozen=True)
class Banner:
    """Something that needs this person now, shown on every page of the campaign."""

    text: str
    url: str
    icon: str = "spark"
    panel: bool = False  # Open the link in the panel.
    post: str = ""  # With this label, a button beside the link posts to `post_url` in one tap.
    post_url: str = ""
