"""Reads what a program or library imports and exports, from Windows's PE, macOS's Mach-O and Linux's ELF."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import lief

from tools.bundle.platforms import BuildError, Platform

_MAGIC_NUMBERS = (b"MZ\x90\x00", b"MZx\x00", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")
_ENDINGS = (".exe", ".dll", ".pyd", ".so", ".dylib")

lief.logging.disable()
lief.disable_leak_warning()  # or it lists its own objects as Python ends


@dataclass
class NativeFile:
    path: Path
    fits: bool = False  # whether it is made for the system and the processor; if not, nothing else is known
    imports: dict[str, set[str]] = field(default_factory=dict)  # each library, and the symbols taken from it
    from_anywhere: set[str] = field(default_factory=set)  # symbols that name no library
    exports: set[str] = field(default_factory=set)
    search_path: list[str] = field(default_factory=list)
    oldest_system: tuple[int, ...] = ()  # the version of macOS or glibc that it needs
    # In a Mach-O file: where the code for this processor begins, and from there where its signature does.
    start: int = 0
    signature: int = 0


def native_files(platform: Platform, place: Path) -> Iterator[NativeFile]:
    """Those in a folder, or the one file."""
    read = {"windows": _pe, "macos": _mach_o, "linux": _elf}[platform.system]
    for path in sorted(place.rglob("*")) if place.is_dir() else [place]:
        if path.is_file() and (path.suffix in _ENDINGS or _first_bytes(path) in _MAGIC_NUMBERS):
            try:
                yield read(path, platform)
            except RuntimeError as error:
                raise BuildError(f"{path} cannot be read: {error}") from None


def _first_bytes(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(4)


def _pe(path: Path, _: Platform) -> NativeFile:
    binary = lief.PE.parse(path)
    if binary is None or binary.header.machine != lief.PE.Header.MACHINE_TYPES.AMD64:
        return NativeFile(path)
    file = NativeFile(path, fits=True)
    libraries: list[lief.PE.Import | lief.PE.DelayImport] = [*binary.imports, *binary.delay_imports]
    for library in libraries:
        names = (f"#{entry.ordinal}" if entry.is_ordinal else str(entry.name) for entry in library.entries)
        file.imports.setdefault(str(library.name).lower(), set()).update(names)
    if export := binary.get_export():
        file.exports = {name for entry in export.entries for name in (str(entry.name), f"#{entry.ordinal}")}
    return file


def _mach_o(path: Path, platform: Platform) -> NativeFile:
    processors = lief.MachO.Header.CPU_TYPE
    wanted = processors.ARM64 if platform.processor == "arm64" else processors.X86_64
    slices = lief.MachO.parse(path)
    binary = next((each for each in slices or () if each.header.cpu_type == wanted), None)
    if binary is None:
        return NativeFile(path)
    file = NativeFile(path, fits=True, start=binary.fat_offset)
    own_name = lief.MachO.LoadCommand.TYPE.ID_DYLIB
    file.imports = {library.name: set() for library in binary.libraries if library.command != own_name}
    for binding in binary.bindings:
        if binding.symbol and not binding.weak_import:
            source = file.imports[binding.library.name] if binding.library else file.from_anywhere
            source.add(str(binding.symbol.name))
    file.exports = {str(symbol.name) for symbol in binary.exported_symbols}
    file.search_path = [entry.path for entry in binary.rpaths]
    if binary.build_version:
        file.oldest_system = tuple(binary.build_version.minos[:2])
    elif binary.version_min:
        file.oldest_system = tuple(binary.version_min.version[:2])
    file.signature = binary.code_signature.data_offset if binary.code_signature else 0
    return file


def _elf(path: Path, _: Platform) -> NativeFile:
    binary = lief.ELF.parse(path)
    if binary is None or binary.header.machine_type != lief.ELF.ARCH.X86_64:
        return NativeFile(path)
    file = NativeFile(path, fits=True, imports={str(name): set() for name in binary.libraries})
    # A symbol with a version is tied to the library that the version is asked of.
    versions = {
        version.other: (library.name, str(version.name))
        for library in binary.symbols_version_requirement
        for version in library.get_auxiliary_symbols()
    }
    for symbol in binary.dynamic_symbols:
        if symbol.shndx:
            file.exports.add(str(symbol.name))
        elif symbol.name and symbol.binding != lief.ELF.Symbol.BINDING.WEAK:
            asked = versions.get(symbol.symbol_version.value) if symbol.symbol_version else None
            (file.imports.setdefault(asked[0], set()) if asked else file.from_anywhere).add(str(symbol.name))
    for entry in binary.dynamic_entries:
        if isinstance(entry, lief.ELF.DynamicEntryRpath | lief.ELF.DynamicEntryRunPath):
            file.search_path += entry.paths
    glibc = (name[6:].split(".") for _, name in versions.values() if name.startswith("GLIBC_2"))
    file.oldest_system = max((tuple(map(int, version[:2])) for version in glibc), default=())
    return file
