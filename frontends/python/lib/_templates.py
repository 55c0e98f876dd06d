"""How a template that is read at run time looks up an item, as in `%(key)s` and `{0[key]}`."""

from __future__ import annotations

from abc import abstractmethod
from typing import Protocol, overload

from _binary import _Binary
from _compiler import dynamic, has_method
from _mapping_protocols import _Mapping


@dynamic
def _has_items[T](value: T) -> bool:
    return has_method(value, "__getitem__") or isinstance(value, tuple)


class _Keyed[K, V](Protocol):
    @abstractmethod
    def __getitem__(self, key: K, /) -> V: ...


@overload
def _with_item[V, Taker](container: _Keyed[str, V], key: str, taker: Taker) -> None:
    taker.take_item(container[key])


@overload
def _with_item[V, Taker](container: _Keyed[int, V], key: int, taker: Taker) -> None:
    taker.take_item(container[key])


@overload
def _with_item[T: object, Key, Taker](container: T, key: Key, taker: Taker) -> None:
    """For a union, or for a container whose keys have another type."""
    name = type(container).__name__
    if isinstance(container, dict) and isinstance(container, _Mapping):
        for known, item in container.items():
            if known == key:
                taker.take_item(item)
                return
        if not has_method(container, "__missing__"):
            raise KeyError(key)
    elif isinstance(container, (list, tuple, str, _Binary, range)):
        if not isinstance(key, int):
            raise _wrong_index(name, type(key).__name__, isinstance(container, tuple))
        index = 0
        for item in container:
            if index == key:
                taker.take_item(item)
                return
            index += 1
        raise _index_out_of_range("tuple" if isinstance(container, tuple) else name)
    elif not _has_items(container):
        raise TypeError(f"'{name}' object is not subscriptable")
    raise NotImplementedError(f"a template cannot look up {key!r} in this {name}: pass the item itself")


def _wrong_index(container: str, key: str, is_tuple: bool) -> TypeError:
    if container == "str":
        return TypeError(f"string indices must be integers, not '{key}'")
    shown = "tuple" if is_tuple else "byte" if container == "bytes" else container
    return TypeError(f"{shown} indices must be integers or slices, not {key}")


def _index_out_of_range(container: str) -> IndexError:
    shown = "string" if container == "str" else "range object" if container == "range" else container
    return IndexError("index out of range" if container == "bytes" else f"{shown} index out of range")
