"""Runs one student's program: rubricate_main.py <writable folder> <program> [<seed> <seconds>].

Without a seed it is played by hand, in a terminal. The harness's modules have long names
so that they never hide one of the student's.
"""

import builtins
import errno
import os
import random
import subprocess
import sys
import time
import types

import rubricate_guard as guard
import rubricate_limits as limits
from rubricate_channel import Channel

CONSOLE_COMMANDS = {"cls", "clear", "color", "mode", "pause", "title"}


def seed_random(seed):
    """Seeds every generator that would otherwise ask the clock or the system."""
    fresh = random.Random(seed)
    real_seed = random.Random.seed

    def seeded(self, a=None, version=2):
        real_seed(self, fresh.getrandbits(64) if a is None else a, version)

    random.Random.seed = seeded
    random.seed = types.MethodType(seeded, random.random.__self__)
    random.seed(seed)


def skip_sleeps():
    """Moves the clocks on instead, so that a loop that sleeps until a certain time still ends."""
    real_sleep = time.sleep
    skipped = 0.0

    def sleep(seconds):
        nonlocal skipped
        real_sleep(seconds if not isinstance(seconds, (int, float)) or seconds < 0 else 0)
        skipped += seconds

    def moved_on(clock):
        return lambda: clock() + skipped

    time.sleep = sleep
    for name in ("time", "monotonic", "perf_counter"):
        setattr(time, name, moved_on(getattr(time, name)))


def ignore_console_commands(clearing):
    def ignoring(real, success):
        def start(args, *more, **options):
            first = args[0] if isinstance(args, (list, tuple)) and args else args
            name = str(first).strip().lower().partition(" ")[0]
            if name not in CONSOLE_COMMANDS:
                return real(args, *more, **options)
            if name in ("cls", "clear"):
                sys.stdout.write(clearing)
            return success

        return start

    os.system = ignoring(os.system, 0)
    subprocess.call = ignoring(subprocess.call, 0)
    subprocess.run = ignoring(subprocess.run, subprocess.CompletedProcess((), 0))


def make_importable(folder):
    """A student's queue.py must win over the library's, which the harness has loaded."""
    sys.path[0] = folder
    for name, extension in map(os.path.splitext, os.listdir(folder)):
        if extension == ".py" and name != "__main__" and hasattr(sys.modules.get(name), "__file__"):
            del sys.modules[name]


def run_as_main(program):
    module = types.ModuleType("__main__")
    module.__file__ = program
    module.__builtins__ = builtins
    sys.modules["__main__"] = module
    sys.argv = [os.path.basename(program)]
    make_importable(os.path.dirname(program))
    with open(program, "rb") as source:
        code = compile(source.read(), program, "exec")
    try:
        exec(code, vars(module))
    except SystemExit as leaving:
        if not isinstance(leaving.code, (int, type(None))):
            print(leaving.code, file=sys.stderr)


def crash_of(error, folder):
    places = []
    entry = error.__traceback__
    while entry:
        places.append((entry.tb_frame.f_code.co_filename, entry.tb_lineno))
        entry = entry.tb_next
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno))
    own = [place for place in places if place[0].startswith(folder + os.sep)]
    path, line = own[-1] if own else (None, None)
    try:
        message = str(error.msg if isinstance(error, SyntaxError) else error)
    except Exception:
        message = ""
    message = message.replace(folder + os.sep, "")[:1000]
    return {
        "exception": type(error).__name__ + (": " + message if message else ""),
        "path": path and path[len(folder) + 1 :].replace(os.sep, "/"),
        "line": line,
    }


def play_in_step(folder, program, seed, seconds):
    channel = Channel()
    limits.impose(channel.stop, cpu_seconds=float(seconds))
    seed_random(int(seed))
    skip_sleeps()
    ignore_console_commands(clearing="")
    guard.install(folder, limits.note_written)
    channel.tell(kind="ready")
    try:
        run_as_main(program)
    except MemoryError:
        channel.stop("memory")
    except BaseException as error:
        if isinstance(error, OSError) and error.errno == errno.EFBIG:
            channel.stop("output")
        channel.tell(kind="crashed", crash=crash_of(error, folder))


def play_by_hand(folder, program):
    def finish(words):
        # exit() closes sys.stdin, so the descriptors are used directly.
        os.write(1, f"\n{words} Press Enter to close.".encode())
        os.read(0, 1024)

    def stop(limit):
        finish(f"The program was stopped at its {limit} limit.")
        limits.end_process_tree()

    limits.impose(stop)
    ignore_console_commands(clearing="\x1b[2J\x1b[H")
    guard.install(folder, limits.note_written)
    try:
        run_as_main(program)
    except BaseException as error:
        crash = crash_of(error, folder)
        place = "{path}, line {line}: ".format(**crash) if crash["path"] else ""
        print("\n" + place + crash["exception"])
    sys.stdout.flush()
    finish("The program has ended.")


(play_in_step if len(sys.argv) > 3 else play_by_hand)(*sys.argv[1:])
