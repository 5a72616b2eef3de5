import numpy as np
import pytest
from playwright.sync_api import expect
from web.kit import TABLET, label_set

from weedpoint import Role
from weedpoint.data.read import read_dataset
from weedpoint.plants import PlantClass


def saved(tab, folder):
    tab.see("· Saved")
    return read_dataset(folder).photos[0].plants


def test_each_edit_is_saved_and_survives_a_reload(client, open_tab):
    folder = label_set(client.root, plants=5, photos=2, size=(640, 360))
    tab = open_tab(client.link + "#review")
    keys = tab.page.keyboard
    tab.see("5 plants, 5 to check")
    tab.check_layout()

    tab.drag((100, 40), (110, 50))
    np.testing.assert_allclose(saved(tab, folder).stems[1], (110, 50), atol=1)
    tab.drag((120, 60), (130, 90))
    np.testing.assert_allclose(saved(tab, folder).boxes[1], (80, 20, 130, 90), atol=1)
    tab.drag((95, 75), (95, 175))
    np.testing.assert_allclose(saved(tab, folder).boxes[1], (80, 120, 130, 190), atol=1)
    keys.press("1")
    assert saved(tab, folder).names[1] == "crop"

    keys.press("n")
    keys.press("2")
    tab.drag((400, 200), (460, 280))
    tab.click(420, 230)
    added = saved(tab, folder)[5]
    np.testing.assert_allclose([*added.boxes[0], *added.stems[0]], (400, 200, 460, 280, 420, 230), atol=1)
    assert added.names == ["weed"]

    keys.press("d")
    tab.see("weed, score 0.30")
    keys.press("a")
    tab.see("weed, score 0.45")
    keys.press("Delete")
    assert saved(tab, folder).scores.tolist() == [0.9, 1, 0.6, 1, 1]

    tab.page.reload()
    tab.see("5 plants, 2 to check")
    keys.press("Control+z")
    tab.see("6 plants, 3 to check")
    tab.button("Redo").click()
    tab.see("5 plants, 2 to check")
    keys.press("Enter")
    tab.see("photo1.jpg · Saved")
    tab.see("1 of 2 photos accepted")
    assert [photo.model_made for photo in read_dataset(folder).photos] == ["masks", "labels"]


def test_quick_edits_among_300_plants_all_land_on_the_right_ones(client, open_tab):
    folder = label_set(client.root, plants=300)
    tab = open_tab(client.link + "#review")
    tab.see("300 plants")
    stems = read_dataset(folder).photos[0].plants.stems
    for key in ["d", "Delete"] * 6:
        tab.page.keyboard.press(key)
    np.testing.assert_array_equal(saved(tab, folder).stems, stems[:294])


@pytest.mark.parametrize("route", ["review/overview", "review/page"])
def test_no_button_seems_to_work_while_a_photo_is_on_its_way(client, open_tab, route):
    folder = label_set(client.root, plants=3, size=(640, 360))
    tab = open_tab(client.link + "#review")
    tab.see("3 plants")
    tab.button("3 · Train").click()
    tab.see("Accept at least 2 photos first")
    with tab.stalled(route) as asked:
        tab.button("2 · Correct").click()
        asked()
        assert tab.button("Next doubt").is_disabled() and tab.button("Accept photo").is_disabled()
    tab.button("Next doubt").click()
    tab.button("Delete").click()
    assert saved(tab, folder).scores.tolist() == [0.9, 0.6]


def test_an_edit_on_old_labels_is_refused_and_the_new_ones_are_shown(client, open_tab):
    folder = label_set(client.root, plants=3, size=(640, 360))
    tab = open_tab(client.link + "#review")
    tab.see("3 plants")
    photo = {"labels": "labels/set", "photo": "photo0.jpg"}
    revision = client.get("review/page", **photo)["revision"]
    client.post("review/edit", **photo, revision=revision, edit={"kind": "delete", "row": 0})
    tab.click(100, 40)
    tab.button("Delete").click()
    tab.see("Not saved: labels/set/photo0.jpg: its labels were changed elsewhere")
    assert saved(tab, folder).names == ["weed", "weed"]


def test_fingers_zoom_select_and_drag(client, open_tab):
    folder = label_set(client.root, plants=5, size=(640, 360))
    tab = open_tab(client.link + "#review", size=TABLET, touch=True)
    tab.see("5 plants")
    screen = tab.page.context.new_cdp_session(tab.page)

    def swipe(*steps):
        for kind, points in zip(("touchStart", "touchMove", "touchEnd"), (*steps, ()), strict=True):
            fingers = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    x, y = tab.spot(160, 40)
    before = tab.spot(220, 40)[0] - x
    swipe([(x - 40, y), (x + 40, y)], [(x - 80, y), (x + 80, y)])
    assert tab.spot(220, 40)[0] - tab.spot(160, 40)[0] == pytest.approx(2 * before, rel=0.05)
    tab.page.touchscreen.tap(*tab.spot(160, 40))
    tab.see("weed, score 0.60")
    swipe([tab.spot(160, 40)], [tab.spot(172, 52)])
    expect(tab.button("Undo")).to_be_enabled()
    np.testing.assert_allclose(saved(tab, folder).stems[2], (172, 52), atol=1)


def test_names_stay_text(client, open_tab):
    markup = "<img src=x onerror=alert(1)><b id=bold>"
    classes = (PlantClass(markup, Role.CROP), PlantClass("weed", Role.WEED))
    label_set(client.root, plants=2, size=(640, 360), classes=classes, name=markup + "#?{}.jpg")
    tab = open_tab(client.link + "#review")
    tab.see(f"{markup}#?0.jpg · Saved")
    tab.click(40, 40)
    tab.see(f"{markup}, score 0.90")
    tab.visit("Try")
    tab.see(f"{markup}#?0.jpg · 1 of 1")
    assert tab.page.locator("#bold, img[src=x]").count() == 0
