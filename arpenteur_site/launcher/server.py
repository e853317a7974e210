"""Serving the site until Ctrl-C."""

import errno
import logging
import os
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from ipaddress import ip_address
from threading import Event, Thread

import uvicorn
from django.conf import settings
from django.db import connections
from uvicorn.supervisors import ChangeReload, Multiprocess

from arpenteur_site.backups import rotation, schema
from arpenteur_site.launcher import assets, folders, installation, welcome
from arpenteur_site.launcher.errors import LaunchError
from tables import disk

logger = logging.getLogger(__name__)


def serve(*, host: str, port: int, workers: int, browser: bool, dev: bool = False) -> None:
    folder = folders.data_dir()
    with ExitStack() as stack:
        refusal = f"Arpenteur tourne déjà avec les données de {folder} : arrête-le avant de le relancer."
        stack.enter_context(folders.server_lock(refusal))
        with _listen(host, port) as probe:  # Refuse a busy port before anything slow.
            closed = ip_address(probe.getsockname()[0]).is_loopback
        if dev and (not closed or os.environ.get("ARPENTEUR_URL")):
            raise LaunchError("--dev reste sur cet ordinateur : retire --host et ARPENTEUR_URL.")
        if not closed:
            welcome.explain_firewall()  # That probe has just raised its question.
        static = "" if dev else os.environ.get("ARPENTEUR_STATIC_ROOT") or str(folder / "static")
        os.environ["ARPENTEUR_LOOPBACK_ONLY"] = "1" if closed else ""
        os.environ.update(ARPENTEUR_STATIC_ROOT=static, ARPENTEUR_DEV="1" if dev else "")
        os.environ.setdefault("MALLOC_ARENA_MAX", "1")  # Or glibc gives each worker's thread its own heap.
        cluster = stack.enter_context(installation.opened())
        installation.migrate()
        if static:
            assets.collect()
        from tables.accounts import setup  # Needs the apps loaded.

        setup_path = setup.setup_path()
        if cluster:
            schema.query("CHECKPOINT")  # Now, rather than when Ctrl-C is waiting for it.
            stack.enter_context(_every(1, cluster.revive, patience=None))
        installation.disconnect()
        stack.enter_context(_every(600, _tidy, patience=0))
        config = uvicorn.Config(
            "arpenteur_site.launcher.worker:application",
            factory=True,
            workers=workers,
            reload=dev,
            reload_dirs=str(settings.ASSETS_DIR) if dev else None,
            reload_includes=["*.html"] if dev else None,
            loop=event_loop(),
            ws="none",
            log_level="warning",
            access_log=False,
            server_header=False,
            forwarded_allow_ips=os.environ.get("ARPENTEUR_TRUSTED_PROXIES") or "127.0.0.1",
            timeout_graceful_shutdown=1,
            timeout_worker_healthcheck=60,
        )
        if not config.use_subprocess:
            config.load()
        listener = stack.enter_context(_listen(host, port))
        with suppress(KeyboardInterrupt):
            address, port = listener.getsockname()[:2]
            welcome.announce(address, port, setup_path, browser=browser)
            if dev:
                ChangeReload(config, uvicorn.Server(config).run, [listener]).run()
            elif workers == 1:
                uvicorn.Server(config).run([listener])
            else:
                Multiprocess(config, sockets=[listener]).run()
    print("Arpenteur est arrêté.")


def event_loop() -> str:
    return "arpenteur_site.launcher.loop:new" if sys.platform == "win32" else "auto"


def _tidy() -> None:
    from cards.actions import cameras  # These need the apps loaded.
    from tables.jobs import running
    from tables.models import Job

    running.forget_old()
    cameras.forget_old()
    if warning := disk.warning():
        logger.warning("%s", warning)
    if rotation.daily_is_due():
        job, is_new = running.register(Job.Kind.BACKUP, key="daily")
        if is_new:
            running.launch(job, rotation.add_daily)


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except (OSError, TypeError, ValueError) as error:
        reasons: dict[int | None, str] = {
            errno.EADDRINUSE: f"Le port {port} est déjà pris : choisis-en un autre avec --port.",
            errno.EACCES: f"Le port {port} est réservé : choisis-en un autre avec --port.",
        }
        otherwise = f"« {host} » n’est pas une adresse de cet ordinateur : corrige --host."
        raise LaunchError(reasons.get(getattr(error, "errno", None), otherwise)) from error
    # Connections inherit it. asyncio would not set it on this socket's, and each answer would wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


@contextmanager
def _every(seconds: float, chore: Callable[[], object], *, patience: float | None) -> Iterator[None]:
    """Repeat a chore in a thread. On leaving, one under way gets `patience` seconds to finish."""
    over = Event()

    def repeat() -> None:
        while not over.is_set():
            try:
                chore()
            except Exception as error:  # The next round may succeed, and play goes on meanwhile.
                if not over.is_set():
                    logger.error("%s", error)
            connections.close_all()
            over.wait(seconds)

    thread = Thread(target=repeat, daemon=True)
    thread.start()
    try:
        yield
    finally:
        over.set()
        thread.join(patience)
