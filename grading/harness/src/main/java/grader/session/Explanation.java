package grader.session;

import static java.util.Objects.requireNonNull;

import grader.api.Rejection;
import grader.compile.Build;
import grader.lab.ClassLinks;
import grader.machine.Machine;
import grader.machine.Place;
import grader.machine.Screen;
import grader.machine.Stop;
import grader.results.Failure;
import grader.results.Location;
import grader.results.Note;
import grader.results.Outcome;
import grader.rubric.CheckSpec;
import grader.text.Messages;
import grader.text.Visible;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts the end of a failed invocation into the words and pictures of a report. */
final class Explanation {
    private static final int MAX_MESSAGE = 300;
    private static final int MAX_PRINTED = 100_000;
    private static final Set<Outcome> NEVER_RAN = Set.of(
            Outcome.NOT_WRITTEN,
            Outcome.DOES_NOT_COMPILE,
            Outcome.WRONG_DECLARATION,
            Outcome.MISSING_FILE,
            Outcome.NOT_GRADED);

    /** How JUnit and AssertJ word the two values, which a report shows by themselves. */
    private static final Pattern VALUES = Pattern.compile(
            "(?s)(^|\\s*==> |\\s*\\R)(expected: |Expecting value to be (true|false) but|Expecting actual:\\R.*\\Rto be equal to:).*");

    private final LoadedProgram program;
    private final CheckSpec check;
    private final Messages messages;
    private final boolean isDirect;

    Explanation(LoadedProgram program, CheckSpec check) {
        this.program = program;
        this.check = check;
        messages = program.session().messages();
        isDirect = program.session().exerciseOf(check).view() == null;
    }

    /** The method whose {@code throw} is still the skeleton's, if that is what these frames start with. */
    private Optional<Failure> unwritten(List<Place> stack) {
        return stack.stream()
                .findFirst()
                .filter(place -> program.fileOf(place)
                        .flatMap(file ->
                                file.text().lines().skip(place.line() - 1L).findFirst())
                        .map(line -> line.substring(Math.max(0, line.indexOf("throw ")))
                                .replaceFirst(";[^\"]*$", ";"))
                        .filter(program.session().lab()::isInSkeleton)
                        .isPresent())
                .map(Explanation::nameOf)
                .map(method -> Failure.of(Outcome.NOT_WRITTEN, messages.get(Outcome.NOT_WRITTEN.name(), method))
                        .at(program.locate(stack).orElse(null))
                        .through(method));
    }

    Failure of(Error end, Supplier<@Nullable String> input, Machine machine) {
        String printed = Visible.cut(machine.screen().printed(), MAX_PRINTED);
        Failure failure = switch (end) {
            case Stop stop -> stopped(stop);
            case Rejection rejection -> rejected(rejection);
            case Breach breach -> breach.failure();
            case TestFault fault -> labFault(fault.thrown());
            case Thrown thrown -> unwritten(machine.calls().unsupported()).orElseGet(() -> thrown(thrown));
            default -> throw end;
        };
        return NEVER_RAN.contains(failure.outcome())
                ? failure
                : failure.on(Pictures.bounded(input.get()))
                        .printing(printed.isBlank() ? null : Pictures.bounded(printed));
    }

    private Failure rejected(Rejection rejection) {
        String id = rejection.hint();
        Note hint = id == null
                ? null
                : new Note(
                        id,
                        program.session()
                                .lab()
                                .words()
                                .get(check.test().className(), messages.language(), "hint." + id)
                                .orElse(id));
        return wrong(requireNonNull(rejection.getMessage()), rejection.expected(), rejection.actual())
                .hinting(hint);
    }

    private Failure thrown(Thrown thrown) {
        Location location = thrown.chain()
                .flatMap(cause -> program.locate(cause.stack()).stream())
                .findFirst()
                .orElse(null);
        boolean byTheStudent =
                thrown.isOwnThrow() && program.fileOf(thrown.stack().getFirst()).isPresent();
        if (thrown.kind() == Thrown.Kind.ABORTED) {
            return Failure.of(Outcome.WRONG_ANSWER, line(messages.get("aborted", Objects.toString(thrown.text(), ""))));
        }
        if (thrown.kind() == Thrown.Kind.ASSERTION && !byTheStudent) {
            return assertion(thrown).at(location);
        }
        if (location == null
                && thrown.is(ReflectiveOperationException.class)
                && !thrown.is(IllegalAccessException.class)) {
            return Failure.of(
                    Outcome.WRONG_DECLARATION,
                    line(messages.get(Outcome.WRONG_DECLARATION.name(), String.valueOf(thrown.text()))));
        }
        String sentence = messages.get(
                location == null && isDirect ? "testStopped" : Outcome.EXCEPTION.name(), line(describe(thrown)));
        String meaning = thrown.simpleNames()
                .map(name -> "exception." + name)
                .filter(key -> !thrown.isOwnThrow() || !messages.has(key + ".fromTheJdk"))
                .flatMap(key -> Stream.of(key + ".fromTheJdk", key))
                .filter(messages::has)
                .findFirst()
                .map(key -> " — " + messages.get(key))
                .orElse("");
        return Failure.of(Outcome.EXCEPTION, sentence + meaning).at(location);
    }

