import os
import shutil
import signal
import socket
import time
from pathlib import Path

import cv2
import pytest

from weedpoint.detect import spread
from weedpoint.errors import InputError
from weedpoint.study.grid import Grid

pytestmark = pytest.mark.timeout(900)  # a dozen processes must start, on what may be a busy machine


@pytest.fixture
def photos(rendered, tmp_path):
    folder = shutil.copytree(rendered / "train", tmp_path / "photos", ignore=shutil.ignore_patterns("*.json"))
    (folder / "cut.jpg").write_bytes((folder / "rendered_20.jpg").read_bytes()[:9000])
    (folder / "empty.jpg").touch()
    return Path("photos")  # the workers stand in another folder, so this path leads them nowhere


def test_detect_and_label_give_the_same_files_and_faults_as_one_machine(cli, photos, ray_cluster):
    writer = cv2.VideoWriter("row.avi", cv2.VideoWriter.fourcc(*"MJPG"), 10, (640, 480))
    for number in (20, 21):
        writer.write(cv2.imread(f"photos/rendered_{number}.jpg"))
    writer.release()
    commands = [("detect", photos), ("detect", "row.avi", "--model", "green"), ("label", "auto", photos)]
    for number, command in enumerate(commands):
        here = cli(*command, "--out", f"here{number}")
        there = cli(*command, "--out", f"there{number}", "--ray", ray_cluster.address)
        assert (there.code, there.err) == (here.code, here.err)
        assert ("cut.jpg" in there.err) == (photos in command)
        files = spread.packed(Path(f"there{number}"))
        assert len(files) > 3
        assert files == spread.packed(Path(f"here{number}"))


def test_a_study_goes_on_from_its_checkpoint_when_a_worker_dies(tiny, ray_cluster, tmp_path, monkeypatch):
    grid = Grid(tiny.grid.study, tiny.grid.photos, tmp_path / "out", threads=1)
    victim, sent, work = grid.runs[0], [], spread.Cluster.map

    def with_a_death(cluster, perform, runs, arguments, **keys):
        def dying(run, photos, contents, saved, tell):
            def told(note):
                tell(note)
                if run == victim and not saved and any(name.endswith(".pt") for name in note.changed):
                    time.sleep(3600)  # until the test has heard the note, and kills this process

            tell(os.getpid())
            perform(run, photos, contents, saved, told)

        def listen(run, note):
            if isinstance(note, int):
                pids[run.place] = note
                return
            keys["listen"](run, note)
            if run == victim:
                sent.append((pids[run.place], note))
                if pids[run.place] == sent[0][0] and any(name.endswith(".pt") for name in note.changed):
                    os.kill(pids[run.place], signal.SIGKILL)

        pids = {}
        return work(cluster, dying, runs, arguments, **keys | {"listen": listen})

    monkeypatch.setattr(spread.Cluster, "map", with_a_death)
    with spread.joined(ray_cluster.address) as cluster, grid.claimed():
        grid.perform(lambda run, done: None, cluster)
    later = [note.done for pid, note in sent if pid != sent[0][0]]
    assert min(later) >= 0.5  # the first model's steps were not taken again
    for run in grid.runs:
        here, there = (spread.packed(out / run.place) for out in (tiny.out, grid.out))
        assert here.keys() == there.keys()
        for name in ("model/weights.safetensors", "outcome.json"):
            assert here[name] == there[name]


def test_results_stay_whole_and_in_order_when_a_machine_dies(ray_cluster):
    def square(number, is_first_try, tell):
        import ray

        if number == 2 and is_first_try:
            tell(ray.get_runtime_context().get_node_id())
            time.sleep(3600)
        return number**2

    tried = []

    def arguments(number):
        tried.append(number)
        return number, tried.count(number) == 1

    with spread.joined(ray_cluster.address) as cluster:
        squares = cluster.map(
            square, range(8), arguments, ahead=4, listen=lambda _, node: ray_cluster.kill(node)
        )
        assert list(squares) == [number**2 for number in range(8)]
    assert tried.count(2) == 2


def test_a_job_that_kills_every_worker_or_cannot_be_loaded_gets_one_line(ray_cluster, monkeypatch):
    monkeypatch.setattr(spread, "TRIES", 2)
    with spread.joined(ray_cluster.address) as cluster:
        with pytest.raises(InputError, match="lost 2 workers"):
            list(cluster.map(lambda: os._exit(1), [0], lambda _: (), ahead=1))
        with pytest.raises(InputError, match="install the same Weedpoint"):
            list(cluster.map(lambda: __import__("weedpoint.absent"), [0], lambda _: (), ahead=1))


@pytest.mark.parametrize("address", ["", "local", "auto", "127.0.0.1", "127.0.0.1:99999", "CLOSED"])
def test_a_bad_address_gets_one_line_and_starts_no_cluster(cli, photos, address):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        result = cli(
            "detect", photos, "--ray", address.replace("CLOSED", f"127.0.0.1:{closed.getsockname()[1]}")
        )
    assert (result.code, result.err.count("\n")) == (2, 1)
    assert ("nothing answers" if address == "CLOSED" else "HOST:PORT") in result.err
