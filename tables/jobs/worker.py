"""A job's process. It imports nothing of the project before Django is set up."""

import multiprocessing
import os
import pickle
import signal
from threading import Thread

import django


def main(pickled: bytes) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    Thread(target=_end_with_the_server, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(10)  # Play comes first.
    django.setup(set_prefix=False)
    pickle.loads(pickled)()


def _end_with_the_server() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
