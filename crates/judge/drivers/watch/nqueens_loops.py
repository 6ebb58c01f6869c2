"""Finds, in a program's source, the functions that could be its search: those that recur from within a loop."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from dataclasses import dataclass

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
BITWISE = (ast.BitAnd, ast.BitOr, ast.BitXor)


@dataclass(frozen=True)
class Loop:
    """A loop that holds a recursive call. A comprehension has only a head, since it runs in a frame of its own."""

    head: range
    body: range


@dataclass(frozen=True)
class Function:
    name: str
    loops: list[Loop]
    # The variables of its `for` loops, and all that its loops assign.
    targets: set[str]
    assigned: set[str]
    # The variables that its `while` loops test, which are meant to change from one turn to the next.
    tested: set[str]
    is_cached: bool


class Source:
    def __init__(self, text: str) -> None:
        tree = ast.parse(text)
        nodes = list(ast.walk(tree))
        # The functions by the first line of their code, which is that of a decorator if there is one.
        self.functions = dict(searches([node for node in nodes if isinstance(node, FUNCTIONS)]))
        # The names that the program assigns, as opposed to those that it imports.
        self.assigned = stored(tree)
        self.masks = {name for node in nodes for name in used_as_bits(node)}
        # Lines that only carry out what the line before them has decided.
        self.exits = {node.lineno for node in nodes if isinstance(node, (ast.Continue, ast.Pass, ast.Return))}
        self.exits -= {node.lineno for node in nodes if isinstance(node, ast.If)}

    def is_mask(self, name: str) -> bool:
        """Whether the program combines this variable bit by bit. A field goes by the last part of its name."""
        return name.rpartition(".")[2] in self.masks


def searches(functions: list[ast.FunctionDef | ast.AsyncFunctionDef]) -> Iterator[tuple[int, Function]]:
    mentions: dict[str, set[str]] = {}
    for function in functions:
        mentions.setdefault(function.name, set()).update(names(function.body))
    for function in functions:
        leading_back = {function.name}
        while more := {name for name, used in mentions.items() if used & leading_back} - leading_back:
            leading_back |= more
        loops = [node for node in own_nodes(function.body) if names(repeated_part(node)) & leading_back]
        if not loops:
            continue
        # Of loops within loops, the innermost one tries the squares.
        innermost = [loop for loop in loops if not any(node in loops for node in own_nodes(repeated_part(loop)))]
        heads = [node for loop in loops for node in (loop.generators if isinstance(loop, COMPREHENSIONS) else [loop])]
        first_line = min([function.lineno] + [decorator.lineno for decorator in function.decorator_list])
        yield (
            first_line,
            Function(
                name=function.name,
                loops=[lines_of(loop) for loop in innermost],
                targets={
                    name
                    for head in heads
                    if isinstance(head, (ast.For, ast.comprehension))
                    for name in stored(head.target)
                },
                assigned={name for loop in loops for name in stored(loop)},
                tested=names([loop.test for loop in loops if isinstance(loop, ast.While)]),
                is_cached=any("cache" in name or "memo" in name for name in names(function.decorator_list)),
            ),
        )


def repeated_part(node: ast.AST) -> list[ast.AST]:
    if isinstance(node, (ast.For, ast.While)):
        return list(node.body)
    if isinstance(node, COMPREHENSIONS):
        # The first thing that a comprehension runs over is worked out only once.
        first = node.generators[0]
        return [part for part in ast.iter_child_nodes(node) if part is not first] + list(first.ifs)
    return []


def lines_of(loop: ast.AST) -> Loop:
    assert isinstance(loop, (ast.stmt, ast.expr))
    if isinstance(loop, (ast.For, ast.While)):
        start = max(loop.body[0].lineno, loop.lineno + 1)
        return Loop(range(loop.lineno, start), range(start, (loop.body[-1].end_lineno or start) + 1))
    return Loop(range(loop.lineno, (loop.end_lineno or loop.lineno) + 1), range(0))


def own_nodes(roots: list[ast.stmt] | list[ast.expr] | list[ast.AST]) -> Iterator[ast.AST]:
    """These nodes and all below them, except within the functions that they define."""
    for node in roots:
        if not isinstance(node, FUNCTIONS):
            yield node
            yield from own_nodes(list(ast.iter_child_nodes(node)))


def name_of(node: ast.AST) -> str | None:
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else None


def names(roots: list[ast.stmt] | list[ast.expr] | list[ast.AST]) -> set[str]:
    return {name for node in own_nodes(roots) if (name := name_of(node))}


def stored(root: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(root) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}


def used_as_bits(node: ast.AST) -> list[str]:
    """The names that this node combines bit by bit, or assigns such a combination to."""
    operands: list[ast.AST] = []
    if isinstance(node, ast.BinOp) and isinstance(node.op, BITWISE):
        operands = [node.left, node.right]
    elif isinstance(node, ast.AugAssign) and isinstance(node.op, BITWISE):
        operands = [node.target, node.value]
    elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.RShift):
        operands = [node.left]
    return [name for operand in operands if (name := name_of(operand))]
