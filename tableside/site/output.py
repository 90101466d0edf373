"""Writing a site to a directory, without harming anything that the build did not put there."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from engine.errors import TablesideError

INVENTORY = ".tableside-files"


def check_ours(directory: Path) -> None:
    if not directory.exists() or (directory / INVENTORY).is_file():
        return
    if not directory.is_dir():
        raise TablesideError(f"{directory} is a file. Name a new or empty directory.")
    if any(directory.iterdir()):
        raise TablesideError(
            f"{directory} holds files that are not a Tableside build. "
            "Name a new or empty directory."
        )


def _remove(directory: Path, name: str) -> None:
    path = (directory / name).resolve()
    if path.is_file() and path.is_relative_to(directory):
        path.unlink()
        with suppress(OSError):  # The first folder that is still in use ends the tidying.
            for folder in path.relative_to(directory).parents[:-1]:
                (directory / folder).rmdir()


def write(directory: Path, files: Mapping[str, bytes]) -> None:
    """Replace an earlier build. Files that were added to it since, like a CNAME, stay."""
    directory.mkdir(parents=True, exist_ok=True)
    inventory = directory / INVENTORY
    earlier = inventory.read_text("utf-8").splitlines() if inventory.exists() else []
    for name in set(earlier) - set(files):
        _remove(directory.resolve(), name)
    inventory.write_bytes("".join(f"{name}\n" for name in sorted(files)).encode())
    for name, content in files.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_bytes(content)
