"""Runs a student's program in MicroPython. The other side is python.js."""

import builtins
import io
import re
import sys

import host
import library

# Only a type checker reads the annotations. MicroPython skips them.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

FILE = "solver.py"

# MicroPython skips annotations, but cannot evaluate an alias such as `Board = list[list[int]]`.
ALIAS = re.compile(r"^(\w+ = (list|tuple|set|dict))\[(list|tuple|set|dict|int|str|bool|None|\W)+$")


class Input(io.StringIO):
    def readlines(self) -> list[str]:
        return list(self)

    def __iter__(self) -> Iterator[str]:
        while line := self.readline():
            yield line


class Output:
    def write(self, text: str) -> None:
        host.write(text)

    def flush(self) -> None:
        pass


class Tracer(Output):
    """Tells the host which line prints, and which changes the list that was last printed."""

    line = 0
    board: Any = None
    seen: Any = None

    def write(self, text: str) -> None:
        host.write(text)
        host.trace_print(text, self.line)

    def watch(self, value: Any) -> None:
        if isinstance(value, list) and value and (len(value) >= 16 or isinstance(value[0], list)):
            self.board = value
            self.note(0)

    def note(self, line: int) -> None:
        self.seen = [part[:] if isinstance(part, list) else part for part in self.board]
        host.trace_change(repr(self.board), line)

    def step(self, frame: Any, event: str, _: Any) -> Any:
        if frame.f_code.co_filename != FILE:
            return None
        if self.board != self.seen:
            self.note(self.line)
        self.line = frame.f_lineno
        return self.step


def run(source: str, text: str, is_traced: bool) -> str:
    """Returns the traceback of the error that ends the program, if one does."""
    stdin = Input(text)
    stdout: Any = Tracer() if is_traced else Output()

    def print(*values: Any, sep: str = " ", end: str = "\n", file: Any = None, flush: bool = False) -> None:
        if is_traced:
            for value in values:
                stdout.watch(value)
        (file or stdout).write(sep.join([str(value) for value in values]) + end)

    def input(prompt: str = "") -> str:
        stdout.write(prompt)
        line = stdin.readline()
        if not line:
            raise EOFError("there is no more input: the puzzle is one line")
        return line.rstrip("\n")

    builtins.print, builtins.input = print, input
    builtins.exit = builtins.quit = sys.exit
    library.extend("sys", stdin=stdin, stdout=stdout, stderr=stdout, argv=[FILE], setrecursionlimit=lambda _: None)
    try:
        lines = [alias.group(1) if (alias := ALIAS.match(line)) else line for line in source.split("\n")]
        program = compile("\n".join(lines), FILE, "exec")
        if is_traced:
            sys.settrace(stdout.step)
        exec(program, {"__name__": "__main__"})
    except SystemExit:
        pass
    except BaseException as error:
        traceback = io.StringIO()
        sys.print_exception(error, traceback)
        return traceback.getvalue()
    return ""
