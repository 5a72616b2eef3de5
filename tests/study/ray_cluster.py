"""A Ray cluster on loopback: a head with no CPUs, and two workers of one each.

Run as a program, it prints its address. Each line of its standard input is the id of a worker to kill,
which a new one replaces. It stops when that input closes.
"""

import os
import sys

LOOPBACK_ONLY = {
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # nodes then take 127.0.0.1, and look for no route outside
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_AUTH_MODE": "token",
    "RAY_memory_monitor_refresh_ms": "0",
    "RAY_enable_metrics_collection": "0",
}
QUICK_DEATHS = {"health_check_period_ms": 500}


def serve(folder):
    os.environ.update(LOOPBACK_ONLY, RAY_TMPDIR=folder, TMPDIR=folder)
    from unittest.mock import patch

    from ray._private.node import Node
    from ray.cluster_utils import Cluster

    # Even with the dashboard and usage statistics off, this server asks the clouds' metadata addresses.
    with patch.object(Node, "start_api_server"):
        cluster = Cluster()
        common = {"node_ip_address": "127.0.0.1", "include_log_monitor": False}
        cluster.add_node(
            num_cpus=0, include_dashboard=False, no_monitor=True, _system_config=QUICK_DEATHS, **common
        )
        for _ in range(2):
            cluster.add_node(num_cpus=1, **common)
        print("address", cluster.address, flush=True)
        for line in sys.stdin:
            (node,) = (node for node in cluster.worker_nodes if node.node_id == line.strip())
            cluster.remove_node(node, allow_graceful=False)
            cluster.add_node(num_cpus=1, **common)
    cluster.shutdown()


if __name__ == "__main__":
    serve(sys.argv[1])
