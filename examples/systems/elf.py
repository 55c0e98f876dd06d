"""Lists the header and sections of a 64-bit little-endian ELF file.

usage: terrace run elf.py -- FILE
"""

import sys
from typing import Literal

from terrace import (
    Array,
    Ptr,
    alloc,
    free,
    from_c_string,
    packed,
    sizeof,
    u8,
    u16,
    u32,
    u64,
)


@packed
class FileHeader:
    magic: Array[u8, Literal[4]]
    word_size: u8
    byte_order: u8
    rest_of_identity: Array[u8, Literal[10]]
    kind: u16
    machine: u16
    version: u32
    entry: u64
    segments_at: u64
    sections_at: u64
    flags: u32
    header_size: u16
    segment_size: u16
    segment_count: u16
    section_size: u16
    section_count: u16
    names_index: u16


@packed
class Section:
    name_at: u32
    kind: u32
    flags: u64
    address: u64
    offset: u64
    size: u64
    link: u32
    info: u32
    alignment: u64
    entry_size: u64


class Image:
    """A file's bytes, in memory that pointers can roam."""

    def __init__(self, path: str) -> None:
        with open(path, "rb") as file:
            data = file.read()
        self.start, self.size = alloc(u8, len(data)), len(data)
        for index, byte in enumerate(data):
            self.start[index] = u8(byte)

    def part(self, offset: u64, size: u64) -> Ptr[u8]:
        if offset > self.size or size > self.size - offset:
            raise ValueError("the file is cut short")
        return self.start + offset


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit("usage: elf FILE")
    image = Image(sys.argv[1])
    header = Ptr[FileHeader](image.part(0, sizeof(FileHeader)))[0]
    if header.magic[:] != [0x7F, *map(ord, "ELF")] or (header.word_size, header.byte_order) != (2, 1):
        raise ValueError("this is not a 64-bit little-endian ELF file")
    print(f"entry {header.entry:#x}, {header.segment_count} segments, {header.section_count} sections")
    if header.names_index >= header.section_count:
        return
    sections = Ptr[Section](image.part(header.sections_at, header.section_count * sizeof(Section)))
    names = sections[header.names_index]
    for index in range(1, header.section_count):
        section = sections[index]
        room = names.size - section.name_at
        name = from_c_string(image.part(names.offset + section.name_at, room), room)
        print(f"{name} {section.address:016x} {section.offset:06x} {section.size:06x} {section.alignment}")
    free(image.start)


main()
