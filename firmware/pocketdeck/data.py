"""Finds the data files that are installed among the modules."""


def beside(module_file: str, name: str) -> str:
    """The path of a data file that is installed next to a module."""
    return module_file[: max(module_file.rfind("/"), module_file.rfind("\\")) + 1] + name
