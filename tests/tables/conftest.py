import pytest
from sheets import Folder


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path)
