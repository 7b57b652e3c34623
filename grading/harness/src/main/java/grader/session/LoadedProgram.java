package grader.session;

import grader.compile.LinkedTests;
import grader.compile.Program;
import grader.machine.Place;
import grader.machine.Probes;
import grader.machine.Switchboard;
import grader.results.Location;
import grader.rewrite.Coverage;
import grader.rewrite.Image;
import grader.rubric.CheckSpec;
import grader.source.SourceFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One program of a submission. It is rewritten when a test first needs it, in one way for views and one for the rest. */
final class LoadedProgram {
    private static final int MOST_INVOCATIONS = 30;

    private final Session session;
    private final Program program;
    private final String label;
    private final Map<String, List<CaseRecord>> records = new HashMap<>();
    private Probes probes;
    private @Nullable Image forViews;
    private @Nullable Image withTests;
    private @Nullable LinkedTests tests;
    private @Nullable Entrances spare;

    /** @param label tells its steps from those of the submission as it is, whose label is empty */
    LoadedProgram(Session session, Program program, String label) {
        this.label = label;
        this.session = session;
        this.program = program;
        probes = session.probes();
    }

    /** The same with other class files for some of its classes, which declare what they did. */
    LoadedProgram variant(String newLabel, Map<String, byte[]> changed) {
        var classes = new TreeMap<>(program.classes());
        changed.forEach(classes::replace);
        var variant = new LoadedProgram(
                session, new Program(classes, program.origins(), program.brokenBodies(), program.supplied()), newLabel);
        variant.tests = tests;
        return variant;
    }

    /** The same with classes that hold many variants, none of which counts as coverage. */
    LoadedProgram withVariants(Map<String, byte[]> changed, Switchboard switchboard) {
        LoadedProgram varied = variant(label, changed);
        varied.probes = new Probes(switchboard);
        return varied;
    }

    /** Keeps the first invocations of a check, and those that fail until there are twice as many. */
    void remember(Attempt attempt, Ending ending) {
        List<CaseRecord> known = recordsOf(attempt.check, attempt.standIns);
        if (!ending.verdict().skipped()
                && !attempt.machine().tasks().haveRealThreads()
                && known.size() < (ending.passed() ? 1 : 2) * MOST_INVOCATIONS) {
            known.add(new CaseRecord(attempt.luck, attempt.arguments, ending.passed()));
        }
    }

    List<CaseRecord> recordsOf(CheckSpec check, StandIns standIns) {
        return records.computeIfAbsent(check.key() + standIns.key(), _ -> new ArrayList<>());
    }

    String label() {
        return label;
    }

    Session session() {
        return session;
    }

    Program program() {
        return program;
    }

    Image forViews() {
        if (forViews == null) {
            forViews = new Image(
                    program.classes(),
                    Map.of(),
                    session.lab().around(program.classes().values()),
                    probes);
        }
        return forViews;
    }

    /** The tests that call the student directly, as they link to this program. */
    LinkedTests tests() {
        if (tests == null) {
            tests = session.lab()
                    .linker()
                    .link(session.build(), program, session.settings().language(), session.watch());
        }
        return tests;
    }

    Image withTests() {
        if (withTests == null) {
            Map<String, byte[]> adapted = TestAdapter.adapt(tests().classes());
            List<byte[]> users = Stream.concat(program.classes().values().stream(), adapted.values().stream())
                    .toList();
            withTests = new Image(program.classes(), adapted, session.lab().around(users), probes);
        }
        return withTests;
    }

    /** Classes that nobody else holds, and that a new machine starts afresh. */
    Entrances borrow() {
        Entrances lent = spare != null
                ? spare
                : new Entrances(forViews().newLoader(session.lab().loader()));
        spare = null;
        return lent;
    }

    /** Not for classes that were stopped midway: one of them may be left half initialised. */
    void giveBack(Entrances classes) {
        if (forViews().isRestartable()) {
            spare = classes;
        }
    }

    Optional<SourceFile> fileOf(Place place) {
        return Optional.ofNullable(program.origins().get(place.className().replace('.', '/')));
    }

    /** The innermost line of the student's. */
    Optional<Location> locate(List<Place> stack) {
        return stack.stream()
                .flatMap(place -> fileOf(place).map(file -> new Location(file.path(), place.line())).stream())
                .findFirst();
    }

    void addCoverage(Function<SourceFile, Coverage> coverageOf) {
        Image image = withTests != null ? withTests : forViews;
        if (image != null) {
            program.origins().forEach((className, file) -> image.addCoverage(className, coverageOf.apply(file)));
        }
    }
}
