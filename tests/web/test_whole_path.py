import json
import sys

import pytest
from playwright.sync_api import expect

from weedpoint.data.read import read_dataset
from weedpoint.detect.card import Card
from weedpoint.web import jobs

SLOW_MS = 600_000


@pytest.mark.timeout(1200)
def test_photos_to_labels_to_a_model_to_simulations(client, open_tab, rendered):
    tab = open_tab(client.link + "#try")
    tab.page.locator("input[type=file]").set_input_files(sorted((rendered / "train").glob("*.jpg")))
    tab.see("of 3")
    tab.button("Label this folder for review").click()
    tab.check_layout()
    tab.button("Make the label set").click()
    tab.see("0 of 3 photos accepted")
    found = len(read_dataset(client.root / "labels/uploads").all_plants())

    tab.button("3 · Train").click()
    tab.see("Accept at least 2 photos first")
    tab.button("2 · Correct").click()
    tab.button("Next doubt").click()
    tab.button("Delete").click()
    for count in (1, 2):
        expect(tab.page.locator(".stage .empty")).to_be_hidden()
        tab.button("Accept photo").click()
        tab.see(f"{count} of 3 photos accepted")
        expect(tab.page.locator("h2", has_text=" to check")).not_to_contain_text(", 0 to check")
    assert len(read_dataset(client.root / "labels/uploads").all_plants()) == found - 1

    tab.button("3 · Train").click()
    tab.field("Minutes").fill("0.1")
    tab.button("Train").click()
    tab.see("Training uploads…")
    tab.page.reload()  # the job is the server's
    tab.job_ends("train", SLOW_MS)
    expect(tab.page.get_by_alt_text("Training curves")).not_to_have_js_property("naturalWidth", 0)
    tab.see("On the held-out photos")
    tab.check_layout()
    record = Card.read(client.root / "models/uploads").training
    assert (record["model_labelled_photos"], record["held_out_photos"]) == (1, 1)

    tab.visit("Rig")
    tab.button("Simulate").click()
    tab.field("Labelled photos").select_option("labels/uploads")
    tab.field("Detections by").select_option("models/uploads")
    report = tab.page.frame_locator("iframe")
    for button, title in (("Laser pass", "Simulated laser pass"), ("How many nozzles?", "How many nozzles?")):
        tab.button(button).click()
        tab.see("Simulating on labels/uploads")
        tab.job_ends("simulate", SLOW_MS)
        expect(report.locator("h1")).to_have_text(title)
    tab.check_layout()
    (results,) = client.root.glob("weedpoint-out/laser/*/results.json")
    figures = json.loads(results.read_text())
    assert (figures["detections"], figures["photos"]) == ("model", 2)
    assert figures["shots"] + sum(figures["skips"].values()) > 0  # the new model finds weeds

    tab.visit("Runs")
    tab.page.get_by_role("button", name="Laser pass").click()
    expect(report.locator("h1")).to_have_text("Simulated laser pass")


def test_a_job_that_fails_or_is_cancelled_says_so(client, open_tab, monkeypatch):
    (client.root / "empty" / "train").mkdir(parents=True)
    tab = open_tab(client.link + "#rig")
    tab.button("Simulate").click()
    tab.field("Detections by").select_option("")
    tab.button("Laser pass").click()
    expect(tab.page.locator("[data-job=simulate]")).to_have_attribute("data-state", "failed")
    tab.see("empty: no labelled photos found")
    monkeypatch.setattr(jobs, "WEEDPOINT", [sys.executable, "-c", "import time; time.sleep(3600)"])
    tab.button("Laser pass").click()
    tab.button("Cancel").click()
    tab.see("Cancelled.")
