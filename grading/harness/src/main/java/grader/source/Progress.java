package grader.source;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Measures how far a version of an expected class has come from the skeleton. */
final class Progress {
    private static final Pattern TO_WRITE =
            Pattern.compile("\\s*+(throw\\s++new\\s++UnsupportedOperationException\\s*+\\([\\s\"]*+\\)\\s*+;\\s*+)?");

    private final ExpectedClass expected;
    private final Set<String> asked;
    private final Set<List<String>> skeletonBodies;
    private final Optional<String> skeletonClass;

    Progress(ExpectedClass expected, Optional<Outline> skeleton) {
        this.expected = expected;
        asked = Stream.concat(
                        expected.members().stream()
                                .filter(member -> member.hasBody() && !mayBeImplicit(member))
                                .map(ExpectedMember::sourceName),
                        expected.nested().stream().map(ExpectedClass::simpleName))
                .collect(Collectors.toSet());
        skeletonClass = skeleton.flatMap(this::essenceIn);
        skeletonBodies = skeleton.stream()
                .flatMap(file -> file.type(expected.simpleName()).stream()
                        .flatMap(type -> type.members().stream())
                        .map(member -> namedBody(file, member)))
                .collect(Collectors.toSet());
    }

    /** How many methods and nested types there are to write. */
    int goal() {
        return asked.size();
    }

    /** How many of them are written in that file's class. */
    int of(Parsed file) {
        Outline outline = file.outline();
        // The method that lacks a brace is itself begun.
        return outline.isBalanced()
                ? in(outline)
                : Math.max(
                        in(outline),
                        Braces.mend(outline)
                                .map(mended -> Math.max(1, in(mended.outline())))
                                .orElse(1));
    }

    /** How many of them are written in that class, whatever its name. */
    int of(Outline outline, Member type) {
        return (int) type.members().stream()
                .filter(member -> asked.contains(member.name())
                        && !TO_WRITE.matcher(outline.bodyOf(member)).matches()
                        && !skeletonBodies.contains(namedBody(outline, member)))
                .map(Member::name)
                .distinct()
                .count();
    }

    /** An interface or an exception may have no body to write, and still be work. */
    boolean isBegun(Parsed file) {
        return asked.isEmpty() ? !isSkeleton(file) : of(file) > 0;
    }

    boolean hasSkeleton() {
        return skeletonClass.isPresent();
    }

    /** Whether only comments and layout tell its class from the skeleton's. */
    boolean isSkeleton(Parsed file) {
        return skeletonClass.isPresent() && skeletonClass.equals(essenceIn(file.outline()));
    }

    private static boolean mayBeImplicit(ExpectedMember member) {
        return member.isConstructor() && member.descriptor().equals("()V");
    }

    private int in(Outline outline) {
        return outline.type(expected.simpleName())
                .map(type -> of(outline, type))
                .orElse(0);
    }

    private Optional<String> essenceIn(Outline outline) {
        return outline.type(expected.simpleName()).map(type -> outline.essence(type.start(), type.end()));
    }

    private static List<String> namedBody(Outline outline, Member member) {
        return List.of(member.name(), outline.essence(member.open(), member.end()));
    }
}
