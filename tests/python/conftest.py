import json
import os
from pathlib import Path

import pytest


@pytest.fixture
def fixtures():
    return Path(os.environ["FIXTURES"])


@pytest.fixture
def record(tmp_path):
    """Writes a recording of these events. A string stands as it is."""

    def write(*events):
        path = tmp_path / "test.cast"
        lines = [{"version": 2, "width": 40, "height": 5, "title": "A test"}, *events]
        path.write_text("".join((line if isinstance(line, str) else json.dumps(line)) + "\n" for line in lines))
        return path

    return write
