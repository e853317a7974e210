import uuid

from django.db import models


class Job(models.Model):
    """Work done in a process of its own, and how far it has got."""

    class Kind(models.TextChoices):
        CATALOGUE = "catalogue", "Import du catalogue"
        EXPORT = "export", "Export"
        IMPORT = "import", "Import"
        BACKUP = "backup", "Sauvegarde"
        DELETION = "deletion", "Suppression"
        DEMO = "demo", "Campagne de démonstration"
        PICTURE = "picture", "Lecture de l’image"
        LIST = "list", "Lecture des cartes"
        PHOTOS = "photos", "Lecture des photos"
        PROPOSAL = "proposal", "Tirage"

    class State(models.TextChoices):
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    kind = models.CharField(max_length=12, choices=Kind)
    subject = models.TextField(default="")  # A campaign's or a file's name.
    owner_id = models.UUIDField(null=True, db_index=True)  # No key: a job may delete an account.
    # Two requests for the same work share a key, and so one job while it runs.
    key = models.TextField()
    state = models.CharField(max_length=8, choices=State, default=State.RUNNING)
    step = models.TextField(default="")  # Empty until its process has started.
    percent = models.PositiveSmallIntegerField(null=True)  # Of the step, when it can be known.
    outcome = models.TextField(default="")
    started_at = models.DateTimeField(auto_now_add=True)
    # When the work is a request: its response's status and headers, whose body is in `parts`.
    answer = models.JSONField(null=True)
    link = models.TextField(default="")
    collected = models.BooleanField(default=False)

    class Meta:
        ordering = ["-started_at"]
        constraints = [
            models.UniqueConstraint(fields=["key"], condition=models.Q(state="running"), name="one_job_a_key")
        ]

    @property
    def is_running(self) -> bool:
        return self.state == self.State.RUNNING

    @property
    def title(self) -> str:
        return f"{self.get_kind_display()} · {self.subject}" if self.subject else self.get_kind_display()

    @property
    def has_file(self) -> bool:
        return any(name == "Content-Disposition" for name, _ in (self.answer or {}).get("headers", []))


class JobPart(models.Model):
    job = models.ForeignKey(Job, models.CASCADE, related_name="parts")
    data = models.BinaryField()

    class Meta:
        ordering = ["id"]
