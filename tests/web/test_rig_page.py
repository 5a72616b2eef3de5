import cv2
import numpy as np
import pytest
from field.machine import sprayer, write_rig
from playwright.sync_api import expect

from weedpoint.data.focus import focus_grid
from weedpoint.data.pictures import read_picture, write_picture
from weedpoint.ground.rig_edit import settings_in, with_setting
from weedpoint.ground.rig_file import parse_rig, preset_names, preset_text, read_rig


@pytest.mark.parametrize("name", preset_names())
def test_setting_keys_keeps_the_rest_of_the_text(name):
    text = preset_text(name)
    for setting in settings_in(text):
        assert with_setting(text, setting.key, setting.value).count("#") == text.count("#")
    named = with_setting(text, ["model"], "mine")
    assert parse_rig(named, name) == parse_rig(text, name).model_copy(update={"model": "mine"})
    assert parse_rig(with_setting(named, ["model"], None), name).model is None


def test_focus_falls_only_where_the_frame_is_blurred(rendered):
    frame = read_picture(rendered / "val" / "rendered_30.jpg")
    sharp = np.array(focus_grid(frame))
    frame[:160] = cv2.GaussianBlur(frame[:160], (0, 0), 1.5)
    shares = focus_grid(frame) / sharp
    assert shares[:3].max() < 0.6 and shares[3:].min() == 1


def test_edit_check_and_save(client, open_tab):
    tab = open_tab(client.link + "#rig")
    tab.field("Rig").select_option("preset:turf")
    tab.see("12 nozzles")
    tab.check_layout()
    tab.field("motion.speed_m_s").fill("9")
    tab.page.keyboard.press("Tab")
    tab.see("9 m/s is too fast")

    tab.button("Text").click()
    text = tab.field("The rig's text")
    good = text.input_value().replace("nozzles = 12", "nozzles = 10")
    text.fill(good.replace("pitch_mm", "pich_mm"))
    tab.see("boom.pich_mm: unknown key; did you mean pitch_mm?")
    tab.field("Save as").fill("mine")
    expect(tab.button("Save")).to_be_disabled()
    text.fill(good)
    tab.see("10 nozzles")
    tab.button("Save").click()
    tab.see("Valid. Saved.")
    assert (client.root / "mine.toml").read_text() == good

    text.fill(good + "# mine\n")
    (client.root / "mine.toml").write_text(good + "# theirs\n")
    tab.button("Save").click()
    tab.see("it was changed elsewhere")
    assert "exists already" in client.post("rig/save", rig="mine", text=good)["error"]
    assert (client.root / "mine.toml").read_text().endswith("# theirs\n")


def test_a_rig_that_is_on_its_way_cannot_be_edited_or_overtaken(client, open_tab):
    tab = open_tab(client.link + "#runs")
    with tab.stalled("rig/read") as asked:
        tab.visit("Rig")
        asked()
        assert tab.button("Camera").is_disabled() and tab.button("Text").is_disabled()
        tab.field("Rig").select_option("preset:turf")
    tab.button("Text").click()
    assert tab.field("The rig's text").input_value() == preset_text("turf")


def test_a_draft_waits_for_its_rig_until_it_is_reverted(client, open_tab):
    tab = open_tab(client.link + "#rig")
    tab.field("Rig").select_option("preset:turf")
    tab.button("Text").click()
    text = tab.field("The rig's text")
    text.fill(draft := preset_text("turf") + "# mine\n")
    for name, shown in (("owl", preset_text("owl")), ("turf", draft)):
        tab.field("Rig").select_option(f"preset:{name}")
        expect(text).to_have_value(shown)
    tab.button("Revert").click()
    expect(text).to_have_value(preset_text("turf"))


def test_ignore_regions_and_focus(client, open_tab, rendered):
    frame = read_picture(rendered / "val" / "rendered_30.jpg")
    write_picture(client.root / "camera" / "0.png", frame)
    rig = write_rig(client.root, sprayer(size=(1280, 960), camera={"source": "camera"}))  # twice the frame
    tab = open_tab(client.link + "#rig")
    tab.button("Camera").click()
    tab.drag((100, 200), (500, 400))
    tab.see("1 region.")
    tab.drag((1200, 900), (900, 600))
    tab.see("2 regions.")
    tab.check_layout()
    tab.click(300, 300)
    tab.button("Remove region").click()
    tab.see("1 region.")
    tab.button("Save").click()
    tab.see("Valid. Saved.")
    np.testing.assert_allclose(read_rig(rig).cameras[0].ignore_px, [(900, 600, 1200, 900)], atol=3)

    tab.button("Focus").click()
    write_picture(client.root / "camera" / "0.png", blurred := cv2.GaussianBlur(frame, (0, 0), 2))
    expect(tab.page.locator("canvas")).to_have_attribute("data-focus", str(focus_grid(blurred)[4]))
