"""The ASGI handler, called as a server would call it."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from django.http import HttpResponse, StreamingHttpResponse
from django.urls import path

from arpenteur_site.handler import Handler

closed = threading.Event()


def echo(request, number):
    return HttpResponse(f"{number} {request.GET['q']} {len(request.body)} {threading.current_thread().name}")


def stream(request):
    async def blocks():
        yield b"un "
        yield b"deux"

    response = StreamingHttpResponse(blocks())
    response.close = closed.set
    return response


urlpatterns = [path("echo/<int:number>/", echo), path("flux/", stream), path("panne/", lambda request: 1 / 0)]


@pytest.fixture
def ask(settings):
    settings.ROOT_URLCONF, settings.MIDDLEWARE = __name__, []
    transport = httpx.ASGITransport(Handler())

    async def send(*paths, **options):
        async with httpx.AsyncClient(transport=transport, base_url="http://arpenteur.test") as client:
            return await asyncio.gather(*(client.post(each, **options) for each in paths))

    with ThreadPoolExecutor() as threads:
        yield lambda *paths, **options: threads.submit(asyncio.run, send(*paths, **options)).result()


def test_many_requests_share_a_few_threads_and_keep_their_own_arguments(db, ask, settings):
    answers = ask(*(f"/echo/{number % 3}/?q={number}" for number in range(40)), content=b"x" * 70_000)
    told = [answer.text.split() for answer in answers]
    assert [words[:3] for words in told] == [[str(n % 3), str(n), "70000"] for n in range(40)]
    assert {words[3] for words in told} <= {f"request_{n}" for n in range(settings.REQUEST_THREADS)}


def test_errors_are_answered_and_the_handler_goes_on(db, ask):
    answers = ask("/panne/", "/nulle-part/", "/static/rien.css", "/echo/1/?q=a")
    assert [answer.status_code for answer in answers] == [500, 404, 404, 200]


def test_a_stream_is_sent_whole_and_closed(db, ask):
    assert ask("/flux/")[0].text == "un deux"
    assert closed.is_set()
