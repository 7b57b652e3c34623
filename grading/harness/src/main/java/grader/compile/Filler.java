package grader.compile;

import grader.source.ExpectedMember;

/** The code that is written in place of a student's. Each piece holds on one line. */
final class Filler {
    static final String BROKEN = "throw new " + Repair.BROKEN_BODY.getName() + "();";
    static final String ABSENT = "throw new " + Repair.ABSENT_BODY.getName() + "();";

    private Filler() {}

    /**
     * A body that throws before anything else runs. The last throw spares a constructor from setting final fields.
     *
     * @param superCall what javac needs to see in a constructor; empty if it needs nothing
     */
    static String body(String throwing, String superCall) {
        return superCall.isEmpty() ? throwing : "if (true) " + throwing + superCall + throwing;
    }

    static String header(ExpectedMember method, boolean isInInterface) {
        return (isInInterface && !method.isStatic() ? "default " : "public ") + method.qualifiedHeader();
    }

    static String constant(ExpectedMember field, Object value) {
        var literal = new StringBuilder();
        switch (value) {
            case String text -> {
                literal.append('"');
                text.chars().forEach(c -> literal.append((c < 256 ? "\\%03o" : "\\u%04x").formatted(c)));
                literal.append('"');
            }
            case Long _ -> literal.append(value).append('L');
            case Float _ -> literal.append(value).append('f');
            default -> literal.append(value).append(field.descriptor().equals("Z") ? " != 0" : "");
        }
        return "public " + field.qualifiedHeader() + " = " + literal + ";";
    }
}
