package grader.session;

import grader.compile.Program;
import grader.machine.Place;
import grader.results.Location;
import grader.rewrite.Image;
import grader.rubric.Declaration;
import grader.rubric.Rubric;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A rewritten program, and its classes for as long as they can serve again. */
final class LoadedProgram {
    private final Program program;
    private final Image image;
    private final List<Declaration> declarations;
    private @Nullable Classes spare;

    LoadedProgram(Program program, Rubric rubric) {
        this.program = program;
        declarations = rubric.declarations();
        var targets = declarations.stream()
                .map(d -> new grader.rewrite.Target(
                        d.className().replace('.', '/'),
                        d.kind() == Declaration.Kind.CONSTRUCTOR ? "<init>" : d.name(),
                        d.descriptor(),
                        grader.rewrite.Target.Kind.valueOf(d.kind().name())))
                .toList();
        var given = new java.util.HashMap<String, byte[]>();
        var shared = new java.util.HashMap<String, Class<?>>();
        for (Class<?> host : rubric.given()) {
            boolean isShared = java.util.Arrays.stream(host.getNestMembers())
                    .anyMatch(type -> targets.stream()
                            .anyMatch(target -> target.descriptor().contains(type.descriptorString())));
            for (Class<?> type : host.getNestMembers()) {
                given.put(type.getName().replace('.', '/'), grader.rubric.ClassPath.bytesOf(type));
                if (isShared) {
                    shared.put(type.getName().replace('.', '/'), type);
                }
            }
        }
        var sharedBytes = new java.util.HashMap<>(given);
        sharedBytes.keySet().retainAll(shared.keySet());
        image = new Image(
                program.classes(),
                java.util.Map.of(),
                new grader.rewrite.Surroundings(
                        given, shared, sharedBytes, targets, grader.rewrite.Access.ofStudents(List.of(), _ -> false)),
                new grader.machine.Probes());
    }

    Program program() {
        return program;
    }

    Image image() {
        return image;
    }

    List<Declaration> declarations() {
        return declarations;
    }

    /** Classes that nobody else holds, and that a new machine starts afresh. */
    Classes borrow() {
        Classes lent = spare != null
                ? spare
                : new Classes(image.newLoader(LoadedProgram.class.getClassLoader()), declarations.size());
        spare = null;
        return lent;
    }

    /** Not for classes that were stopped midway: one of them may be left half initialised. */
    void giveBack(Classes classes) {
        if (image.isRestartable()) {
            spare = classes;
        }
    }

    Optional<Location> locate(Place place) {
        return Optional.ofNullable(program.origins().get(place.className().replace('.', '/')))
                .map(file -> new Location(file.path(), place.line()));
    }
}
