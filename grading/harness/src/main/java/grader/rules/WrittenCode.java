package grader.rules;

import grader.calls.Body;
import grader.compile.Repair;
import grader.lab.ClassLinks;
import grader.results.Failure;
import grader.results.Location;
import java.util.List;
import java.util.SequencedSet;
import org.jspecify.annotations.Nullable;

/**
 * The code that a rule looks at. A method that is not there calls no sort and has no loop, and must not pass for that.
 *
 * @param wholeClass whether the roots are all the methods of a class, some of which may still be to write
 */
record WrittenCode(Inspection inspection, String name, List<Body> roots, boolean wholeClass) {
    static String nameOf(Body body) {
        String type = ClassLinks.simpleName(body.owner().name);
        return body.method().name.equals("<init>") ? "new " + type : type + '.' + body.method().name;
    }

    /** Fails the test unless there is work to look at. */
    SequencedSet<Body> reached() {
        SequencedSet<Body> reached = inspection.graph().reachedFrom(roots);
        reached.stream().filter(this::isPartOfIt).forEach(this::requireBody);
        if (reached.stream().allMatch(this::isNoWork)) {
            throw inspection.unwritten(roots.isEmpty() ? null : headerOf(roots.getFirst()), name);
        }
        return reached;
    }

    @Nullable
    Location headerOf(Body body) {
        return inspection
                .textOf(body.owner())
                .flatMap(source -> source.declarationOf(body).map(source::at))
                .orElse(inspection.at(body, body.firstLine()));
    }

    /** The other classes that the lab asks for have tests of their own, which pay for what they lack. */
    private boolean isPartOfIt(Body body) {
        String owner = ClassLinks.topLevel(body.owner().name);
        return roots.contains(body)
                || owner.equals(ClassLinks.topLevel(inspection.type().name))
                || inspection.code().blueprint().topLevelAround(owner).isEmpty();
    }

    private void requireBody(Body body) {
        String member = body.owner().name + '#' + body.method().name;
        Constructs.onlyThrows(body, Repair.BROKEN_BODY).ifPresent(line -> {
            Failure why = inspection.code().program().brokenBodies().get(inspection.at(body, line));
            throw inspection.code().fail(why == null ? inspection.whyAbsent(member) : why);
        });
        if (!wholeClass) {
            Constructs.onlyThrows(body, Repair.ABSENT_BODY).ifPresent(_ -> {
                throw inspection.code().fail(inspection.whyAbsent(member));
            });
            Constructs.onlyThrows(body, UnsupportedOperationException.class).ifPresent(line -> {
                throw inspection.unwritten(inspection.at(body, line), nameOf(body));
            });
        }
    }

    private boolean isNoWork(Body body) {
        return Constructs.doesNothing(body)
                || Constructs.onlyThrows(body, UnsupportedOperationException.class)
                        .isPresent()
                || inspection
                        .textOf(body.owner())
                        .flatMap(source -> source.declarationOf(body).map(source::essenceOf))
                        .map(essence -> inspection.skeletonOf(body.owner()).stream()
                                .anyMatch(skeleton -> skeleton.methods()
                                        .anyMatch(given ->
                                                skeleton.essenceOf(given).equals(essence))))
                        // What javac adds is no work, but a source whose braces were mended may hide a method.
                        .orElse(body.method().name.matches("<.*|.*\\$.*"));
    }
}
