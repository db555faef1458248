"""Runs `tieout` as a user does."""

import json
import subprocess
import sys
from pathlib import Path


def tieout(*arguments, status=0, env=None):
    command = [Path(sys.executable).with_name("tieout"), *map(str, arguments)]
    run = subprocess.run(command, capture_output=True, text=True, env=env, check=False)
    assert "Traceback" not in run.stderr, run.stderr
    assert run.returncode == status, run.stdout + run.stderr
    return run


def tieout_json(*arguments, status=0, env=None):
    return json.loads(tieout(*arguments, "--json", status=status, env=env).stdout)
