"""Measurements run in a home of their own, so they never touch the user's books."""

import os
import tempfile
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from orchestration.database.embedded import EmbeddedServer


@contextmanager
def scratch_home(keeping: Collection[str] = ()) -> Iterator[Path]:
    """Yields a folder for files. The embedded database, if it was started, stops afterwards."""
    with tempfile.TemporaryDirectory(prefix="tieout-") as folder:
        own = {
            name: v
            for name, v in os.environ.items()
            if name in keeping or not name.startswith("TIEOUT_")
        }
        with patch.dict(os.environ, own | {"TIEOUT_HOME": f"{folder}/home"}, clear=True):
            try:
                yield Path(folder)
            finally:
                EmbeddedServer.at_home().stop()
