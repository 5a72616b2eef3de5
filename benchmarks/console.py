"""Time the console, on an idle machine with Chromium on the PATH.

    python benchmarks/console.py view|plants|photos|picture

view:    the live loop's rate with nobody watching, and with each kind of viewer, in turns within one run.
plants:  drawing and saving on the Review page, with 30, 300 and 3,000 plants in the photo.
photos:  opening a set and saving an edit, with 500 and 5,000 photos in it.
picture: writes docs/console.jpg, from the rendered field.
"""

import argparse
import socket
import sys
import tempfile
import time
from pathlib import Path
from statistics import mean, median

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from devices.bench import in_background, until
from field.machine import sprayer, write_rig
from web.kit import Tab, chromium, label_set, serving

TURNS, TURN_S = 4, 2.5
ZOOMING = """async () => {
    const canvas = document.querySelector("canvas"), box = canvas.getBoundingClientRect(), times = [];
    for (let step = 0; step < 90; step++) {
        const at = {clientX: box.x + 300 + step, clientY: box.y + 200, deltaY: step < 45 ? -8 : 8};
        canvas.dispatchEvent(new WheelEvent("wheel", at));
        times.push(await new Promise(requestAnimationFrame));
    }
    return times.slice(1).map((time, index) => time - times[index]);
}"""


def timed_ms(work):
    began_s = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began_s)


def loop_rate(run):
    time.sleep(0.6)
    first = run.status
    time.sleep(TURN_S)
    return (run.status["frames"] - first["frames"]) / (run.status["seconds"] - first["seconds"])


def view(client, browser):
    """The camera gives 2 MP frames faster than the loop takes them, so any cost shows."""
    write_rig(client.root, sprayer(speed_m_s=1, fps=200, size=(2046, 1080), nozzles=24))
    client.post("field/start", rig="rig.toml", source=":rendered")
    run, tab = client.console.run, Tab(browser, "about:blank")
    until(lambda: run.status and run.status["frames"] > 100, 120)

    def fetch(stop):
        number = 0
        while not stop.is_set():
            number = client.ask("GET", f"/api/field/view?after={number}").headers.get("x-number", number)
            client.run()

    def unwatched():
        time.sleep(0.5)  # pictures are made for a second after the last viewer
        return loop_rate(run)

    def elsewhere():
        with in_background(fetch):
            return loop_rate(run)

    def stalled():
        with socket.create_connection(("127.0.0.1", client.port)) as link:
            link.sendall(b"GET /api/field/view HTTP/1.1\r\nHost: localhost\r\n\r\n" * 200)
            return loop_rate(run)

    def here():
        tab.page.goto(client.link)
        tab.page.wait_for_selector("canvas[data-number]")
        rate = loop_rate(run)
        tab.page.goto("about:blank")
        return rate

    viewers = {
        "nobody": unwatched,
        "a client that fetches each picture, as another computer's browser does": elsewhere,
        "a client that asks and never reads": stalled,
        "Chromium on the same cores, with no GPU": here,
    }
    turns = [[viewer() for viewer in viewers.values()] for _ in range(TURNS)]
    for name, rates in zip(viewers, zip(*turns, strict=True), strict=True):
        share = mean(rates) / mean(turn[0] for turn in turns)
        print(f"{share:6.1%}  {[round(rate, 1) for rate in rates]} frames a second with {name}")


def edit_ms(client, labels):
    photo, times = {"labels": labels, "photo": "photo0.jpg"}, []
    for row in range(9):
        revision, edit = client.get("review/page", **photo)["revision"], {"kind": "change", "row": row}
        began_s = time.perf_counter()
        assert "error" not in client.post("review/edit", **photo, revision=revision, edit=edit)
        times.append(1000 * (time.perf_counter() - began_s))
    return median(times)


def plants(client, browser):
    for count, size in ((30, (2046, 1080)), (300, (2046, 1080)), (3000, (4092, 2760))):
        label_set(client.root / str(count), count, size=size)
        tab = Tab(browser, client.link + "#review")
        tab.field("Label set").select_option(labels := f"{count}/labels/set")
        tab.see(f"{count} plants")
        frames = sorted(tab.page.evaluate(ZOOMING))
        tab.page.context.close()
        print(
            f"{count:5} plants: {median(frames):.0f} ms a frame while zooming (95th percentile "
            f"{frames[int(0.95 * len(frames))]:.0f}), {edit_ms(client, labels):.0f} ms to save an edit"
        )


def photos(client, _):
    for count in (500, 5000):
        label_set(client.root / str(count), 12, count, size=(260, 200))
        labels = f"{count}/labels/set"
        opening = timed_ms(lambda labels=labels: client.get("review/overview", labels=labels)["photos"])
        print(f"{count:5} photos: {opening:.0f} ms to open, {edit_ms(client, labels):.0f} ms to save an edit")


def picture(client, browser):
    tab = Tab(browser, client.link, size=(1366, 780))
    tab.field("Rig").select_option("preset:galvo")
    tab.button("Start").click()
    tab.see_mode("Simulated")
    tab.page.wait_for_timeout(14_000)
    tab.page.screenshot(path=Path(__file__).parents[1] / "docs" / "console.jpg", quality=82)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=["view", "plants", "photos", "picture"])
    work = globals()[parser.parse_args().what]
    with tempfile.TemporaryDirectory() as scratch, serving(Path(scratch)) as client, chromium() as browser:
        work(client, browser)
