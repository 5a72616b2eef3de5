"""The choice of engine. No test has met a GPU: ONNX Runtime runs on the CPU here, or is faked."""

from importlib import metadata

import numpy as np
import pytest

from weedpoint import Detector, InputError
from weedpoint.data.render.field import render_field
from weedpoint.detect.card import Card
from weedpoint.detect.models import STARTER
from weedpoint.detect.network import NetworkDetector


@pytest.fixture
def gpu_build(monkeypatch):
    monkeypatch.setenv("ORT_DISABLE_TELEMETRY", "1")
    monkeypatch.setattr(metadata, "distributions", lambda name: iter([name]))


def test_onnx_runtime_finds_what_openvino_does(monkeypatch):
    frame, card = render_field(3, 640, 480)[0], Card.read(STARTER)
    wanted = NetworkDetector(STARTER, card.model_copy(update={"precision": "float"}))(frame)
    monkeypatch.setenv("WEEDPOINT_ENGINE", "onnxruntime")
    detector = Detector.load()
    assert detector.engine.runner.name == "onnxruntime"
    np.testing.assert_allclose(detector(frame).stems, wanted.stems, atol=0.05)
    assert detector(frame).fire.tolist() == wanted.fire.tolist()


def test_a_gpu_build_with_no_gpu_leaves_the_work_to_openvino(gpu_build):
    assert Detector.load().engine.runner.name == "openvino"


@pytest.mark.parametrize(("working", "name"), [(slice(0, None), "tensorrt"), (slice(1, None), "cuda")])
def test_a_gpu_is_used_unasked(gpu_build, monkeypatch, working, name):
    import onnxruntime

    class Session(onnxruntime.InferenceSession):
        def __init__(self, graph, providers):
            super().__init__(graph, providers=["CPUExecutionProvider"])
            self.asked = [provider for provider, _ in providers]

        def get_providers(self):
            return self.asked[working]

    monkeypatch.setattr(onnxruntime, "get_available_providers", onnxruntime.get_all_providers)
    monkeypatch.setattr(onnxruntime, "InferenceSession", Session)
    assert Detector.load().engine.runner.name == name


@pytest.mark.parametrize(("choice", "cause"), [("cuda", "cannot use that"), ("tpu", "must be one of")])
def test_an_engine_that_is_asked_for_is_never_swapped(monkeypatch, choice, cause):
    monkeypatch.setenv("WEEDPOINT_ENGINE", choice)
    with pytest.raises(InputError, match=cause):
        Detector.load()
