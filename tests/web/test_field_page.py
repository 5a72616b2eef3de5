import subprocess
import time

import pytest
from devices.bench import until
from field.faults import PATIENT, machine_parts
from field.machine import WEEDPOINT, logged, sprayer, write_rig
from playwright.sync_api import expect
from treat.plots import plants
from web.kit import serving

from weedpoint import Role
from weedpoint.detect.tuning import threshold_for
from weedpoint.field.log import LogReader, find_logs
from weedpoint.field.records import End, Fault, Tuned
from weedpoint.field.remote import LOST
from weedpoint.field.replay import replay_log
from weedpoint.ground.rig_file import read_rig
from weedpoint.treat.weeder import View, Weeder

SAFETY = PATIENT | {"console_timeout_s": 5}


def test_a_simulated_run_is_watched_tuned_and_found_again(client, open_tab, starter):
    rig = write_rig(client.root, sprayer(fps=5, speed_m_s=0.2))
    tab = open_tab(client.link)
    tab.see("Nothing can fire")
    tab.button("Start").click()
    tab.see_mode("Simulated")
    tab.see("✓ cameras[0]")
    tab.see("Speed 0.2 m/s")
    tab.page.wait_for_selector("canvas[data-number]")
    tab.button("Low").click()
    tab.see(f"from a score of {threshold_for('low', starter.threshold):.2f}")
    expect(tab.counter("would treat")).not_to_have_text("0")
    tab.check_layout()

    tab.page.close()
    frames = client.run()["status"]["frames"]
    until(lambda: time.sleep(0.1) or client.run()["status"]["frames"] > frames + 3, 60)
    tab = open_tab(client.link + "#rig")
    tab.button("STOP").click()
    tab.see_mode("Stopped")
    treated = client.run()["status"]["weeds"]["treated"]
    assert [line.threshold for line in logged(client.root, Tuned)] == [
        threshold_for("low", starter.threshold)
    ]
    as_logged, replayed = replay_log(LogReader(find_logs(client.root)[0]), rig)
    assert as_logged == replayed and as_logged["treated"] == treated

    tab.visit("Runs")
    expect(tab.counter("would treat")).to_have_text(str(treated))
    tab.see("This run has no positions")
    assert tab.page.locator("svg circle").count() >= treated
    tab.check_layout()


def test_low_sensitivity_leaves_doubtful_weeds_and_still_protects_doubtful_crop(tmp_path):
    weeder = Weeder(read_rig(write_rig(tmp_path, sprayer())), 0.3, 0)
    weeder.map.weed_threshold = 0.6
    seen = plants([(100, 100), (300, 100), (500, 100)], [40] * 3, [Role.CROP, Role.WEED, Role.WEED])
    seen.scores[:] = 0.4, 0.4, 0.7
    weeder.move(0, 0.5)
    weeder.see(View(0, 0, 640, 360, seen))
    assert weeder.map.plants["protected"].tolist() == [True, False]
    assert weeder.map.wanted().tolist() == [False, True]


def test_arming_is_refused_unless_all_is_in_order(client, tmp_path):
    write_rig(client.root, sprayer(camera={"source": 0}))
    assert "serve --arm" in client.post("field/start", rig="rig.toml", arm=True)["error"]
    client.console.may_arm = True
    for other in ({"source": ":rendered"}, {"model": "green"}):
        assert (
            "own cameras and model" in client.post("field/start", rig="rig.toml", arm=True, **other)["error"]
        )
    assert "preset" in client.post("field/start", rig="preset:turf", arm=True)["error"]
    client.post("field/start", rig="rig.toml", arm=True)
    until(lambda: client.console.run.over, 60)
    assert client.run()["error"] == "rig.toml: to arm, give boom.device"


def arm(tab, board):
    tab.button("Arm…").click()
    expect(tab.button("Hold to arm")).to_be_disabled()
    tab.page.get_by_role("checkbox").check()
    tab.button("Hold to arm").hover()
    tab.page.mouse.down()
    tab.see_mode("ARMED")
    tab.page.mouse.up()
    while_open(tab, lambda: board.any_on)


def while_open(tab, condition):
    until(lambda: tab.page.wait_for_timeout(20) or condition(), 60)


def test_stop_and_a_lost_browser_switch_the_valves_off(tmp_path, open_tab):
    with machine_parts(tmp_path, SAFETY) as parts, serving(tmp_path, may_arm=True) as client:
        board, tab = parts.board, open_tab(client.link)
        tab.button("Arm…").click()
        tab.page.get_by_role("checkbox").check()
        tab.check_layout()
        tab.button("Hold to arm").dispatch_event("click")
        tab.page.wait_for_timeout(1700)
        assert client.run() is None  # a click is not a hold
        tab.button("Cancel").click()

        arm(tab, board)
        assert "needs the processor" in client.post("try/samples")["error"]
        tab.visit("Runs")
        tab.button("STOP").click()
        tab.see_mode("Stopped")
        assert not board.any_on and logged(tmp_path, End) and not logged(tmp_path, Fault)

        tab.visit("Field")
        arm(tab, board)
        onlooker = open_tab(client.link)  # it goes on asking, but it has no key
        onlooker.see_mode("ARMED")
        tab.page.context.set_offline(True)
        tab.see_mode("NO CONNECTION")
        onlooker.see(f"Disarmed: {LOST}")
        until(lambda: not board.any_on)
        edges = len(board.edges)
        tab.page.context.set_offline(False)
        tab.see_mode("DISARMED")
        assert len(board.edges) == edges

        arm(tab, board)
        tab.page.keyboard.press("Escape")
        tab.see_mode("Stopped")
        assert not board.any_on

        tab.visit("Runs")
        tab.page.get_by_role("button", name="Armed").nth(1).click()
        tab.see(LOST)
        tab.field("Cell, m").fill("0.5")
        tab.field("Prescribe, L/ha").fill("200")
        tab.button("Make the map").click()
        expect(tab.page.get_by_alt_text("The field's map")).to_have_js_property("complete", True)
        with tab.page.expect_download() as download:
            tab.page.get_by_role("link", name="Download", exact=True).click()
        assert b"RX.shp" in download.value.path().read_bytes()


@pytest.mark.parametrize("loss", ["the page is left", "the server is killed"])
def test_the_run_ends_when(loss, tmp_path, open_tab):
    command = [WEEDPOINT, "serve", tmp_path, "--port", "0", "--arm"]
    with (
        machine_parts(tmp_path, SAFETY) as parts,
        subprocess.Popen(command, stdout=subprocess.PIPE) as server,
    ):
        try:
            arm(tab := open_tab(server.stdout.readline().split()[1].decode()), parts.board)
            server.kill() if "killed" in loss else tab.page.reload()
            while_open(tab, lambda: logged(tmp_path, End))
            assert not parts.board.any_on
        finally:
            server.terminate()
