import pytest

from support.unix import UnixPort


@pytest.fixture(scope="session")
def unix(unix_port, tmp_path_factory):
    return UnixPort(unix_port, tmp_path_factory.mktemp("unix"))
