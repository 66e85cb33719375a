import os
from contextlib import ExitStack
from functools import cache

import pytest
from selenium.common.exceptions import WebDriverException

from tests.browsers import drivers
from tests.browsers.site import Site
from tests.browsers.visitor import Visitor, WebKitVisitor


@pytest.fixture(scope="session")
def launch(tmp_path_factory):
    """Gives an engine's browser, which is started once for all tests."""
    with ExitStack() as stack:

        @cache
        def launch(engine):
            folder = tmp_path_factory.mktemp(engine)
            driver = stack.enter_context(getattr(drivers, engine)(folder))
            return (WebKitVisitor if engine == "webkit" else Visitor)(driver, folder)

        yield launch


@pytest.fixture(params=drivers.PROGRAMS)
def engine(request):
    if missing := drivers.missing(request.param):
        why = f"{' and '.join(missing)} must be on the PATH; see docs/contributing.md"
        (pytest.fail if os.environ.get("MINESWEEPER_TEST_BROWSERS") else pytest.skip)(why)
    return request.param


@pytest.fixture
def site():
    with Site() as site:
        yield site


@pytest.fixture
def visitor(engine, launch, site):
    """A browser on no page yet. It fails on a script error or a breach of the page's policy."""
    visitor = launch(engine)
    yield visitor
    try:
        faults = visitor.faults
        visitor.driver.get("about:blank")
    except WebDriverException:
        launch.cache_clear()  # A crashed browser is not to fail the tests that follow.
        raise
    assert faults == []


@pytest.fixture
def player(visitor, site):
    """On the page for the first time, with Python up."""
    return visitor.open(site.url)
