package grader.suspect;

/** The kinds of fault that a variant undoes. Those of a lower rank are commoner, and less often a repair by chance. */
enum Slip {
    BOUND(0),
    COMPARISON(0),
    NEGATION(0),
    CONNECTIVE(0),
    IDENTITY(0),
    DIVISION(0),
    LITERAL(0),
    TEXT(0),
    OPERATOR(0),
    METHOD(0),
    FORGOTTEN_ASSIGNMENT(0),
    DECLARED_CONSTANT(1),
    ORDER(1),
    NAME(1),
    EXTRA_TERM(1),
    ACCUMULATION(1),
    MISSING_BREAK(1),
    MISSING_LOOP(1),
    ALIAS(1),
    REPEATED(1),
    PARENTHESES(1),
    EXTRA_STATEMENT(2),
    EXTRA_CONDITION(2),
    OFF_BY_ONE(2),
    OTHER_VALUE(2),
    MISSING_CALL(2),
    MISPLACED(3);

    final int rank;

    Slip(int rank) {
        this.rank = rank;
    }
}
