"""Background jobs that run at once, because starting a process takes a second."""

from tablekeeper.errors import TablekeeperError


class Finished:
    """The pipe of a job that has already run."""

    def __init__(self, work, arguments):
        self.messages = []
        try:
            self.messages.append(("done", work(*arguments, progress=lambda *_: None)))
        except TablekeeperError as error:
            self.messages.append(("refused", str(error)))

    def poll(self):
        return bool(self.messages)

    def recv(self):
        return self.messages.pop()

    def close(self):
        self.messages.clear()
