import tracemalloc
from contextlib import contextmanager


@contextmanager
def within(megabytes):
    """Fails if the block ever holds more than this: an input's limit must come before reading."""
    tracemalloc.start()
    try:
        yield
        assert tracemalloc.get_traced_memory()[1] < megabytes << 20
    finally:
        tracemalloc.stop()
