"""One real server and one real browser, shared by the tests of the page."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

# The headless shell comes first because it opens no window for each profile.
BROWSERS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# Each new profile would draw the address bar's two pop-up pages, which is a third of a test's start.
# This option replaces Playwright's own, so it also names what would use the network or hold back input.
UNUSED = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,MediaRouter,OptimizationHints,Translate,HttpsUpgrades,PaintHolding"


@pytest.fixture(scope="session")
def address():
    command = [sys.executable, "-m", "wordsearch", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


@pytest.fixture(scope="session")
def client(address):
    with httpx.Client(base_url=address, timeout=60, trust_env=False) as client:
        yield client


# Playwright keeps an event loop running, which must not outlive the module that needs it.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        found = next(filter(None, map(shutil.which, BROWSERS)), playwright.chromium.executable_path)
        if not Path(found).exists():
            give_up = pytest.fail if os.environ.get("CI") else pytest.skip
            give_up("No browser: install Chromium or Chrome, or run `playwright install chromium`.")
        expect.set_options(timeout=30_000)
        yield playwright.chromium.launch(executable_path=found, args=[*QUIET, f"--disable-features={UNUSED}"])


@pytest.fixture
def new_page(browser, address):
    """Open the page in a fresh profile. A script error, a policy violation or a request elsewhere fails the test."""
    contexts, faults = [], []

    def open_page(url=address, **options):
        contexts.append(browser.new_context(**{"reduced_motion": "reduce", **options}))
        context = contexts[-1]
        context.on("weberror", lambda fault: faults.append(fault.error))
        context.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        if url.startswith("file:"):  # On a served page, a request elsewhere is a violation of the policy.
            context.on("request", lambda request: request.url.startswith((url, "data:")) or faults.append(request.url))
        context.clock.install()
        page = context.new_page()
        page.goto(url)
        expect(page.get_by_role("heading", level=1)).to_be_visible()
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def open_file(new_page, tmp_path):
    """Open these bytes from the disk, with no network. Any request that they make fails the test."""

    def opened(content, **options):
        (path := tmp_path / f"{len(list(tmp_path.iterdir()))}.html").write_bytes(content)
        return new_page(path.as_uri(), offline=True, **options)

    return opened


@pytest.fixture
def page(new_page):
    return new_page()
