"""Runs a command where arm64 programs are emulated, in namespaces of its own, so the machine's own set-up is untouched.

    python tools/image/with_arm64.py COMMAND...

Needs root, qemu-user-static and Linux 6.7, which first gave a user namespace its own binfmt_misc.
"""

import ctypes
import os
import sys
from pathlib import Path

NEW_USERS_AND_MOUNTS = 0x10000000 | 0x00020000
REGISTER = """mount --make-rprivate / && mount -t binfmt_misc none /proc/sys/fs/binfmt_misc &&
grep ^: /usr/lib/binfmt.d/qemu-aarch64.conf > /proc/sys/fs/binfmt_misc/register && exec "$@" """


def main(command: list[str]) -> None:
    (unshared, say_unshared), (mapped, say_mapped) = os.pipe(), os.pipe()
    if child := os.fork():  # Only a process outside the namespace may give it every user.
        os.close(say_unshared)
        os.read(unshared, 1)
        for name in "uid_map", "gid_map":
            Path(f"/proc/{child}/{name}").write_text("0 0 65536")
        os.write(say_mapped, b".")
        sys.exit(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
    if ctypes.CDLL(None).unshare(NEW_USERS_AND_MOUNTS):
        sys.exit("This machine allows no user namespaces, which emulating arm64 needs.")
    os.write(say_unshared, b".")
    os.read(mapped, 1)
    os.execvp("unshare", ["unshare", "--pid", "--fork", "--mount-proc", "sh", "-c", REGISTER, "sh", *command])


if __name__ == "__main__":
    main(sys.argv[1:])
