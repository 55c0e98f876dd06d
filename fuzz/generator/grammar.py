"""The forms that every program may take, with their weights."""

from . import expressions, statements
from . import simple_statements as simple
from .edge_cases import edge_arithmetic
from .faults import fault
from .operations import OPERATIONS, TYPED_HOLES
from .scope import Grammar


def core_grammar() -> Grammar:
    return Grammar(
        holes=dict(TYPED_HOLES),
        operations=dict(OPERATIONS),
        expressions=[
            (10, expressions.operation),
            (3, expressions.call),
            (1, expressions.conditional),
            (2, expressions.narrowed),
            (2, expressions.inspection),
        ],
        simple_statements=[
            (3, simple.declaration),
            (6, simple.assignment),
            (6, simple.update),
            (3, simple.rotation),
            (2, simple.unpacking),
            (2, simple.write_through_alias),
            (2, simple.list_change),
            (3, simple.call_statement),
            (3, simple.print_state),
            (1, statements.guarded_jump),
            (2, statements.narrowing_in_place),
            (2, edge_arithmetic),
            (2, fault),
        ],
        compound_statements=[
            (3, statements.branch),
            (2, statements.join),
            (4, statements.narrowing),
            (4, statements.range_loop),
            (2, statements.item_loop),
            (2, statements.while_loop),
        ],
    )
