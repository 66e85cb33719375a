import itertools
from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from minesweeper.web import SITE
from minesweeper.web.build import assemble
from minesweeper.web.server import site_app
from tests import chromium
from tests.page.player import DESKTOP, Player, seeded
from tests.pseudo import long_translation
from tests.serving import serve

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def url():
    with serve(site_app(SITE)) as address:
        yield address


@pytest.fixture(scope="session")
def pseudo_site(tmp_path_factory):
    """A site whose only other language is the made-up one of long words, tagged `uk`."""
    folder = tmp_path_factory.mktemp("pseudo")
    assemble.build(folder, [long_translation()])
    return folder


@pytest.fixture(scope="session")
def pseudo_url(pseudo_site):
    """For that language: `visit(address=pseudo_url, locale="uk")`."""
    with serve(site_app(pseudo_site)) as address:
        yield address


@pytest.fixture(scope="session")
def driver():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def launch_options(driver):
    return {"executable_path": chromium.find_for_tests(driver), "args": chromium.TEST_ARGUMENTS}


@pytest.fixture(scope="session")
def browser(driver, launch_options):
    with driver.chromium.launch(**launch_options) as launched:
        yield launched


@pytest.fixture(scope="module")
def whole_browser(driver, launch_options):
    """For what the headless shell only pretends to have, such as installing."""
    options = launch_options | {"executable_path": chromium.find(driver)}
    with driver.chromium.launch(**options) as launched:
        yield launched


@pytest.fixture(scope="session")
def new_visitor(browser, url):
    """A browser profile of its own. It fails on a script error, a breach of the page's policy,
    or a request to another origin."""

    @contextmanager
    def visitor(device=DESKTOP, address=url, seed=1, browser=browser, **options):
        faults = []
        origin = "/".join(address.split("/")[:3])
        with browser.new_context(**{"service_workers": "block"} | device | options) as context:
            context.add_init_script(seeded(seed))
            context.on("weberror", lambda event: faults.append(event.error))
            context.on("console", lambda m: "Security Policy" in m.text and faults.append(m.text))
            context.on("request", lambda r: origin in r.url or faults.append(r.url))
            yield context
        assert not faults

    return visitor


@pytest.fixture
def visit(new_visitor, url):
    """Open the page as a new visitor. `before` is given the browser context first."""
    with ExitStack() as stack:

        def visit(device=DESKTOP, address=url, before=None, wait=True, **options):
            context = stack.enter_context(new_visitor(device, address, **options))
            if before:
                before(context)
            player = Player(context.new_page())
            player.page.goto(address)
            return player.ready() if wait else player

        yield visit


@pytest.fixture(scope="module")
def regular(request, new_visitor, url):
    """One page for a whole module, on its `DEVICE`, since starting Python takes a while."""
    with new_visitor(getattr(request.module, "DEVICE", DESKTOP)) as context:
        player = Player(context.new_page())
        player.page.goto(url)
        yield player.ready()


@pytest.fixture
def start(driver, launch_options, url, tmp_path):
    """Start a browser on a profile that stays on disk from one start to the next."""
    seeds = itertools.count(1)

    def start():
        context = driver.chromium.launch_persistent_context(tmp_path, **launch_options, **DESKTOP)
        context.add_init_script(seeded(next(seeds)))
        context.pages[0].goto(url)
        return context, Player(context.pages[0]).ready()

    return start
