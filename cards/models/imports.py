import uuid

from django.db import models


class CatalogueImport(models.Model):
    """One run of the import, and how far it has got."""

    class Step(models.TextChoices):
        STARTING = "starting", "Préparation"
        DOWNLOADING = "downloading", "Téléchargement"
        WAITING = "waiting", "Scryfall nous fait patienter"
        READING = "reading", "Lecture des cartes"
        MERGING = "merging", "Rangement dans le catalogue"
        DONE = "done", "Terminé"
        FAILED = "failed", "Échec"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    source = models.TextField()  # A file's name, or "Scryfall".
    running = models.BooleanField(default=True)
    step = models.CharField(max_length=12, choices=Step, default=Step.STARTING)
    percent = models.PositiveSmallIntegerField(null=True)  # Of the step, when it can be known.
    outcome = models.TextField(default="")
    started_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-started_at"]
        constraints = [
            models.UniqueConstraint(fields=["running"], condition=models.Q(running=True), name="one_import")
        ]
