package grader.session;

import static java.util.Objects.requireNonNull;

import grader.api.Trial;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/** One call of the view: what the student's method is given, and what it may do to it. */
final class Call {
    private final ViewMethod method;
    private final @Nullable Object[] before;
    private final @Nullable Object[] passed;
    private int cells;

    /** The student gets the check's own array only where the method is to change it. */
    Call(ViewMethod method, @Nullable Object[] arguments, @Nullable Call previous) {
        this.method = method;
        before = Arrays.copyOf(arguments, arguments.length);
        passed = arguments;
        boolean repeats = previous != null && previous.method == method;
        for (int i = 0; i < arguments.length; i++) {
            Object argument = arguments[i];
            if (argument instanceof Values.Handle handle) {
                passed[i] = handle.target();
            } else if (argument != null && method.isMutable(i)) {
                if (method.mayChange(i)) {
                    before[i] = Values.copy(argument, Values::copy);
                } else {
                    // The same array again is the same copy again, as a cache on its identity would see it.
                    Object last = repeats && requireNonNull(previous).before[i] == argument ? previous.passed[i] : null;
                    passed[i] = Values.refill(last, argument);
                }
                cells += Values.cells(argument);
            }
        }
    }

    ViewMethod method() {
        return method;
    }

    @Nullable
    Object[] passed() {
        return passed;
    }

    int cells() {
        return cells;
    }

    /** Rejects a call that changed what it may not, or left a table that checks could not read. */
    void verify(@Nullable Object result, @Nullable Object lastResult, Trial trial) {
        for (int i = 0; i < passed.length; i++) {
            if (!method.isMutable(i)) {
                continue;
            }
            if (!method.mayChange(i) && !Values.areEqual(before[i], passed[i])) {
                throw trial.wrong("argument.changed", method.parameterName(i))
                        .comparing(Values.draw(before[i]), Values.draw(passed[i]))
                        .hint("argument-changed");
            }
            if (method.mayChange(i)
                    && method.isTable(i)
                    && before[i] instanceof Object[] old
                    && passed[i] instanceof Object[] rows) {
                verifyRows(i, old, rows, trial);
            }
        }

        if (result instanceof Object[] rows && isTable(rows)) {
            verifyOwnRows(trial.text("result"), rows, trial);
        }
        if (result != null && method.returnsFreshArray()) {
            if (overlap(result, lastResult) || Arrays.stream(passed).anyMatch(argument -> overlap(result, argument))) {
                throw trial.wrong("result.shared").hint("result-not-new");
            }
        }
    }

    /** The call as Java source, after the arrays that it names unless a picture already shows them. */
    String draw(boolean withArrays) {
        var text = new StringBuilder();
        var shown = new ArrayList<String>();
        for (int i = 0; i < before.length; i++) {
            boolean device = before[i] != null && method.takesDevice(i);
            if (Values.isMutable(before[i]) && withArrays) {
                text.append(method.parameterName(i) + " = " + Values.draw(before[i]) + "\n");
            }
            shown.add(Values.isMutable(before[i]) || device ? method.parameterName(i) : Values.draw(before[i]));
        }
        String start = switch (method.kind()) {
            case STATIC -> "";
            case INSTANCE -> shown.removeFirst() + ".";
            case CONSTRUCTOR -> "new ";
        };
        return text + start + method.declaration().name() + "(" + String.join(", ", shown) + ")";
    }

    private void verifyRows(int argument, Object[] old, Object[] rows, Trial trial) {

        String name = method.parameterName(argument);
        verifyOwnRows(name, rows, trial);
        int rowArgument = method.rowArgument(argument);
        int onlyRow = rowArgument >= 0 && before[rowArgument] instanceof Integer row ? row : -1;
        for (int i = 0; i < rows.length; i++) {
            if (Values.length(rows[i]) != Values.length(old[i])) {
                throw trial.wrong("row.resized", i, name).comparing(Values.draw(old[i]), Values.draw(rows[i]));
            }
            if (onlyRow >= 0 && i != onlyRow && !Values.areEqual(old[i], rows[i])) {
                throw trial.wrong("row.changed", i, name, onlyRow).comparing(Values.draw(old[i]), Values.draw(rows[i]));
            }
        }
    }

    private static void verifyOwnRows(String name, @Nullable Object[] rows, Trial trial) {
        for (int i = 0; i < rows.length; i++) {
            if (rows[i] == null) {
                throw trial.wrong("row.null", i, name);
            }
            for (int earlier = 0; earlier < i; earlier++) {
                if (rows[earlier] == rows[i]) {
                    throw trial.wrong("row.shared", earlier, i, name).hint("rows-shared");
                }
            }
        }
    }

    private static boolean isTable(Object[] array) {
        return array.getClass().getComponentType().isArray();
    }

    private static boolean overlap(Object result, @Nullable Object old) {
        if (result instanceof Object[] rows && isTable(rows) && old instanceof Object[] oldRows) {
            return !Collections.disjoint(Arrays.asList(rows), Arrays.asList(oldRows));
        }
        return result == old;
    }
}
