import os
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("TWINCAM_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def game():
    return os.environ.get("TWINCAM", str(Path(__file__).parents[2] / "target/debug/twincam"))
