from django.db.models import F, QuerySet

from scenarios.ending.models import Occupation


def under_way() -> QuerySet[Occupation]:
    return Occupation.objects.filter(done__lt=F("needed"))