    private Failure assertion(Thrown thrown) {
        String text = Objects.toString(thrown.text(), "");
        Thrown.Values values = thrown.values();
        if (values == null) {
            String flat = text.strip().replaceAll("\\s*\\R\\s*", " ");
            return flat.length() <= MAX_MESSAGE
                    ? wrong(flat.isEmpty() ? messages.get("wrongResult") : flat, null, null)
                    : wrong(messages.get("wrongResult"), null, text.strip());
        }
        String own = VALUES.matcher(text).replaceFirst("").strip().replaceAll("\\s*\\R\\s*", " ");
        own = Visible.cut(own.replaceFirst("^\\[(.*)]$", "$1"), MAX_MESSAGE);
        // A label, such as the name of a variable, is no sentence.
        String sentence =
                own.endsWith(".") ? own : messages.get("wrongResult") + (own.isEmpty() ? "" : " (" + own + ')');
        if (!values.expected().equals(values.actual())) {
            return wrong(sentence, values.expected(), values.actual());
        }
        return values.expectedType().equals(values.actualType())
                ? wrong(
                        sentence
                                + ' '
                                + messages.get(
                                        values.actual().contains(Screen.SOME_ADDRESS) ? "noToString" : "lookAlike"),
                        values.expected(),
                        values.actual())
                : wrong(
                        sentence,
                        values.expected() + " (" + values.expectedType() + ')',
                        values.actual() + " (" + values.actualType() + ')');
    }

    private Failure labFault(Thrown thrown) {
        Location at = thrown.testFrames().stream()
                .findFirst()
                .map(frame -> new Location(
                        program.session()
                                .lab()
                                .lab()
                                .index()
                                .files()
                                .getOrDefault(frame.getClassName().replace('.', '/'), "?"),
                        frame.getLineNumber()))
                .orElse(check.test().location());
        return Failure.of(Outcome.NOT_GRADED, line(messages.get("labFault", at.file(), at.line(), describe(thrown))));
    }

    private Failure stopped(Stop stop) {
        Location location = program.locate(stop.stack()).orElse(null);
        Optional<Failure> known = stop.stack().stream().findFirst().flatMap(place -> whyUnavailable(stop, place));
        if (known.isPresent()) {
            return known.get();
        }
        String key = switch (stop.outcome()) {
            case OUT_OF_STEPS ->
                stop.detail().equals(Timing.DETAIL)
                        ? "timeout"
                        : isDirect ? "endless" : stop.outcome().name();
            case EXITED -> isDirect ? "exited" : stop.outcome().name();
            default -> stop.outcome().name();
        };
        String sentence = messages.get(key, stop.detail());
        if (stop.outcome() == Outcome.REFUSED_CALL) {
            sentence += " " + messages.get("instead." + Alternatives.topicOf(stop.detail()));
        }
        boolean hasLine = stop.outcome() != Outcome.WRONG_DECLARATION;
        return Failure.of(stop.outcome(), Visible.line(sentence)).at(hasLine ? location : null);
    }

    /** What the compiler found, for a body that stands in place of a broken or a missing one. */
    private Optional<Failure> whyUnavailable(Stop stop, Place place) {
        String owner = place.className().replace('.', '/');
        Build build = program.session().build();
        if (stop.outcome() == Outcome.WRONG_DECLARATION) {
            return Optional.ofNullable(build.lost().get(ClassLinks.topLevel(owner)))
                    .or(() -> Optional.ofNullable(build.unusable().get(owner + '#' + place.method())))
                    .or(() -> brokenAt(place));
        }
        return stop.outcome() == Outcome.DOES_NOT_COMPILE ? brokenAt(place) : Optional.empty();
    }

    private Optional<Failure> brokenAt(Place place) {
        return program.locate(List.of(place))
                .map(program.program().brokenBodies()::get)
                .or(() -> program.session()
                        .lab()
                        .sourceOf(place.className())
                        .map(test -> program.tests().brokenBodies().get(new Location(test.path(), place.line()))));
    }

    private static Failure wrong(String sentence, @Nullable String expected, @Nullable String actual) {
        return Pictures.comparing(Failure.of(Outcome.WRONG_ANSWER, Visible.line(sentence)), expected, actual);
    }

    private static String describe(Thrown thrown) {
        return thrown.simpleName() + (thrown.text() == null ? "" : ": " + thrown.text());
    }

    private static String line(String text) {
        return Visible.line(Visible.cut(text, MAX_MESSAGE));
    }

    private static String nameOf(Place place) {
        String type = ClassLinks.simpleName(place.className().replace('.', '/'));
        return place.method().equals("<init>") ? type + "(...)" : type + '.' + place.method();
    }
}
