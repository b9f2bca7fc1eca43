"""Refuses what a program might do by accident. It is no defence against one that is written to get round it."""

import os
import sys

WRITING = os.O_WRONLY | os.O_RDWR | os.O_APPEND | os.O_CREAT | os.O_TRUNC

# Audit events, with how many of their first arguments are paths.
CHANGES = {
    "os.chflags": 1,
    "os.chmod": 1,
    "os.chown": 1,
    "os.link": 2,
    "os.mkdir": 1,
    "os.remove": 1,
    "os.rename": 2,
    "os.rmdir": 1,
    "os.symlink": 2,
    "os.truncate": 1,
    "os.utime": 1,
    "shutil.rmtree": 1,
    "sqlite3.connect": 1,
}
STARTS = {
    "_winapi.CreateProcess",
    "os.exec",
    "os.fork",
    "os.forkpty",
    "os.posix_spawn",
    "os.spawn",
    "os.startfile",
    "os.system",
    "subprocess.Popen",
}
CONNECTS = {
    "socket.bind",
    "socket.connect",
    "socket.getaddrinfo",
    "socket.gethostbyaddr",
    "socket.gethostbyname",
    "socket.getnameinfo",
    "socket.sendmsg",
    "socket.sendto",
}


def refuse(action):
    raise PermissionError("Rubricate does not let a program " + action)


def install(folder, note_written):
    inside = os.path.normcase(os.path.join(folder, ""))

    def check_change(path):
        if isinstance(path, int) or os.fsdecode(path) == os.devnull:
            return
        real = os.path.realpath(os.fsdecode(path))
        if not os.path.normcase(os.path.join(real, "")).startswith(inside):
            refuse("change files outside its own folder: " + os.fsdecode(path))
        note_written(real)

    def audit(event, arguments):
        if event == "open":
            if arguments[2] & WRITING:
                check_change(arguments[0])
        elif event in CHANGES:
            for path in arguments[: CHANGES[event]]:
                check_change(path)
        elif event == "_winapi.CopyFile2":
            check_change(arguments[1])
        elif event in STARTS:
            refuse("start other programs")
        elif event in CONNECTS:
            refuse("use the network")
        elif event in ("os.kill", "os.killpg") and arguments[0] != os.getpid():
            refuse("stop other programs")

    sys.addaudithook(audit)
