"""Opens the package's data files by their paths in it. A laptop makes some of them as it goes."""

from pocketdeck.compat import Any


def beside(module_file: str, name: str) -> str:
    """The path of a data file that is installed next to a module."""
    return module_file[: max(module_file.rfind("/"), module_file.rfind("\\")) + 1] + name


def open_data(path: str) -> Any:
    return open(beside(__file__, path), "rb")
