from campaigns.access import Viewer
from campaigns.banners import Banner


def banners(viewer: Viewer) -> list[Banner]:
    return []
