package grader.machine;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Finds the loop that never ends. The budget runs out anywhere, often in an innocent helper, so the program runs on for
 * a while: the culprit is the outermost loop that turns in a method which is not entered again.
 */
final class LoopFinder {
    static final int STEPS_TO_WATCH = 50_000;

    private final List<Place> methods;
    private final BitSet entered = new BitSet();
    private final int[] firstLoopLine;

    LoopFinder(List<Place> methods) {
        this.methods = methods;
        firstLoopLine = new int[methods.size()];
    }

    void entered(int method) {
        entered.set(method);
    }

    void looped(int method, int line) {
        if (firstLoopLine[method] == 0 || line < firstLoopLine[method]) {
            firstLoopLine[method] = line;
        }
    }

    /** The stack, from the culprit outwards. */
    List<Place> blame(List<Place> stack) {
        for (int depth = stack.size() - 1; depth >= 0; depth--) {
            int method = methodAt(stack.get(depth));
            if (method >= 0 && !entered.get(method) && firstLoopLine[method] > 0) {
                var blamed = new ArrayList<>(stack.subList(depth, stack.size()));
                blamed.set(0, stack.get(depth).atLine(firstLoopLine[method]));
                return blamed;
            }
        }
        // The loop is a stream's: blame the statement that runs it.
        List<Place> running = stack.stream()
                .dropWhile(place -> methodAt(place) < 0 || entered.get(methodAt(place)))
                .toList();
        return running.isEmpty() ? stack : running;
    }

    /** Among overloads, which share a name, the last that starts at or before that line. */
    private int methodAt(Place place) {
        int found = -1;
        for (int method = 0; method < methods.size(); method++) {
            Place start = methods.get(method);
            if (start.atLine(place.line()).equals(place)
                    && start.line() <= place.line()
                    && (found < 0 || start.line() > methods.get(found).line())) {
                found = method;
            }
        }
        return found;
    }
}
