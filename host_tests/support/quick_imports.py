"""The shell unloads a game at home, so the tests import each of its modules thousands of times.

This remembers where each one is, and its code. The module itself still runs afresh every time.
"""

import sys
from functools import cache
from importlib.machinery import PathFinder, SourceFileLoader


class _Loader(SourceFileLoader):
    get_code = cache(SourceFileLoader.get_code)


class _Finder:
    def find_spec(self, name, path, target=None):
        return _spec(name, tuple(path)) if name.startswith("pocketdeck.") else None


@cache
def _spec(name, path):
    spec = PathFinder.find_spec(name, list(path))
    if spec and isinstance(spec.loader, SourceFileLoader):
        spec.loader = _Loader(name, spec.origin)
    return spec


def install():
    sys.meta_path.insert(sys.meta_path.index(PathFinder), _Finder())
