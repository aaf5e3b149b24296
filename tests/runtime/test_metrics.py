import os
import subprocess
import sys


def test_a_killed_workers_queue_depth_is_gone(tmp_path):
    def worker(script):
        command = [sys.executable, "-c", f"import os; from metier.runtime import metrics; {script}"]
        shared = os.environ | {"PROMETHEUS_MULTIPROC_DIR": str(tmp_path)}
        return subprocess.run(command, env=shared, capture_output=True, text=True).stdout

    worker("metrics.QUEUE.labels('bulk').set(7); os._exit(9)")
    report = worker("metrics.QUEUE.labels('bulk').set(2); print(metrics.render().decode())")
    assert 'metier_queue_depth{lane="bulk"} 2.0' in report
