import json
import subprocess
import sys
from pathlib import Path


def test_mutated_files_and_links_are_read_or_refused_within_the_caps():
    command = [sys.executable, "-m", "tests.formats.fuzz", "quick", "150"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2])
    assert done.returncode == 0, done.stderr
    outcomes = json.loads(done.stdout)
    assert len(outcomes) == 18
    for name, counts in outcomes.items():
        # Some get through, so the mutations reach past the first check. A link has a checksum.
        assert counts["refused"] > 0
        assert counts.get("read") or name == "link", name
