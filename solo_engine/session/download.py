"""Getting the sentence embedding from its hub, and saying whether it is ready."""

import hashlib
import logging
import sys
from contextlib import suppress
from pathlib import Path

from solo_engine.core.errors import Refused
from solo_engine.dunemaster import embedding
from solo_engine.storage.settings import Settings
from solo_engine.view.asker import Asker

REPOSITORY, REVISION = "Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9"
SHA256 = {
    embedding.MODEL: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    embedding.TOKENIZER: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
}
TURNED_OFF = "The sentence embedding is turned off by SOLO_EMBEDDING=off."
CANNOT_RUN = (
    "The sentence embedding needs onnxruntime and tokenizers, which this Python lacks. Use Python 3.11 to 3.13."
)
WITHOUT_IT = "Typed sentences are read by their words alone."
OFFER = {
    "Download it": "24 MB from huggingface.co, once. It runs on this computer",
    "Not now": "Plain sentences still work, and `solo download` fetches it later",
}


def download(settings: Settings) -> Path:
    """Fetch whichever files are missing or damaged, and give their folder."""
    if not (folder := settings.embedding_folder):
        raise Refused(f"{TURNED_OFF} Remove that setting, and try again.")
    if not embedding.can_run():
        raise Refused(CANNOT_RUN)
    folder.mkdir(parents=True, exist_ok=True)
    for name in SHA256:
        if not _is_whole(folder, name):
            _fetch(folder, name)
    return folder


def _is_whole(folder: Path, name: str) -> bool:
    return (folder / name).is_file() and hashlib.sha256((folder / name).read_bytes()).hexdigest() == SHA256[name]


def _fetch(folder: Path, name: str) -> None:
    from huggingface_hub import hf_hub_download
    from huggingface_hub.utils.tqdm import disable_progress_bars

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    if not sys.stderr.isatty():
        disable_progress_bars()
    (folder / name).unlink(missing_ok=True)
    try:
        hf_hub_download(REPOSITORY, name, revision=REVISION, local_dir=folder, token=False)
    except Exception as error:  # the hub's client raises its own errors, its HTTP library's and the system's
        cause = error.strerror if isinstance(error, OSError) and error.strerror else "it could not be reached"
        raise Refused(
            f"The embedding was not downloaded from Hugging Face: {cause}. Check the connection and run `solo download`"
            f" again, or set SOLO_EMBEDDING to a folder that has a copy of {REPOSITORY}."
        ) from error
    if not _is_whole(folder, name):
        (folder / name).unlink()
        raise Refused(f"{name} arrived damaged, and was thrown away. Run `solo download` again.")


def condition(settings: Settings) -> tuple[str, str]:
    """One word for whether the embedding is in use, and a sentence that says what to do about it."""
    if not (folder := settings.embedding_folder):
        return "off", f"{TURNED_OFF} {WITHOUT_IT}"
    if not embedding.can_run():
        return "unsupported", f"{CANNOT_RUN} {WITHOUT_IT}"
    if not embedding.is_in(folder):
        return "missing", f"The sentence embedding is not in {folder}. {WITHOUT_IT} `solo download` fetches it."
    if not embedding.load(folder):
        return "damaged", f"The sentence embedding in {folder} will not load. {WITHOUT_IT} `solo download` mends it."
    return "ready", f"The sentence embedding is ready, in {folder}."


def can_be_offered(settings: Settings) -> bool:
    folder = settings.embedding_folder
    return folder is not None and not embedding.is_in(folder) and embedding.can_run()


def offer_once(settings: Settings, asker: Asker) -> None:
    offered = settings.home / "embedding-offered"
    if offered.exists() or not can_be_offered(settings):
        return
    with suppress(OSError):
        offered.touch()
    if asker.choose("A small extra file helps the game understand your own words.", OFFER) == next(iter(OFFER)):
        try:
            download(settings)
        except Refused as refusal:
            asker.say(f"{refusal} The game goes on without it.")
        except KeyboardInterrupt:
            asker.say("\nStopped. The game goes on without it.")
