"""Who may ask, and what can be reached."""

import subprocess
from urllib.parse import urlsplit
from urllib.request import urlopen

import cv2
import numpy as np
import pytest
from field.machine import WEEDPOINT, sprayer, write_rig
from web.kit import serving

from weedpoint.data.pictures import write_picture
from weedpoint.web.access import Access

FRAME = np.full((360, 640, 3), 90, np.uint8)
JPEG = cv2.imencode(".jpg", FRAME)[1].tobytes()


def test_the_command_listens_on_loopback_and_ends_on_a_signal(tmp_path):
    command = [WEEDPOINT, "serve", tmp_path / "new", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        try:
            link = server.stdout.readline().split()[1]
            assert (urlsplit(link).hostname, urlsplit(link).query) == ("127.0.0.1", "")
            assert b"STOP" in urlopen(link, timeout=60).read()
        finally:
            server.send_signal(2)
        assert server.communicate(timeout=60)[1] == ""
    assert server.returncode == 0


def test_a_taken_port_and_a_bad_model_get_one_line(client, cli):
    taken, bad = cli("serve", "--port", client.port), cli("serve", "--model", "nothing")
    assert (taken.code, bad.code) == (2, 2)
    assert "try another --port" in taken.err and bad.err.startswith("nothing:")


def test_only_its_own_page_may_ask(client):
    def stop(**headers):
        return client.ask("POST", "/api/field/stop", "{}", **headers).status

    def read(path="/api/files/contents", **headers):
        return client.ask("GET", path, x_weedpoint=None, **headers)

    assert stop(origin=client.link[:-1], sec_fetch_site="same-origin") == 200
    for origin in ("http://other.example", "null", f"http://127.0.0.1:{client.port + 1}"):
        assert stop(origin=origin) == read(origin=origin).status == 403
    assert stop(x_weedpoint=None) == 403  # as a plain form would send it
    assert read(sec_fetch_site="cross-site").status == read(sec_fetch_site="same-site").status == 403
    assert read("/", sec_fetch_site="cross-site").status == 200  # a link to it
    for host in ("other.example", "127.0.0.1.other.example", "localhost@other.example", ""):
        assert read(host=host).status == 421
    reply = read(host=f"localhost:{client.port}")
    assert reply.status == 200 and reply.headers["cross-origin-resource-policy"] == "same-origin"
    assert "frame-ancestors 'none'" in reply.headers["content-security-policy"]


def test_another_address_needs_the_token(tmp_path, open_tab):
    assert Access.to("::1", 80).token is None and Access.to("::", 80).token != Access.to("::", 80).token
    with serving(tmp_path, "0.0.0.0") as client:
        for path in ("/", "/?token=wrong", "/?token=%C3%A9", "/api/files/contents", "/static/app.js"):
            assert client.ask("GET", path).status == 401
        assert client.ask("POST", "/api/field/stop", "{}").status == 401
        assert client.ask("GET", f"/?token={client.token}", host="other.example").status == 421
        tab = open_tab(f"{client.link}?token={client.token}")
        tab.see("Nothing is running")
        assert client.token not in tab.page.url + tab.page.evaluate("document.cookie")
        tab.page.reload()
        tab.see("Nothing is running")


def test_nothing_outside_the_project_is_served(client, tmp_path):
    write_picture(outside := tmp_path / "outside" / "a.jpg", FRAME)
    for name in ("photos/a.jpg", ".hidden/a.jpg", "linked/b.jpg", "weedpoint-out/a.jpg"):
        write_picture(client.root / name, FRAME)
    (client.root / "link").symlink_to(outside.parent)
    (client.root / "linked" / "a.jpg").symlink_to(outside)
    (client.root / "weedpoint-out" / "b.jpg").symlink_to(outside)
    (client.root / "secrets.toml").write_text('password = "x"')

    assert client.get("files/picture", path="photos/a.jpg")[:2] == b"\xff\xd8"
    assert client.get("files/output", path="weedpoint-out/a.jpg")[:2] == b"\xff\xd8"
    for path in ("../outside/a.jpg", outside, "link/a.jpg", "weedpoint-out/b.jpg", ".hidden/a.jpg", "a\0"):
        assert "error" in client.get("files/picture", path=path)
        assert "error" in client.get("files/output", path=path)
        assert "error" in client.get("try/look", photo=path, model="green")
    assert "error" in client.get("files/output", path="secrets.toml")
    assert "error" in client.get("rig/read", rig="secrets.toml")
    assert "outside" in client.post("review/create", source="linked", name="copy", model="green")["error"]
    assert client.ask("GET", "/static/../app.py").status == 404
    assert client.get("files/contents")["photos"] == ["linked", "photos"]

    for source in ("../outside", str(outside.parent), f"file://{outside}"):
        text = write_rig(client.root, sprayer(camera={"source": source})).read_text()
        assert "project's folder" in client.post("rig/frame", rig="rig.toml", text=text, camera=0)["error"]
        assert "project's folder" in client.post("field/start", rig="rig.toml")["error"]


@pytest.mark.parametrize(
    ("name", "content", "options", "cause"),
    [
        ("../a.jpg", JPEG, {}, "cannot be a name"),
        ("a.jpg", JPEG, {"folder": "../.."}, "cannot be a name"),
        ("a.html", b"<p>", {}, "not a photo or a video"),
        ("a.jpg", JPEG[:-300], {}, "a.jpg: the picture is cut off"),
        ("a.mp4", b"nothing", {}, "a.mp4: not a video"),
        ("a.jpg", b"", {"content_length": "100000001"}, "over the limit of 100 MB"),
        ("a.mp4", b"", {"content_length": "2000000001"}, "over the limit of 2000 MB"),
    ],
    ids=range(7),
)
def test_a_bad_upload_is_refused_and_leaves_nothing(client, name, content, options, cause):
    assert cause in client.upload(name, content, **options)["error"]
    assert [path for path in client.root.parent.rglob("*") if path.is_file()] == []


def test_an_upload_replaces_nothing(client):
    other = cv2.imencode(".jpg", FRAME // 2)[1].tobytes()
    paths = [client.upload("é a.jpg", content)["path"] for content in (JPEG, JPEG, other)]
    assert paths == ["photos/uploads/é a.jpg", "photos/uploads/é a.jpg", "photos/uploads/é a-2.jpg"]
    assert [(client.root / path).read_bytes() for path in paths[1:]] == [JPEG, other]


def test_bad_requests_get_one_line(client):
    assert "not a JSON object" in client.ask("POST", "/api/rig/check", "[").answer["error"]
    assert "limit of 1 MB" in client.post("rig/check", text="#" * 1_000_000)["error"]
    assert client.post("field/sensitivity", level="highest")["error"].startswith("level:")
    assert client.get("try/fire", photo="a", model="green", threshold="nan", margin=1)["error"]
    assert client.get("runs/run", run="gone") == {"error": "gone/log.jsonl.gz: No such file or directory"}
