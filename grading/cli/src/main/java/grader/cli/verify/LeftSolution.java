package grader.cli.verify;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import grader.author.LabFolder;
import grader.lab.ClassLinks;
import grader.lab.Lab;
import grader.lab.Section;
import grader.results.Location;
import grader.source.SourceFile;
import grader.text.Messages;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URI;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/**
 * Finds the reference's code in the skeleton. A skeleton may give some methods whole, so a copy only counts where it is
 * plainly not meant: in a comment, beside a mark of work to do, or in every method of a class that the tests call.
 */
record LeftSolution(Lab lab, LabFolder.Programs programs, Messages messages) {
    /** A body this short, without its blanks, is an accessor or the like. */
    private static final int LONGEST_TRIVIAL = 40;

    private static final Set<String> BOILERPLATE = Set.of("<init>", "equals", "hashCode", "toString", "main");

    /** "To write" and its like are also plain words, as in "the file to write": they only count where they come first. */
    private static final Pattern TO_DO = Pattern.compile(
            "(?iU)\\b(todo|fixme|[àa] compl[ée]ter)\\b|^\\W*(to (write|do|complete)|[àa] ([ée]crire|faire))\\b");

    private static final Pattern COMMENT = Pattern.compile("//[^\\n]*|(?s:/\\*.*?\\*/)");

    /**
     * @param code its body as javac prints it, without blanks
     * @param above the lines of comment just before it
     */
    private record Body(String type, String method, String code, String above, String source, Location location) {
        boolean isMarkedToDo() {
            return COMMENT.matcher(above + source)
                    .results()
                    .anyMatch(comment -> TO_DO.matcher(comment.group()).find());
        }

        boolean isWork() {
            return code.length() > LONGEST_TRIVIAL && !BOILERPLATE.contains(method) && !code.startsWith("{throw");
        }

        boolean isCopyOf(Body other) {
            return method.equals(other.method) && code.equals(other.code);
        }
    }

    List<String> sentences() {
        List<Body> reference = bodiesOf(programs.reference().stream()
                .filter(file -> !programs.skeleton().contains(file))
                .toList());
        Set<String> called = ClassLinks.words(lab.sources(Section.TEST_SOURCES));
        List<Body> work = reference.stream().filter(Body::isWork).toList();
        var sentences = new LinkedHashSet<String>();
        Map<String, List<Body>> skeleton = bodiesOf(programs.skeleton()).stream()
                .filter(body -> !lab.index().settings().provided().contains(body.type()))
                .collect(groupingBy(Body::type, TreeMap::new, Collectors.toList()));
        skeleton.forEach((type, bodies) -> {
            List<Body> copies = bodies.stream()
                    .filter(body -> work.stream().anyMatch(body::isCopyOf))
                    .toList();
            boolean isWhole =
                    bodies.stream().allMatch(body -> reference.stream().anyMatch(body::isCopyOf));
            if (isWhole
                    && copies.stream().anyMatch(body -> called.contains(body.method()))
                    && isAskedFor(type, copies, called)) {
                sentences.add(SkeletonReview.at(copies.getFirst().location()) + messages.get("sameClass", type));
            }
            copies.stream()
                    .filter(Body::isMarkedToDo)
                    .forEach(body -> sentences.add(
                            SkeletonReview.at(body.location()) + messages.get("sameMethod", body.method())));
        });
        programs.skeleton().forEach(file -> inComments(file, work).forEach(sentences::add));
        return List.copyOf(sentences);
    }

    /** A class that only helps the tests along has neither a test class of its own nor much that they call. */
    private boolean isAskedFor(String type, List<Body> copies, Set<String> called) {
        return copies.stream().filter(body -> called.contains(body.method())).count() > 1
                || lab.rubric().exercises().stream()
                        .anyMatch(exercise -> exercise.id().matches("(Test)?" + Pattern.quote(type) + "(Tests?)?"));
    }

    private Stream<String> inComments(SourceFile file, List<Body> work) {
        String comments = dense(COMMENT.matcher(file.text())
                .results()
                .map(MatchResult::group)
                .collect(joining("\n"))
                .replaceAll("(?m)^\\s*(//+|/?\\*+)", ""));
        return work.stream()
                .filter(body -> {
                    String statements = dense(COMMENT.matcher(
                                    body.source().substring(body.source().indexOf('{') + 1))
                            .replaceAll(""));
                    return comments.contains(statements.substring(0, statements.length() - 1));
                })
                .map(body -> file.path() + ": " + messages.get("inComment", body.method()));
    }

    private static List<Body> bodiesOf(List<SourceFile> files) {
        var bodies = new ArrayList<Body>();
        for (SourceFile file : files) {
            JavaFileObject input = SimpleJavaFileObject.forSource(URI.create("memory:///Source.java"), file.text());
            var task = (JavacTask) ToolProvider.getSystemJavaCompiler()
                    .getTask(Writer.nullWriter(), null, _ -> {}, List.of("-proc:none"), null, List.of(input));
            try {
                task.parse().forEach(unit -> collect(unit, Trees.instance(task), file, bodies));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return bodies;
    }

    private static void collect(CompilationUnitTree unit, Trees trees, SourceFile file, List<Body> bodies) {
        new TreeScanner<@Nullable Void, String>() {
            @Override
            public @Nullable Void visitClass(ClassTree type, String outer) {
                return super.visitClass(
                        type, outer.isEmpty() ? type.getSimpleName().toString() : outer);
            }

            @Override
            public @Nullable Void visitMethod(MethodTree method, String type) {
                BlockTree body = method.getBody();
                int start = (int) trees.getSourcePositions().getStartPosition(unit, method);
                int end = (int) trees.getSourcePositions().getEndPosition(unit, method);
                if (body != null && start >= 0 && end > start) {
                    Location at =
                            new Location(file.path(), (int) unit.getLineMap().getLineNumber(start));
                    bodies.add(new Body(
                            type,
                            method.getName().toString(),
                            dense(body.toString()),
                            commentsAbove(file, at.line()),
                            file.text().substring(start, end),
                            at));
                }
                return null;
            }
        }.scan(unit, "");
    }

    private static String commentsAbove(SourceFile file, int line) {
        return file.text().lines().limit(line - 1).toList().reversed().stream()
                .takeWhile(text -> text.matches("\\s*(//|/?\\*).*"))
                .reduce("", (below, text) -> text + '\n' + below);
    }

    private static String dense(String text) {
        return text.replaceAll("\\s+", "");
    }
}
