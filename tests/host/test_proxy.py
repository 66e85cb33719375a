"""The recipes in deploy/: real Caddy, with TLS, before two processes on PostgreSQL."""

import shutil
import socket
import ssl
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from urllib.request import urlopen

import pytest

from minesweeper.host.limits import Limits
from tests.host.client import hosting
from tests.host.conftest import Host
from tests.host.test_restarts import dropped, flag

DEPLOY = Path(__file__).parents[2] / "deploy"
# Certificates come from Caddy's own authority, which only this test trusts.
OFFLINE = """{
    admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
}
"""


@contextmanager
def caddy(folder, origins):
    """Its address, and a TLS context that trusts it."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        site = f"127.0.0.1:{free.getsockname()[1]}"
    upstreams = " ".join(origin.split("/")[2] for origin in origins)
    recipe = (DEPLOY / "Caddyfile").read_text().replace("mines.example.org", f"https://{site}")
    config = folder / "Caddyfile"
    naming = "header_down Process {upstream_hostport}"  # So that the test knows which to kill.
    config.write_text(OFFLINE + recipe.replace("to 127.0.0.1:8100", f"to {upstreams}\n{naming}"))
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    with subprocess.Popen([shutil.which("caddy"), "run", "--config", config], env=homes) as process:
        try:
            yield f"https://{site}/", trust(f"https://{site}/rooms/", folder)
        finally:
            process.kill()


def trust(page, folder):
    for _ in range(400):
        with suppress(OSError):
            tls = ssl.create_default_context(cafile=folder / "caddy/pki/authorities/local/root.crt")
            # The client reads and writes in two threads, which TLS 1.3's late tickets can hang.
            tls.maximum_version = ssl.TLSVersion.TLSv1_2
            urlopen(page, context=tls).close()
            return tls
        time.sleep(0.05)
    pytest.fail("Caddy did not start.")


def routed(url, tls, code):
    """The process that a code's requests go to."""
    found = set()
    for path in "rooms/{}/", "rooms/{}/watch", "clubs/{}/":
        with urlopen(url + path.format(code), context=tls) as response:
            found.add(f"http://{response.headers['Process']}/")
    (origin,) = found
    return origin


def rooms_made(host, most):
    """How many this address may make. Each socket stays within the limit on messages."""
    for made in range(most):
        if made % 10 == 0:
            landing = host.visit()
        landing.send("landing.make", values={})
        while not ((frame := landing.next()).get("go") or frame.get("alert")):
            pass
        if "go" not in frame:
            return made
    return most


@pytest.mark.skipif(not shutil.which("caddy"), reason="there is no Caddy: see scripts/with-caddy")
def test_a_round_through_caddy_goes_on_when_its_process_is_killed(postgres, tmp_path):
    with ExitStack() as stack, ThreadPoolExecutor() as pool:
        lives = [stack.enter_context(ExitStack()) for _ in range(2)]
        origins = list(pool.map(lambda life: life.enter_context(hosting(postgres)), lives))
        url, tls = stack.enter_context(caddy(tmp_path, origins))
        host = Host(url, None, stack, {"ssl": tls})
        code, organiser, ann, bob = host.room("Ann", "Bob")
        organiser.ask("room.start")

        # During the countdown: a limit is for each client's own address, whatever it claims.
        most = Limits().new_rooms_an_hour
        elsewhere = {"ssl": tls, "source_address": ("127.0.0.2", 0)}
        assert rooms_made(Host(url, None, stack, elsewhere), most) == most
        elsewhere["additional_headers"] = {"X-Forwarded-For": "192.0.2.1"}
        assert rooms_made(Host(url, None, stack, elsewhere), 1) == 0
        assert rooms_made(host, 1) == 1

        assert {routed(url, tls, f"AAAAA{last}") for last in "BCDFGHJKMNPQRSTVWXZ"} == set(origins)
        flag(bob)
        ann.win()
        lives[origins.index(routed(url, tls, code))].close()
        dropped(bob)

        won, back = (host.visit(code, **it.secrets) for it in (ann, bob))
        assert won.sees("Cleared!").cells == ann.cells
        assert back.racing().cells == bob.cells
        back.win()
        won.sees("Standings")
        with urlopen(f"{url}rooms/{code}/results.csv", context=tls) as response:
            first, second = response.read().decode().splitlines()[1:]
        assert f"Ann,1,cleared,{ann.page['clock']['ms'] / 1000:.3f}," in first
        assert "Bob,2,cleared," in second


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="there is no systemd")
def test_systemd_accepts_the_unit(tmp_path):
    text = (DEPLOY / "minesweeper@.service").read_text()
    unit = tmp_path / "minesweeper@8100.service"
    unit.write_text(text.replace("/opt/minesweeper/bin/", f"{sys.executable} -m "))
    checked = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert checked.returncode == 0
    assert "minesweeper" not in checked.stderr
