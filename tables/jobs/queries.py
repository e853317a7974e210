from django.utils import timezone

from tables.jobs import running
from tables.models import Job, User

_WAITED_FOR = (Job.Kind.EXPORT, Job.Kind.IMPORT, Job.Kind.BACKUP, Job.Kind.DELETION, Job.Kind.DEMO)


def waiting_for(user: User) -> list[Job]:
    """Their jobs under way, and those whose result they have not seen."""
    jobs = Job.objects.filter(owner_id=user.pk, kind__in=_WAITED_FOR, collected=False)
    return [running.checked(job) for job in jobs.filter(started_at__gt=timezone.now() - running.KEPT)]
