package grader.suspect;

import grader.results.Location;
import grader.source.SourceFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;

/** The constants of a program. javac copies their values into the code, so only the source tells where they are used. */
final class NamedConstants {
    private static final int MOST_OTHERS = 8;

    private final List<Constant> all = new ArrayList<>();
    private final Map<String, List<String>> linesByFile = new HashMap<>();

    /** @param declaration none if the skeleton gave it, as it is then right */
    record Constant(
            String name,
            String descriptor,
            Object value,
            @Nullable Location declaration) {}

    NamedConstants(Map<String, ClassNode> program, Map<String, SourceFile> origins, Predicate<String> isGiven) {
        program.forEach((name, type) -> {
            for (FieldNode field : type.fields) {
                if (field.value != null && origins.get(name) instanceof SourceFile file) {
                    all.add(new Constant(field.name, field.desc, field.value, declarationOf(field, file, isGiven)));
                }
            }
        });
    }

    private @Nullable Location declarationOf(FieldNode field, SourceFile file, Predicate<String> isGiven) {
        Pattern assigned = Pattern.compile("\\b" + Pattern.quote(field.name) + "\\s*=[^=]");
        List<String> lines = linesOf(file);
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index);
            if (line.contains(field.name)
                    && line.contains("final")
                    && assigned.matcher(line + ' ').find()) {
                return isGiven.test(line) ? null : new Location(file.path(), index + 1);
            }
        }
        return null;
    }

    List<String> linesOf(SourceFile file) {
        return linesByFile.computeIfAbsent(file.path(), _ -> file.text().lines().toList());
    }

    /** The constant of that value which that line names. */
    @Nullable
    Constant on(SourceFile file, int number, Object value) {
        List<String> lines = linesOf(file);
        String line = number >= 1 && number <= lines.size() ? lines.get(number - 1) : "";
        return all.stream()
                .filter(constant -> constant.value().equals(value) && line.contains(constant.name()))
                .filter(constant -> List.of(line.split("[^\\p{L}\\p{N}_$]+")).contains(constant.name()))
                .findFirst()
                .orElse(null);
    }

    /** The values of the others of its type. */
    List<Object> besides(Constant named) {
        return all.stream()
                .filter(other -> other.descriptor().equals(named.descriptor()))
                .map(Constant::value)
                .filter(value -> !value.equals(named.value()))
                .distinct()
                .limit(MOST_OTHERS)
                .toList();
    }
}
