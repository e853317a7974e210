import gc
import multiprocessing
import os
import signal
import sys
from threading import Thread

from django.urls import get_resolver

from arpenteur_site import asgi


def application() -> object:
    """The site, for one server process. A worker ends with its launcher, or it would keep the port."""
    if parent := multiprocessing.parent_process():

        def follow() -> None:
            parent.join()
            os.kill(os.getpid(), signal.SIGTERM)

        Thread(target=follow, name="follow-launcher", daemon=True).start()
    get_resolver().reverse_dict  # noqa: B018  (imports every view before the first request)
    gc.freeze()  # Otherwise each full collection walks all that was loaded, and stalls every screen.
    gc.set_threshold(5000)  # Or a busy server makes a full collection, of 0.1 s, every few seconds.
    sys.setswitchinterval(0.0002)  # Or a tap waits 5 ms behind a busy thread after each of its queries.
    return asgi.application
