import shutil

import pytest
from web.kit import Tab, chromium, serving


@pytest.fixture
def client(tmp_path):
    with serving(tmp_path / "project") as client:
        yield client


@pytest.fixture(scope="module")
def browser():
    if not (shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not on the PATH")
    with chromium() as browser:
        yield browser


@pytest.fixture
def open_tab(browser):
    """No tab may have thrown an error, or asked anything of another address."""
    tabs = []

    def open_tab(link, **options):
        tabs.append(Tab(browser, link, **options))
        return tabs[-1]

    yield open_tab
    for tab in tabs:
        tab.page.context.close()
    assert [fault for tab in tabs for fault in tab.faults] == []
