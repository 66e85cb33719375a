import os
import re
import subprocess
import sys
from pathlib import Path

EXAMPLE = Path(__file__).parents[2] / "examples" / "train_agent.py"


def test_the_trained_agent_clearly_beats_random_play():
    one_thread = os.environ | {"OPENBLAS_NUM_THREADS": "1"}  # Other tests need the cores.
    output = subprocess.check_output([sys.executable, EXAMPLE], env=one_thread, text=True)
    wins = {name: int(count) for name, count in re.findall(r"(\w+): (\d+)", output)}
    # Rounding differs between processors, and with it the course of the training.
    assert wins["random"] + 15 < wins["trained"] < wins["solver"]
