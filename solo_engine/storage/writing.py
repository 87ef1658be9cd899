"""Writing a file whole or not at all, and saying why it could not be written."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from solo_engine.core.errors import Refused

_FIXES = {
    errno.ENOSPC: "Free some space, and try again.",
    errno.EDQUOT: "Free some space, and try again.",
    errno.EFBIG: "Raise the limit on a file's size, or use another disk.",
    errno.ENOENT: "Check that its folder exists.",
    errno.ENAMETOOLONG: "Give a shorter name.",
}


def fix_for(error: OSError) -> str:
    return _FIXES.get(error.errno or 0, "Check the path and its permissions.")


@contextmanager
def write_faults(path: Path) -> Iterator[None]:
    """Turns the system's error into a refusal that names this path."""
    try:
        yield
    except OSError as error:
        raise Refused(f"{path} cannot be written: {error.strerror}. {fix_for(error)}") from None


def make_folder(folder: Path) -> None:
    with write_faults(folder):
        folder.mkdir(parents=True, exist_ok=True)


def write_whole(path: Path, content: str | bytes, *, replace: bool = False, private: bool = False) -> None:
    """Writes a draft beside the file and renames it, so a failure leaves whatever was there."""
    data = content.encode() if isinstance(content, str) else content
    with write_faults(path):
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # a device or a pipe, which a rename would destroy
            return
        target = Path(os.path.realpath(path))
        draft = target.with_name(f".solo-{os.urandom(4).hex()}.draft")
        try:
            draft.touch(0o600 if private else _permissions(target), exist_ok=False)
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists() and not replace:
                raise Refused(f"{path} exists, and has been left alone. Give another name.")
            draft.replace(target)
        finally:
            with suppress(OSError):
                draft.unlink()


def _permissions(path: Path) -> int:
    return path.stat().st_mode & 0o777 if path.exists() else 0o666
