"""Fails if modules import each other in a circle: python -m tools.import_circles

Imports inside functions, and those that are only for typing, count like any other.
"""

import sys
from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter

import grimp

PACKAGES = ("assets", "game", "net")


def imports_of(*packages: str) -> dict[str, set[str]]:
    """Each module of those packages, with the modules that it imports."""
    graph = grimp.build_graph(*packages, cache_dir=None)
    return {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}


def circles(imports: Mapping[str, set[str]]) -> list[list[str]]:
    """Each circle lists its modules, each imported by the one before, and ends where it began."""
    left, found = {module: set(imported) for module, imported in imports.items()}, []
    while True:
        try:
            TopologicalSorter(left).prepare()
        except CycleError as error:
            circle = error.args[1][::-1]
            found.append(circle)
            left[circle[0]].remove(circle[1])
        else:
            return found


def main() -> None:
    imports = imports_of(*PACKAGES)
    if found := circles(imports):
        sys.exit("\n".join(" -> ".join(circle) for circle in found))
    print(f"No import circle among {len(imports)} modules.")


if __name__ == "__main__":
    main()
