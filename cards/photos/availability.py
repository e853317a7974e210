import sys
from functools import cache
from importlib.util import find_spec
from pathlib import Path

_LIBRARIES = ("cv2", "numpy", "onnxruntime", "rapidocr")
_REASON = Path(sys.prefix) / "photos-missing.txt"  # Written by run.py.


@cache
def why_not() -> str:
    """Empty when photos can be read."""
    if all(map(find_spec, _LIBRARIES)):
        return ""
    reason = (
        _REASON.read_text("utf-8") if _REASON.exists() else "Il lui manque l’option « arpenteur[photos] »."
    )
    return f"Ce serveur ne sait pas lire les photos. {reason} En attendant, tape ou colle ta liste."
