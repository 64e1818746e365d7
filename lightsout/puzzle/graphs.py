"""Boards from graphs: a light for each node, all in one row."""

from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from typing import Any, Protocol

from lightsout.puzzle.arrays import read_array
from lightsout.puzzle.board import Board
from lightsout.puzzle.cells import Cell
from lightsout.puzzle.errors import BoardError
from lightsout.puzzle.rules import Rules, check_size


class Graph(Protocol):
    """Each node's neighbours, as a dictionary or a NetworkX graph gives them."""

    def __iter__(self) -> Any: ...

    def __getitem__(self, node: Any, /) -> Iterable[Any]: ...


@dataclass(frozen=True, eq=False)
class GraphRules(Rules):
    nodes: tuple[Hashable, ...] = ()


def read_graph(graph: Graph, lit: Iterable[Any] | Mapping[Any, int], states: int) -> Board:
    """A press advances its node and each neighbour once."""
    if isinstance(graph, Sequence | Set) or hasattr(graph, "__array__"):
        raise BoardError("A graph maps each node to its neighbours, as {0: [1], 1: [0]} does.")
    columns = {node: column for column, node in enumerate(graph)}
    check_size(1, len(columns))
    values = _values(lit, columns)
    for node, value in values.items():
        if node not in columns:
            raise BoardError(f"{node!r} is given as lit, but is no node of the graph.")
        if value not in range(states):
            raise BoardError(f"{node!r} is at {value!r}, but a light is 0 to {states - 1}.")
    wiring = {}
    for node, column in columns.items():
        near = [node, *graph[node]]
        for stranger in (other for other in near if other not in columns):
            raise BoardError(f"{node!r} has the neighbour {stranger!r}, which is no node.")
        wiring[0, column] = {(0, columns[other]) for other in near}
    board = read_array([[values.get(node, 0) for node in columns]], states)
    return board.with_rules(GraphRules(board.holes, states, nodes=tuple(columns)).rewired(wiring))


def _values(lit: Iterable[Any] | Mapping[Any, int], nodes: Collection[Any]) -> dict[Any, int]:
    if isinstance(lit, Mapping) and not isinstance(lit, Set):  # NetworkX's `nodes` is both
        return dict(lit)
    listed = [lit] if isinstance(lit, str) and lit in nodes else list(lit)
    values = dict.fromkeys(listed, 1)
    if len(values) < len(listed) == len(nodes):
        raise BoardError(
            "`lit` lists the lit nodes, but this looks like a value for each node. "
            "Give those as dict(zip(graph, values))."
        )
    return values


def node_at(cell: Cell, rules: Rules) -> Any:
    """Where the board is no graph, a node is a cell."""
    return rules.nodes[cell[1]] if isinstance(rules, GraphRules) else cell
