"""`python -m imonopoly.simulation.bench.slow_syncs MS host …` is `imonopoly host …` on a slow disk.

It slows SQLite's own call for a sync, so a checkpoint's syncs are slowed as well as a commit's.
"""

import _sqlite3
import ctypes
import runpy
import sys
import time
from ctypes import CFUNCTYPE, POINTER, c_int, c_void_p
from typing import Any

_OPEN = CFUNCTYPE(c_int, c_void_p, c_void_p, c_void_p, c_int, c_void_p)
_SYNC = CFUNCTYPE(c_int, c_void_p, c_int)

_kept: list[object] = []  # SQLite holds only their addresses


class _Vfs(ctypes.Structure):
    """`sqlite3_vfs`, as far as `xOpen`."""

    _fields_ = (("numbers", c_int * 3), ("pointers", c_void_p * 3), ("open", c_void_p))


class _FileMethods(ctypes.Structure):
    """`sqlite3_io_methods`, of version 3."""

    _fields_ = (("version", c_int), ("before", c_void_p * 4), ("sync", c_void_p), ("after", c_void_p * 13))


def slow_down_syncs(seconds: float) -> None:
    """For every file that this process opens from now on. It is never undone."""
    library = ctypes.CDLL("sqlite3" if sys.platform == "win32" else getattr(_sqlite3, "__file__", None))
    library.sqlite3_vfs_find.restype = POINTER(_Vfs)
    vfs = library.sqlite3_vfs_find(None).contents
    open_file, slowed = _OPEN(vfs.open), dict[int, _FileMethods]()

    def open_slowed(own: int, name: int, file: int, flags: int, granted: int) -> Any:
        status = open_file(own, name, file, flags, granted)
        if address := (methods := c_void_p.from_address(file)).value:
            methods.value = ctypes.addressof(slowed.setdefault(address, _slowed(address, seconds)))
        return status

    vfs.open = _address_of(_OPEN(open_slowed))


def _slowed(address: int, seconds: float) -> _FileMethods:
    methods = _FileMethods.from_buffer_copy(_FileMethods.from_address(address))
    sync = _SYNC(methods.sync)

    def sync_slowly(file: int, flags: int) -> Any:
        time.sleep(seconds)
        return sync(file, flags)

    methods.sync = _address_of(_SYNC(sync_slowly))
    return methods


def _address_of(callback: Any) -> int | None:
    _kept.append(callback)
    return ctypes.cast(callback, c_void_p).value


if __name__ == "__main__":
    slow_down_syncs(float(sys.argv.pop(1)) / 1000)
    runpy.run_module("imonopoly", run_name="__main__")
