"""Knowing that the disk is full, or soon will be."""

import errno
import math
import shutil
import time

from django.conf import settings
from django.db import Error
from django.template.defaultfilters import filesizeformat

FULL = (
    "Le disque du serveur est plein : rien de ce qui a été confirmé n’est perdu, mais plus rien ne "
    "s’enregistre. Il faut y libérer de la place."
)
LOW = 500 << 20
_EMPTY = 32 << 20  # PostgreSQL writes its log by files of 16 MB, and stops when it cannot.
_REMEMBERED = 30  # Seconds. A database on another machine shows its disk only by its errors.
_refused_at = -math.inf


def is_full_error(error: BaseException | None) -> bool:
    if error is None:
        return False
    full = isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)
    return full or getattr(error, "sqlstate", "") == "53100" or is_full_error(error.__cause__)


def explains(error: BaseException | None) -> bool:
    global _refused_at
    if is_full_error(error):
        _refused_at = time.monotonic()
    return isinstance(error, OSError | Error) and is_full()


def is_full() -> bool:
    return time.monotonic() - _refused_at < _REMEMBERED or (settings.OWN_DATABASE and _free() < _EMPTY)


def warning() -> str:
    """For the administrator."""
    if is_full():
        return FULL
    if (free := _free()) < LOW:
        return f"Il ne reste que {filesizeformat(free)} sur le disque du serveur : libère de la place."
    return ""


def _free() -> int:
    folder = next(step for step in (settings.DATA_DIR, *settings.DATA_DIR.parents) if step.exists())
    return shutil.disk_usage(folder).free
