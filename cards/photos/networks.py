"""The two PaddleOCR networks that `rapidocr` ships: one finds text, the other spells it.

They are run here and not through `RapidOCR`, which keeps only the likeliest letters: a name is judged
on the odds of every letter.
"""

import string
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import groupby

import numpy as np
import onnxruntime
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]  # Rows of blue, green and red.
Numbers = NDArray[np.float32]

LETTERS = string.ascii_lowercase
BLANK = len(LETTERS)  # What is no letter: a gap, a space, a digit, a sign.
STRIP_HEIGHT = 48
GRAIN = 32  # The finder takes sides that are multiples of this.
WORKERS = ThreadPoolExecutor(2)  # Two pictures on a core each go faster than one on both.


@dataclass(frozen=True)
class Spelling:
    text: str
    confidence: float
    costs: Numbers  # By step along the strip, then by letter: how much less likely than the best, in nats.

    @property
    def weight(self) -> float:
        """How much was read. Upside down, a strip gives a few hesitant signs."""
        return self.confidence**4 * sum(map(str.isalpha, filter(str.isascii, self.text)))


@cache
def _network(name: str) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_mem_pattern = False  # It would keep a buffer for every size of picture.
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(
        str(files("rapidocr") / f"models/PP-OCRv6_{name}_small.onnx"), options
    )


@cache
def _alphabet() -> tuple[list[str], NDArray[np.intp], Numbers]:
    """The speller's signs, those that are Latin letters, and which plain letter each of those is."""
    signs = ["", *_network("rec").get_modelmeta().custom_metadata_map["character"].splitlines(), " "]
    plain = [unicodedata.normalize("NFD", sign)[:1].lower().replace("œ", "e") for sign in signs]
    latin = [index for index, letter in enumerate(plain) if letter and letter in LETTERS]
    which = np.eye(BLANK, dtype=np.float32)[[LETTERS.index(plain[index]) for index in latin]]
    return signs, np.array(latin), which


def load() -> None:
    _network("det")
    _alphabet()


def _run(name: str, pixels: Pixels, spread: float) -> Numbers:
    batch = (pixels.transpose(2, 0, 1)[None].astype(np.float32) - 127.5) / spread
    result: Numbers = _network(name).run(None, {"x": batch})[0][0]
    return result


def text_odds(pixels: Pixels) -> Numbers:
    """For each pixel, the odds that it is in the core of a line of text."""
    odds: Numbers = _run("det", pixels, 64)[0]
    return odds


def spell(strip: Pixels) -> Spelling:
    signs, latin, which = _alphabet()
    odds = _run("rec", strip, 127.5)
    best = odds.argmax(axis=1)
    text = "".join(signs[index] for index, _ in groupby(best))
    letters = odds[:, latin] @ which
    logs = np.log(np.column_stack([letters, 1 - letters.sum(axis=1)]).clip(1e-6))
    confidence = float(odds.max(axis=1)[best > 0].mean()) if text else 0
    return Spelling(text.strip(), confidence, logs.max(axis=1, keepdims=True) - logs)
