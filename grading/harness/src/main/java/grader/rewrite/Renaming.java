package grader.rewrite;

import grader.machine.jdk.SimulatedJdk;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/** Changes the names of classes throughout a class file. */
final class Renaming extends Remapper {
    static final Renaming TWINS = new Renaming(SimulatedJdk.TWINS.entrySet().stream()
            .collect(Collectors.toMap(Map.Entry::getKey, twin -> Type.getInternalName(twin.getValue()))));

    private static final List<String> RESERVED =
            List.of("grader/", "java/", "org/junit/", "org/assertj/", "org/opentest4j/", "org/hamcrest/", "junit/");

    private final Map<String, String> names;

    private Renaming(Map<String, String> names) {
        super(Opcodes.ASM9);
        this.names = names;
    }

    /**
     * Trust goes by origin, not by name: a student's class in a package of the harness or of the JDK is moved out of
     * it, so that it can neither pose as one of theirs nor hide one.
     */
    static Map<String, byte[]> outOfReservedNames(Map<String, byte[]> classes, Set<String> tests) {
        Map<String, String> moved = classes.keySet().stream()
                .filter(name -> tests.contains(name) || RESERVED.stream().anyMatch(name::startsWith))
                .collect(Collectors.toMap(name -> name, name -> "student/" + name));
        if (moved.isEmpty()) {
            return classes;
        }
        var renamed = new TreeMap<String, byte[]>();
        classes.forEach((name, bytes) -> {
            var writer = new ClassWriter(0);
            new ClassReader(bytes).accept(new ClassRemapper(writer, new Renaming(moved)), 0);
            renamed.put(moved.getOrDefault(name, name), writer.toByteArray());
        });
        return renamed;
    }

    /** Puts the simulated twins in place of the JDK's classes, but for those that some code keeps real. */
    static Renaming twins(Access access) {
        var twins = new HashMap<>(TWINS.names);
        twins.keySet().removeIf(access.keepsReal());
        return new Renaming(twins);
    }

    /** A class file spells every name that it uses. */
    boolean isNeededBy(byte[] classFile) {
        String text = new String(classFile, StandardCharsets.ISO_8859_1);
        return names.keySet().stream().anyMatch(text::contains);
    }

    @Override
    public String map(String internalName) {
        return names.getOrDefault(internalName, internalName);
    }
}
