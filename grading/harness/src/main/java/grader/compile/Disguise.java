package grader.compile;

import grader.source.Blueprint;
import grader.source.ExpectedClass;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/**
 * Renames the classes that a student added, for as long as the tests compile. Their own {@code List} or
 * {@code Assertions} can then be what a method returns, but never what a name in a test means.
 */
final class Disguise {
    private static final String MARK = "_ofTheStudent";

    private final Surface surface;
    private final Blueprint blueprint;
    private final Set<String> nestedNames;

    Disguise(Surface surface, Blueprint blueprint) {
        this.surface = surface;
        this.blueprint = blueprint;
        nestedNames = blueprint.classes().stream()
                .flatMap(type -> type.withNested().skip(1))
                .map(ExpectedClass::simpleName)
                .collect(Collectors.toSet());
    }

    /** The class files to compile against, by their new internal names. */
    Map<String, byte[]> classes() {
        var classes = new TreeMap<String, byte[]>();
        surface.facades()
                .forEach((name, facade) -> classes.put(disguise(name), write(facade.node()::accept, this::disguise)));
        return classes;
    }

    Map<String, byte[]> undo(Map<String, byte[]> compiled) {
        var classes = new TreeMap<>(compiled);
        if (surface.facades().keySet().stream().anyMatch(name -> !disguise(name).equals(name))) {
            classes.replaceAll((_, bytes) ->
                    write(visitor -> new ClassReader(bytes).accept(visitor, 0), name -> name.replace(MARK, "")));
        }
        return classes;
    }

    private String disguise(String name) {
        int nesting = name.lastIndexOf('$');
        if (nesting > 0 && surface.facades().containsKey(name.substring(0, nesting))) {
            boolean isAskedFor = nestedNames.contains(name.substring(nesting + 1));
            return disguise(name.substring(0, nesting)) + name.substring(nesting) + (isAskedFor ? "" : MARK);
        }
        return surface.facades().containsKey(name) && !blueprint.declarations().containsKey(name) ? name + MARK : name;
    }

    private static byte[] write(Consumer<ClassVisitor> type, UnaryOperator<String> rename) {
        var writer = new ClassWriter(0);
        type.accept(new ClassRemapper(writer, new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String name) {
                return rename.apply(name);
            }
        }));
        return writer.toByteArray();
    }
}
