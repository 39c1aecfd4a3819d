"""A limit on memory holds for a whole process, so it cannot be tried among the Swift tests."""

import resource
import subprocess
import sys

import pytest
from conftest import SHRIKE


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not count stacks against these limits")
@pytest.mark.parametrize("limit", [resource.RLIMIT_AS, resource.RLIMIT_DATA])
def test_a_scan_finishes_under_a_limit_on_memory(app, limit):
    scan = subprocess.run(
        [SHRIKE, "scan", "--jobs=2"], cwd=app, capture_output=True, text=True, timeout=60,
        preexec_fn=lambda: resource.setrlimit(limit, (600 << 20, 600 << 20)),
    )
    assert scan.returncode == 1 and "keychain-weak-accessibility" in scan.stdout
