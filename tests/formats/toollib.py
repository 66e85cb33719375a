"""What ms-toollib makes of EVF files. It runs as a child, since a bad file aborts its process."""

import json
import subprocess
import sys

_NAMES = {
    "width": "column",
    "height": "row",
    "mines": "mine_num",
    "won": "is_completed",
    "ms": "rtime_ms",
    "bbbv": "bbbv",
    "solved_bbbv": "bbbv_solved",
    "left": "left",
    "right": "right",
    "double": "double",
    "openings": "op",
    "islands": "isl",
}


def read_back(files, folder):
    """For each file's bytes, its figures under our names, and its `rows`."""
    text = json.dumps([data.hex() for data in files])
    command = [sys.executable, "-I", __file__]
    done = subprocess.run(command, input=text, capture_output=True, text=True, cwd=folder)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def _figures(data):
    import ms_toollib

    video = ms_toollib.EvfVideo(raw_data=data)
    video.parse()
    video.analyse()
    video.current_time = 1e9
    rows = ["".join("*" if cell < 0 else "." for cell in row) for row in video.board]
    return {ours: getattr(video, theirs) for ours, theirs in _NAMES.items()} | {"rows": rows}


if __name__ == "__main__":
    print(json.dumps([_figures(bytes.fromhex(text)) for text in json.load(sys.stdin)]))
