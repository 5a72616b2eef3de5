import csv
import io
import zipfile

from field.machine import write_video
from playwright.sync_api import expect

from weedpoint import Detector
from weedpoint.data.pictures import read_picture

DROP = """([name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    document.querySelector(".stage").dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""


def test_the_sliders_and_the_download_agree_with_the_library(client, open_tab, rendered):
    photo, detector = rendered / "val" / "rendered_30.jpg", Detector.load()
    tab = open_tab(client.link + "#try")
    tab.see("Drop photos or a video here")
    tab.page.evaluate(DROP, ["notes.txt", [65]])
    tab.see("notes.txt: not a photo or a video")
    tab.page.evaluate(DROP, [photo.name, list(photo.read_bytes())])
    shots = [detector(read_picture(photo)).fire.sum()]
    expect(tab.counter("shots")).to_have_text(str(shots[0]))
    tab.check_layout()

    for slider, key, value in (("Crop margin", "crop_margin_px", 90), ("Threshold", "threshold", 0.6)):
        tab.field(slider).fill(str(value))
        setattr(detector, key, value)
        shots.append(detector(read_picture(photo)).fire.sum())
        expect(tab.counter("shots")).to_have_text(str(shots[-1]))
    assert shots[0] > shots[-1]

    with tab.page.expect_download() as download:
        tab.button("Download").click()
    with zipfile.ZipFile(download.value.path()) as results:
        rows = list(csv.DictReader(io.TextIOWrapper(results.open("plants.csv"))))
        assert {"plants.coco.json", f"{photo.name}.overlay.jpg"} < set(results.namelist())
    assert sum(int(row["fire"]) for row in rows) == shots[-1]
    tab.button("Model's own").click()
    expect(tab.counter("shots")).to_have_text(str(shots[0]))


def test_a_video_becomes_frames_to_step_through(client, open_tab, rendered, starter, tmp_path):
    frames = [read_picture(path) for path in sorted((rendered / "train").glob("*.jpg"))]
    tab = open_tab(client.link + "#try")
    tab.page.locator("input[type=file]").set_input_files(write_video(tmp_path / "row.mp4", frames, fps=2))
    tab.see("row_frame_000000.jpg · 1 of 3")
    tab.page.keyboard.press("ArrowRight")
    tab.see("row_frame_000001.jpg · 2 of 3")
    found = starter(read_picture(client.root / "photos/row/row_frame_000001.jpg"))
    expect(tab.counter("shots")).to_have_text(str(found.fire.sum()))
    assert client.get("files/contents")["videos"] == ["videos/row.mp4"]
