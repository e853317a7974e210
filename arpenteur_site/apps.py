from django.apps import AppConfig
from django.db.models.signals import post_delete


class SiteConfig(AppConfig):
    name = "arpenteur_site"

    def ready(self) -> None:
        from arpenteur_site.demo import material
        from campaigns.models import Campaign

        post_delete.connect(material.on_campaign_deleted, Campaign)
