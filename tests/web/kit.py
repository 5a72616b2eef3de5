"""A console on loopback, a client and a browser for it, and projects to put in it."""

import http.client
import json
import re
import shutil
import threading
from contextlib import closing, contextmanager
from types import SimpleNamespace
from urllib.parse import urlencode

import numpy as np
from devices.bench import until
from playwright.sync_api import expect, sync_playwright

from weedpoint.data.dataset import Dataset, Photo
from weedpoint.data.pictures import write_picture
from weedpoint.data.render.field import CLASSES
from weedpoint.data.runs import from_pixels
from weedpoint.detect.review_set import copy_for_review
from weedpoint.plants import Plants
from weedpoint.web.app import Server
from weedpoint.web.console import Console
from weedpoint.web.project import Project

DESKTOP, TABLET, UPRIGHT_TABLET = (1440, 900), (1024, 768), (768, 1024)
PATIENCE_MS = 90_000
ENDED = re.compile("done|failed|cancelled")


class Client:
    def __init__(self, server, console):
        self.port, self.token, self.console = server.access.port, server.access.token, console
        self.link, self.root = f"http://127.0.0.1:{self.port}/", console.project.root

    def ask(self, method, path, body=None, **headers):
        """Headers are named as in Python, and one that is None is left out."""
        named = {k.replace("_", "-"): v for k, v in ({"x_weedpoint": "1"} | headers).items() if v is not None}
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=90)) as link:
            link.request(method, path, body, named)
            reply = link.getresponse()
            content = reply.read()
        answer = json.loads(content) if reply.headers["content-type"] == "application/json" else content
        return SimpleNamespace(status=reply.status, headers=reply.headers, answer=answer)

    def get(self, route, **values):
        return self.ask("GET", f"/api/{route}?{urlencode(values)}").answer

    def post(self, route, **values):
        return self.ask("POST", f"/api/{route}", json.dumps(values)).answer

    def upload(self, name, content, folder="uploads", **headers):
        query = urlencode({"name": name, "folder": folder})
        return self.ask("PUT", f"/api/upload?{query}", content, **headers).answer

    def run(self):
        return self.post("field/state")["run"]


@contextmanager
def serving(root, host="127.0.0.1", **options):
    root.mkdir(exist_ok=True)
    server = Server(console := Console(Project(root), **options), host, 0)
    thread = threading.Thread(target=server.serve_until_stopped, daemon=True)
    thread.start()
    try:
        yield Client(server, console)
    finally:
        server.should_exit = True
        thread.join(30)


@contextmanager
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])


class Tab:
    """A page that notes its errors, and whatever it asks of any other address."""

    def __init__(self, browser, link, size=DESKTOP, touch=False):
        context = browser.new_context(viewport={"width": size[0], "height": size[1]}, has_touch=touch)
        self.page, self.faults = context.new_page(), []
        own = link.rpartition("/")[0]
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("request", lambda r: r.url.startswith((own, "data:")) or self.faults.append(r.url))
        self.page.on("console", lambda line: "Security Policy" in line.text and self.faults.append(line.text))
        self.page.goto(link)

    @contextmanager
    def stalled(self, route):
        """The next call of `route` gets no answer until the block ends, as on a slow link."""
        held = []
        self.page.route(f"**/api/{route}?*", lambda call: held.append(call), times=1)
        yield lambda: until(lambda: self.page.wait_for_timeout(20) or held, 60)
        held[0].continue_()

    def visit(self, name):
        link = self.page.get_by_role("link", name=name, exact=True).first
        link.click()
        expect(link).to_have_attribute("aria-current", "true")  # until then, the last page's buttons answer

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def field(self, name):
        return self.page.get_by_label(name, exact=True).locator("visible=true")

    def see(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()

    def see_mode(self, text):
        expect(self.page.locator("#mode")).to_have_text(text)

    def counter(self, name):
        return self.page.locator(".counters div", has_text=name).locator("b")

    def job_ends(self, kind, limit_ms=PATIENCE_MS):
        panel = self.page.locator(f"[data-job={kind}]")
        expect(panel).to_have_attribute("data-state", ENDED, timeout=limit_ms)
        assert panel.get_attribute("data-state") == "done", panel.text_content()

    def spot(self, x, y):
        """Where a pixel of the picture is on the screen."""
        canvas = self.page.locator("canvas[data-view]").locator("visible=true")
        self.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
        scale, left, top = map(float, canvas.get_attribute("data-view").split())
        corner = canvas.bounding_box()
        return corner["x"] + left + x * scale, corner["y"] + top + y * scale

    def click(self, x, y):
        self.page.mouse.click(*self.spot(x, y))

    def drag(self, start, end):
        start, end, mouse = self.spot(*start), self.spot(*end), self.page.mouse
        mouse.move(*start)
        mouse.down()
        mouse.move(*end, steps=3)
        mouse.up()

    def check_layout(self):
        """At each size STOP is in view and uncovered, nothing overflows, and buttons fit a finger."""
        first = self.page.viewport_size
        for width, height in (TABLET, UPRIGHT_TABLET, DESKTOP):
            self.page.set_viewport_size({"width": width, "height": height})
            expect(self.button("STOP")).to_be_in_viewport(ratio=1)
            self.button("STOP").click(trial=True)
            assert not (misfits := self.page.evaluate(_MISFITS)), f"{misfits} at {width} x {height}"
        self.page.set_viewport_size(first)


_MISFITS = """() => [...document.querySelectorAll("button, select, nav a, .card")].filter((node) => {
    const box = node.getBoundingClientRect();
    return node.checkVisibility() && (box.right > innerWidth || box.height < 43
        || node.scrollWidth > node.clientWidth + 1 && node.tagName !== "SELECT");
}).map((node) => node.textContent)"""


def label_set(root, plants, photos=1, size=(1600, 900), classes=CLASSES, name="photo{}.jpg"):
    """labels/set: model-labelled round plants in rows. The first is a crop at (40, 40), 40 px wide."""
    columns, rng = (size[0] - 20) // 60, np.random.default_rng(0)
    stems = 40 + 60 * np.array([(row % columns, row // columns) for row in range(plants)])
    disc = np.hypot(*np.mgrid[-19.5:20, -19.5:20]) <= 20
    labels = Plants.of(
        classes,
        np.hstack([stems - 20, stems + 20]),
        np.minimum(np.arange(plants), 1),
        scores=np.linspace(0.9, 0.3, plants),
        stems=stems,
        masks=[from_pixels(disc, *(stem - 20).tolist()) for stem in stems],
    )
    frame = rng.integers(70, 110, (size[1], size[0], 3), np.uint8)
    for mask in labels.masks:
        mask.paint(frame, (60, 160, 70))
    made = [Photo(root / "raw" / name.format(n), *size, labels, model_made="labels") for n in range(photos)]
    write_picture(made[0].path, frame)
    for photo in made[1:]:
        photo.path.hardlink_to(made[0].path)
    assert not copy_for_review(Dataset(root / "raw", classes, made), root / "labels" / "set")
    return root / "labels" / "set"
