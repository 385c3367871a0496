"""The mutants of a source file: cosmic-ray's operators, and a few that it lacks."""

import copy
import re
from collections import Counter
from itertools import pairwise, takewhile
from typing import NamedTuple

import parso
from cosmic_ray.operators.provider import OperatorProvider

# Of cosmic-ray's eleven replacements for each operator, only the likely slips. The rest would flatter the score.
ARITHMETIC = "Add_Sub Sub_Add Mul_FloorDiv Div_Mul FloorDiv_Mul Mod_FloorDiv Pow_Mul BitOr_BitAnd BitAnd_BitOr"
COMPARISONS = "Eq_NotEq NotEq_Eq Is_IsNot IsNot_Is Lt_LtE Lt_GtE LtE_Lt LtE_Gt Gt_GtE Gt_LtE GtE_Gt GtE_Lt"
OTHERS = """ReplaceUnaryOperator_Delete_Not ReplaceUnaryOperator_Delete_USub ReplaceUnaryOperator_Delete_Invert
    ReplaceTrueWithFalse ReplaceFalseWithTrue ReplaceAndWithOr ReplaceOrWithAnd NumberReplacer
    ReplaceBreakWithContinue ReplaceContinueWithBreak ZeroIterationForLoop"""
OPERATORS = [
    OperatorProvider()[name]()
    for name in (
        *(f"ReplaceBinaryOperator_{swap}" for swap in ARITHMETIC.split()),
        *(f"ReplaceComparisonOperator_{swap}" for swap in COMPARISONS.split()),
        *OTHERS.split(),
    )
]
CALL_SWAPS = {"min": "max", "max": "min", "any": "all", "all": "any", "abs": ""}
ASSIGNMENT_SWAPS = {"+=": "=", "-=": "+=", "*=": "=", "|=": "="}
WORDING = ("tr", "trn", "mark")


class Mutant(NamedTuple):
    """One change to one file. `lines` are those of the changed statement, and `source` is the whole changed file."""

    file: str
    function: str
    change: str
    lines: range
    in_function_body: bool
    source: str

    @property
    def key(self):
        """A name that stays the same when lines move."""
        return f"{self.file} {self.function}: {self.change}"


def mutants_of(file, source):
    line_starts = [0, *(newline.end() for newline in re.finditer("\n", source))]
    repeats = Counter()
    for node in _nodes(parso.parse(source)):
        start, end = (line_starts[line - 1] + column for line, column in (node.start_pos, node.end_pos))
        for replacement in _replacements(node):
            changed = source[:start] + replacement + source[end:]
            function, in_body = _enclosing_function(node)
            change = _one_line_diff(source, changed)
            repeats[function, change] += 1
            if repeats[function, change] > 1:
                change += f" #{repeats[function, change]}"
            yield Mutant(file, function, change, _statement_lines(node), in_body, changed)


def _nodes(node):
    if _is_wording(node) or _is_declaration(node):
        return
    yield node
    for child in getattr(node, "children", ()):
        yield from _nodes(child)


def _is_wording(node):
    """The arguments of a translating call."""
    return node.type == "trailer" and getattr(node.get_previous_sibling(), "value", "") in WORDING


def _is_declaration(node):
    """An import, a type annotation, a decorator's own line or a class's bases."""
    if node.type in ("import_from", "import_name", "decorator"):
        return True
    if node.parent is None:
        return False
    if node.parent.type == "classdef":
        return node.type == "arglist"
    before = getattr(node.get_previous_sibling(), "value", "")
    return before == "->" or (before == ":" and node.parent.type in ("annassign", "tfpdef"))


def _replacements(node):
    """Each text that a mutant puts in place of the node."""
    if getattr(node, "value", "") in ("*", "**", "/") and node.parent.type not in ("term", "power"):
        return  # It unpacks, or divides parameters.
    for operator in OPERATORS:
        for index, _ in enumerate(operator.mutation_positions(node)):
            detached = copy.deepcopy(node, {id(node.parent): node.parent})
            yield operator.mutate(detached, index).get_code().removeprefix(node.get_first_leaf().prefix)
    if node.parent is None:
        return
    code = node.get_code(include_prefix=False)
    if getattr(node.get_previous_sibling(), "value", "") in ("if", "elif"):
        yield from (f"({code}) and False", f"({code}) or True") if ":=" in code else ("False", "True")
    if node.parent.type == "simple_stmt" and node.type in ("atom_expr", "raise_stmt"):
        yield "pass"
    if node.parent.type == "comparison" and code in ("in", "not in"):
        yield "not in" if code == "in" else "in"
    if code in CALL_SWAPS and node.parent.type == "atom_expr" and node.get_next_leaf() == "(":
        yield CALL_SWAPS[code]
    if code in ASSIGNMENT_SWAPS:
        yield ASSIGNMENT_SWAPS[code]


def _enclosing_function(node):
    """The dotted name of the outermost function or the class around a node, and whether it is in a function's body."""
    ancestors = [node]
    while ancestors[0].parent:
        ancestors.insert(0, ancestors[0].parent)
    names = []
    for outer, inner in pairwise(ancestors):
        if outer.type in ("classdef", "funcdef"):
            names.append(outer.name.value)
        if outer.type == "funcdef":
            return ".".join(names), inner.type == "suite"
    return ".".join(names) or "(module)", False


def _statement_lines(node):
    while not node.type.endswith(("_stmt", "funcdef")):
        node = node.parent
    return range(node.start_pos[0], node.get_last_leaf().start_pos[0] + 1)


def _one_line_diff(source, changed):
    """The changed line, as `return total «<= → <» 5`."""
    old, new = (re.findall(r"\w+|[<>=!/*+|-]+|\s|.", text) for text in (source, changed))
    head = _common_start(old, new)
    old, new = old[len(head) :], new[len(head) :]
    tail = _common_start(old[::-1], new[::-1])[::-1]
    removed, added = ("".join(words[: len(words) - len(tail)]) for words in (old, new))
    before = "".join(head).rpartition("\n")[2]
    after = "".join(tail).partition("\n")[0]
    return " ".join(f"{before}«{removed} → {added}»{after}".split())


def _common_start(old, new):
    return [word for word, _ in takewhile(lambda pair: pair[0] == pair[1], zip(old, new, strict=False))]
