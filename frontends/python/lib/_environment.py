"""The variables of the process's environment."""

from __future__ import annotations

from typing import final

import _system
from _mapping_protocols import _Mapping
from _protocols import _Iterator


@final
class _Environ(_Mapping[str, str]):
    _variables: dict[str, str]

    def __init__(self) -> None:
        self._variables = {}
        for variable in _system.process_environment().split("\0"):
            name, sign, value = variable.partition("=")
            if sign and name not in self._variables:
                self._variables[name] = value

    def __getitem__(self, name: str, /) -> str:
        return self._variables[name]

    def __contains__(self, name: str, /) -> bool:
        return name in self._variables

    def __iter__(self) -> _Iterator[str]:
        return iter(self._variables)

    def __len__(self) -> int:
        return len(self._variables)

    def __repr__(self) -> str:
        return f"environ({self._variables!r})"

    def copy(self) -> dict[str, str]:
        return self._variables.copy()


environ: _Environ = _Environ()
