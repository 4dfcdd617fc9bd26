"""The server and the page: one client, twenty at once, beside slow work, and a drag on a large grid."""

import json
import shutil
import subprocess
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from itertools import chain, pairwise, takewhile
from statistics import median, quantiles
from typing import Any
from urllib.parse import urlsplit

from benchmarks.timing import COMMAND, shown
from wordsearch import Puzzle, WordSearch, generate, wordlists
from wordsearch.wordlists.themes import theme

CLIENTS = 20
SLOW_JOBS = 4
FRAMES = "window.frames_ = []; (function next(now) { frames_.push(now); requestAnimationFrame(next) })()"


@contextmanager
def serving() -> Iterator[str]:
    command = [COMMAND, "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


def post(address: str, path: str, body: bytes, status: int = 200) -> tuple[Any, float]:
    """The reply, and the seconds that it took on a new connection."""
    start = time.perf_counter()
    with closing(HTTPConnection(urlsplit(address).netloc, timeout=60)) as connection:
        connection.request("POST", f"/api/{path}", body, {"Content-Type": "application/json"})
        reply = connection.getresponse()
        content = reply.read()
    seconds = time.perf_counter() - start
    assert reply.status == status, content
    return json.loads(content), seconds


def body_of(puzzle: Puzzle, **more: object) -> bytes:
    return json.dumps({"grid": list(puzzle.grid), "words": puzzle.words, **more}).encode()


def solving_times(address: str, puzzle: Puzzle, requests: int) -> Iterator[float]:
    answers, body = WordSearch(puzzle.grid).find(puzzle.words), body_of(puzzle)
    right = {word: match and {"start": [*match.start], "end": [*match.end]} for word, match in answers.items()}
    for _ in range(requests):
        reply, seconds = post(address, "solve", body)
        assert reply == right
        yield seconds


def api_rows(address: str, printed: Puzzle, large: Puzzle) -> Iterator[tuple[str, str]]:
    for puzzle, algorithm, runs in ((printed, "heuristic", 9), (large, "brute-force", 3)):
        replies, times = zip(
            *(post(address, "race", body_of(puzzle, algorithm=algorithm)) for _ in range(runs)), strict=True
        )
        assert len(replies[0]["words"]) == len(puzzle.words)
        size = f"{puzzle.grid.height}×{puzzle.grid.width} and {len(puzzle.words)} words"
        yield f"Starting a race against `{algorithm}`, {size}", shown(median(times))

    yield "`/api/solve`, 15×15 and 20 words", shown(median(solving_times(address, printed, 500)))
    huge = Puzzle([row * 20 for row in large.grid] * 20, wordlists.common()[:1000])
    times = list(solving_times(address, huge, 15))
    what = "`/api/solve`, 1000×1000 and 1,000 words: before and after the worker loads machine code"
    yield what, f"{shown(times[0])}, {shown(median(times[-5:]))}"
    # These come last, since a worker that runs into its limit is replaced by a cold one.
    with ThreadPoolExecutor(CLIENTS) as pool:
        crowd = chain(*pool.map(list, [solving_times(address, printed, 50) for _ in range(CLIENTS)]))
        yield f"15×15 from {CLIENTS} clients at once, with no error", shown(median(crowd))
        endless = body_of(Puzzle(["a" * 30] * 30, ["a" * 40]), bends=True, all=True)
        slow = [pool.submit(post, address, "solve", endless, 422) for _ in range(SLOW_JOBS)]
        beside = takewhile(lambda _: not any(each.done() for each in slow), solving_times(address, printed, 5000))
        yield f"The same beside {SLOW_JOBS} requests that run into their limit", shown(median(beside))
        for each in slow:
            each.result()


def drag_rows(address: str, puzzle: Puzzle) -> Iterator[tuple[str, str]]:
    from playwright.sync_api import expect, sync_playwright

    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)
        page = browser.new_page(viewport={"width": 1280, "height": 1100})
        page.goto(f"{address}#solve")
        page.fill("#pasted", str(puzzle))
        for name in ("Solve", "Race on it", "Start the race"):
            page.get_by_role("button", name=name).click()
        page.get_by_label("Watch it search").click()
        page.get_by_role("button", name="Show them").click()
        box = page.get_by_role("grid").bounding_box()
        page.mouse.move(box["x"] + 5, box["y"] + 5)
        page.mouse.down()
        page.evaluate(FRAMES)
        for x, y in ((1, 1), (1, 0), (0.2, 1), (1, 1)):
            page.mouse.move(box["x"] + x * box["width"], box["y"] + y * box["height"], steps=60)
        expect(page.locator(".selection")).to_be_visible()
        frames = page.evaluate("frames_.slice(1)")
    gaps = [(later - earlier) / 1000 for earlier, later in pairwise(frames)]
    yield (
        "A frame while dragging on 50×50, 95th percentile (60 a second: 16.7 ms)",
        shown(quantiles(gaps, n=20)[-1]),
    )


def rows() -> Iterator[tuple[str, str]]:
    printed = generate(theme("space"), size=15, seed=1)
    large = generate([word for word in wordlists.common() if len(word) > 5][::20][:100], size=50, seed=1)
    with serving() as address:
        yield from api_rows(address, printed, large)
        yield from drag_rows(address, large)
