"""The parts of Python's standard library that solvers use and MicroPython lacks."""

import random
import sys
import time
from copy import copy as shallow_copy

# Only a type checker reads the annotations. MicroPython skips them.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterable, Iterator


class Module:
    pass


def extend(name: str, **parts: Any) -> None:
    """Built-in modules cannot be changed, so an import finds a copy with more in it."""
    module: Any = Module()
    try:
        own = __import__(name)
        parts = dict({key: getattr(own, key) for key in dir(own) if key[0] != "_"}, **parts)
    except ImportError:
        pass
    for key, part in parts.items():
        setattr(module, key, part)
    sys.modules[name] = module


class deque(list):
    """MicroPython's own needs a greatest length."""

    def popleft(self) -> Any:
        return self.pop(0)

    def appendleft(self, item: Any) -> None:
        self.insert(0, item)

    def extendleft(self, items: Iterable[Any]) -> None:
        for item in items:
            self.appendleft(item)


class defaultdict(dict):
    """MicroPython's own cannot list its items."""

    def __init__(self, default_factory: Any) -> None:
        super().__init__()
        self.default_factory = default_factory

    def __getitem__(self, key: Any) -> Any:
        return self.get(key) if key in self else self.setdefault(key, self.default_factory())


class Counter(dict):
    def __init__(self, items: Iterable[Any] = ()) -> None:
        super().__init__()
        for item in items:
            self[item] += 1

    def __getitem__(self, key: Any) -> Any:
        return self.get(key, 0)

    def most_common(self, count: int | None = None) -> list[Any]:
        return sorted(self.items(), key=lambda pair: -pair[1])[:count]


def deepcopy(value: Any, memo: Any = None) -> Any:
    """MicroPython's own cannot copy a set or an object."""
    if value is None or isinstance(value, (int, float, str, bytes, frozenset, range)) or callable(value):
        return value
    memo = {} if memo is None else memo
    if id(value) in memo:
        return memo[id(value)]
    kind: Any = type(value)
    if hasattr(value, "__deepcopy__"):
        return value.__deepcopy__(memo)
    if isinstance(value, tuple):
        parts = [deepcopy(part, memo) for part in value]
        return tuple(parts) if kind is tuple else kind(*parts)
    if isinstance(value, set):
        copy = memo[id(value)] = kind(value)
    elif isinstance(value, list):
        copy = memo[id(value)] = kind()
        copy.extend([part if type(part) is int else deepcopy(part, memo) for part in value])
    elif isinstance(value, dict):
        copy = memo[id(value)] = kind(value.default_factory) if kind is defaultdict else kind()
        for key, part in value.items():
            copy[key] = deepcopy(part, memo)
    else:
        copy = memo[id(value)] = object.__new__(kind)
        for name, part in value.__dict__.items():
            setattr(copy, name, deepcopy(part, memo))
    return copy


def copy(value: Any) -> Any:
    if isinstance(value, (list, dict, set)):
        return value.copy()
    return shallow_copy(value)


def product(*pools: Any, repeat: int = 1) -> Iterator[Any]:
    rows: list[Any] = [()]
    for pool in [list(pool) for pool in pools] * repeat:
        rows = [row + (item,) for row in rows for item in pool]
    return iter(rows)


def choose(items: list[Any], count: int, rest: Any) -> Iterator[Any]:
    """Each way to take `count` items in turn, where `rest` gives those that may follow one."""
    if count == 0:
        yield ()
        return
    for index, item in enumerate(items):
        for others in choose(rest(items, index), count - 1, rest):
            yield (item,) + others


def combinations(items: Iterable[Any], count: int) -> Iterator[Any]:
    return choose(list(items), count, lambda items, index: items[index + 1 :])


def permutations(items: Iterable[Any], count: int | None = None) -> Iterator[Any]:
    items = list(items)
    return choose(items, len(items) if count is None else count, lambda items, index: items[:index] + items[index + 1 :])


def shuffle(items: list[Any]) -> None:
    for last in range(len(items) - 1, 0, -1):
        other = random.randrange(last + 1)
        items[last], items[other] = items[other], items[last]


def sample(items: Iterable[Any], count: int) -> list[Any]:
    items = list(items)
    shuffle(items)
    return items[:count]


class Type:
    def __getitem__(self, _: Any) -> Any:
        return self


TYPES = "Any Callable Dict Generator Iterable Iterator List Optional Sequence Set Tuple Union"

extend("__future__", annotations=None)
extend("collections", deque=deque, defaultdict=defaultdict, Counter=Counter)
extend("copy", copy=copy, deepcopy=deepcopy)
extend("itertools", product=product, combinations=combinations, permutations=permutations)
extend("math", isqrt=lambda number: int(number**0.5))
extend("random", shuffle=shuffle, sample=sample)
extend("time", perf_counter=time.time, process_time=time.time, monotonic=time.time)
extend("typing", **{name: Type() for name in TYPES.split()})
