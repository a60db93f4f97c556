"""The thinking process. It answers the questions on its standard input, and ends when that closes."""

import ctypes
import os
import signal
import sys
from multiprocessing.connection import Connection
from pathlib import Path

_NICENESS = 5
_LONGEST_QUESTION = 60  # Seconds. Then the alarm ends the process, even if its parent has died.


def serve(weights: Path, seconds: float) -> None:
    """Answer questions until there are no more. Each reply is a pair: what went wrong, if anything, and the value."""
    os.nice(_NICENESS)
    questions = Connection(os.dup(0), writable=False)
    replies = Connection(os.dup(1), readable=False)
    # glibc would keep the largest search's memory for good.
    give_memory_back = getattr(ctypes.CDLL(None), "malloc_trim", lambda _: None)
    try:  # numpy is imported only now: at the lower priority, and where its failure is reported.
        from kiosk.bots.network import Network
        from kiosk.bots.trained import Trained

        trained = Trained(Network.load(weights), seconds=seconds)
        trained.interrupted = questions.poll
        replies.send((None, None))
        while True:
            try:
                question = questions.recv()
            except EOFError:
                return
            if question is None:  # It was sent only to interrupt the question before.
                continue
            method, arguments = question
            signal.alarm(_LONGEST_QUESTION)
            replies.send((None, getattr(trained, method)(*arguments)))
            signal.alarm(0)
            give_memory_back(0)
    except Exception as error:  # The parent logs it and carries on.
        replies.send((f"{type(error).__name__}: {error}"[:500], None))


if __name__ == "__main__":
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    serve(Path(sys.argv[1]), float(sys.argv[2]))
