"""Spreading tasks over forked processes."""

import json
import subprocess
import sys
import textwrap

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")


def printed(code):
    """In a new process, since the test runner may have threads."""
    head = "import json, os\nfrom lexmine.core.forks import forked_map\nparent = os.getpid()\n"
    command = [sys.executable, "-c", head + textwrap.dedent(code)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


@pytest.mark.parametrize(
    ("size", "count", "processes"), [(0, 2, 0), (4, 2, 1), (5, 8, 5), (50, 3, 4), (50, 1, 1)]
)
def test_results_keep_their_order(size, count, processes):
    done = printed(f"""
        tasks = ("x" * 100_000 * (n % 3) + str(n) for n in range({size}))
        done = forked_map(lambda task: (task, os.getpid()), tasks, {count})
        print(json.dumps([(int(task.lstrip("x")), pid) for task, pid in done]))
    """)
    assert [number for number, _ in done] == list(range(size))
    assert len({pid for _, pid in done}) == processes


def test_a_killed_child_loses_nothing():
    assert printed("""
        def work(n):
            if n == 7 and os.getpid() != parent:
                os.kill(os.getpid(), 9)
            return n
        print(list(forked_map(work, range(30), 2)))
    """) == list(range(30))


def test_an_error_is_raised_in_the_parent():
    assert printed("""
        done = []
        try:
            done.extend(forked_map(lambda n: 1 // (9 - n), range(30), 2))
        except ZeroDivisionError:
            print(len(done))
    """) == 9  # fmt: skip


def test_children_end_with_an_abandoned_stream_and_hold_no_files():
    assert printed("""
        read, write = os.pipe()
        done = forked_map(lambda n: os.getpid(), range(10**9), 2)
        children = {next(done) for _ in range(9)} - {parent}
        os.close(write)
        assert os.read(read, 1) == b""
        del done
        print(json.dumps([os.path.exists(f"/proc/{pid}") for pid in children]))
    """) == [False, False]


def test_a_program_with_threads_is_not_forked():
    assert printed("""
        import threading
        threading.Thread(target=threading.Event().wait, daemon=True).start()
        print(json.dumps(set(forked_map(lambda n: os.getpid(), range(30), 2)) == {parent}))
    """)
