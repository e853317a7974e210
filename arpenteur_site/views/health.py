from django.db import connection
from django.db.utils import Error as DatabaseError
from django.http import HttpRequest, HttpResponse

from tables import disk


def health(request: HttpRequest) -> HttpResponse:
    if disk.is_full():
        return HttpResponse("disque plein\n", "text/plain; charset=utf-8", status=503)
    try:
        connection.cursor().execute("SELECT 1")
    except DatabaseError:
        return HttpResponse("base de données injoignable\n", "text/plain; charset=utf-8", status=503)
    return HttpResponse("ok\n", "text/plain")
