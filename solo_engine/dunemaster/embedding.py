"""The sentence embedding, which tells how near two sentences are in meaning. The game plays without it."""

import json
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Vector = NDArray[np.float32]

MODEL, TOKENIZER = "onnx/model_quantized.onnx", "tokenizer.json"
TAUGHT = Path(__file__).with_name("taught.onnx")
"""MODEL's graph, with what it has been taught of players' lines. It points into that file for the other weights."""
MODEL_SIZE = 22_972_370
MOST_TOKENS, LONGEST_TEXT = 64, 1000
VECTORS_KEPT = 4096
_LOADING = Lock()


def tokenizer_in(folder: Path) -> Any:
    from tokenizers import Tokenizer, Truncation

    tokenizer = Tokenizer.from_file(folder / TOKENIZER)
    tokenizer.padding, tokenizer.truncation = None, Truncation(MOST_TOKENS)
    return tokenizer.compile()


class Embedding:
    def __init__(self, folder: Path) -> None:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.enable_cpu_mem_arena, options.log_severity_level = 1, False, 4
        onnxruntime.disable_telemetry_events()
        options.add_session_config_entry("session.model_external_initializers_file_folder_path", str(folder))
        self._model = onnxruntime.InferenceSession(TAUGHT.read_bytes(), options, ["CPUExecutionProvider"])
        self.answers: list[str] = json.loads(self._model.get_modelmeta().custom_metadata_map["answers"])
        self._tokenizer = tokenizer_in(folder)
        self.vector = lru_cache(VECTORS_KEPT)(self.encode)

    def _run(self, text: str, output: str, *, taught: bool) -> "Vector":
        """One text at a time: in a batch, a quantised model's answer would depend on the other texts."""
        import numpy as np

        row = np.array([self._tokenizer.encode(text[:LONGEST_TEXT]).ids], np.int64)
        inputs = {"input_ids": row, "attention_mask": np.ones_like(row), "token_type_ids": np.zeros_like(row)}
        found: Vector = self._model.run([output], inputs | {"taught": np.array(taught, np.float32)})[0]
        return found

    def encode(self, text: str) -> "Vector":
        mean = self._run(text, "mean", taught=False)
        unit: Vector = mean / float(mean @ mean) ** 0.5
        return unit

    def scores(self, line: str) -> dict[str, float]:
        """How well each of the `answers` that it was taught suits a line."""
        return dict(zip(self.answers, self._run(line, "scores", taught=True).tolist(), strict=True))

    def nearness(self, text: str, others: Sequence[str]) -> list[float]:
        """For each of the others, about 0 if it is unrelated to the text, and 1 if it says the same."""
        return [float(self.vector(text) @ self.vector(other)) for other in others]

    def nearness_apart(self, text: str, others: Sequence[str], shared: str) -> list[float]:
        """The same, leaving out whatever each has in common with the `shared` text."""
        common = self.vector(shared)
        own, *rest = (each - (each @ common) * common for each in map(self.vector, (text, *others)))
        return [float(own @ each / (((own @ own) * (each @ each)) ** 0.5 + 1e-6)) for each in rest]

    def is_a_word(self, word: str) -> bool:
        return self._tokenizer.token_to_id(word) is not None


def can_run() -> bool:
    return all(find_spec(name) for name in ("onnxruntime", "tokenizers"))


def is_in(folder: Path) -> bool:
    return all((folder / name).is_file() for name in (MODEL, TOKENIZER))


@cache
def _loaded(folder: Path) -> Embedding | None:
    try:
        return Embedding(folder)
    except Exception:  # neither library has a narrower class for a damaged file
        return None


def load(folder: Path | None) -> Embedding | None:
    """The embedding in this folder, loaded once, or None if it is missing or will not run."""
    if not (folder and is_in(folder) and can_run()):
        return None
    with _LOADING:
        return _loaded(folder) if (folder / MODEL).stat().st_size == MODEL_SIZE else None
