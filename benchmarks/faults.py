"""Time each fault until every output is off, with the default limits, on an idle machine.

    python benchmarks/faults.py [--rounds 2]

Valves are a Modbus server's coils, and lasers are the tests' fakes in a shot of 2 s.
"""

import argparse
import signal
import sys
import tempfile
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from devices.plugins import install
from field import faults

WITHIN = (
    *("camera lost", "detector hangs", "receiver silent", "fix lost", "reversing", "exception"),
    *("device error", "interlock", "guard killed", "guard frozen", "driver hangs"),
)


def valves(scenario, fault):
    with tempfile.TemporaryDirectory() as name:
        sys.path.insert(0, str(install(Path(name))))
        result = scenario(Path(name), fault, {})
        sys.path.pop(0)
    assert result.stayed_off
    return result.seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=int, default=2)
    rounds = range(parser.parse_args().rounds)
    cases = {fault: partial(valves, faults.within, fault) for fault in WITHIN}
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGKILL, signal.SIGSTOP):
        cases[number.name] = partial(valves, faults.signalled, number)
    for kind in ("grbl", "ether-dream"):
        for fault in ("fault", "main killed", "both killed"):
            cases[f"{kind}, {fault}"] = partial(faults.mid_shot, kind, fault, {}, 2)
    for name, case in cases.items():
        print(f"{name:26}", *(f"{1000 * case():6.0f}" for _ in rounds), "ms", flush=True)


if __name__ == "__main__":
    main()
