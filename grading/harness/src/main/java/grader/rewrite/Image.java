package grader.rewrite;

import static java.util.Objects.requireNonNull;

import grader.machine.Entry;
import grader.machine.Machine;
import grader.machine.Place;
import grader.machine.Probes;
import grader.rubric.ClassPath;
import grader.rubric.Declaration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** A student's classes, vetted and rewritten for the simulated machine. A rewrite that fails is our fault, and throws. */
public final class Image {

    private final Map<String, byte[]> originals;
    private final Map<String, byte[]> rewritten = new HashMap<>();
    private final Map<String, ClassNode> nodes = new TreeMap<>();
    private final Map<String, Class<?>> shared = new HashMap<>();
    private final List<Place> methods;
    private final boolean restartable;
    private final Probes probes = new Probes();

    /** @param classes by internal name */
    public Image(Map<String, byte[]> classes, List<Class<?>> given, List<Declaration> declarations) {
        originals = Renaming.outOfReservedPackages(classes);
        var sandboxed = new TreeMap<>(originals);
        for (Class<?> type : given.stream()
                .flatMap(host -> Arrays.stream(host.getNestMembers()))
                .toList()) {
            String name = Type.getInternalName(type);
            if (SharedTypes.isShared(type, declarations)) {
                shared.put(name, type);
                sandboxed.remove(name);
            } else {
                sandboxed.computeIfAbsent(name, absent -> ClassPath.bytesOf(type));
            }
        }
        sandboxed.forEach((name, bytes) -> nodes.put(name, parse(bytes)));
        var linker = new Linker(nodes, shared);
        var metering = new Metering();
        var entries = new Entries(nodes, declarations);
        Optional<Restarts> restarts = Restarts.of(nodes.values());
        sandboxed.forEach((name, bytes) -> {
            ClassNode type = parse(originals.containsKey(name) ? Coverage.withProbes(bytes, name) : bytes);
            new InheritedMethods(linker).rewrite(type);
            new MethodReferences(linker).rewrite(type);
            new JdkCalls(linker).rewrite(type);
            new Stubs(declarations).rewrite(type, requireNonNull(nodes.get(name)));
            restarts.ifPresent(rule -> rule.rewrite(type));
            // After, and so ahead in each method: a stand-in serves even where the class cannot be initialised.
            new Diversions(declarations).rewrite(type);
            metering.rewrite(type);
            entries.addTo(type).ifPresent(entry -> rewritten.put(Entries.nameFor(name), entry));
            var writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            type.accept(Renaming.TWINS.isNeededBy(bytes) ? new ClassRemapper(writer, Renaming.TWINS) : writer);
            rewritten.put(name, writer.toByteArray());
        });
        methods = metering.methods();
        restartable = restarts.isPresent();
    }

    /** Whether a new machine is enough to start the program afresh; otherwise it needs a new loader too. */
    public boolean isRestartable() {
        return restartable;
    }

    public ClassLoader newLoader() {
        return new StudentLoader(rewritten, shared);
    }

    /** The way into a class that students were asked to write, in a loader of an image. */
    public static Entry entry(String className, ClassLoader loader) {
        try {
            return (Entry) loader.loadClass(Entries.nameFor(className))
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IncompatibleClassChangeError(e.toString());
        }
    }

    public Machine newMachine(long seed, int declarations) {
        return new Machine(seed, methods, declarations, probes);
    }

    /** A class as javac made it. */
    public Optional<ClassNode> original(String className) {
        return Optional.ofNullable(nodes.get(className.replace('.', '/')));
    }

    public void addCoverage(String internalName, Coverage coverage) {
        byte[] original = originals.get(internalName);
        if (original != null) {
            coverage.add(internalName, original, probes);
        }
    }

    private static ClassNode parse(byte[] bytes) {
        var node = new ClassNode();
        new ClassReader(bytes).accept(node, 0);
        return node;
    }

    /** The constants of an enum, in order, without running it. */
    public Optional<List<String>> enumConstants(String className) {
        return original(className)
                .filter(type -> Code.has(type.access, Opcodes.ACC_ENUM))
                .map(type -> type.fields.stream()
                        .filter(field -> Code.has(field.access, Opcodes.ACC_ENUM))
                        .map(field -> field.name)
                        .toList());
    }

    /** Whether the student's code has a {@code new} of that class. */
    public boolean constructs(Class<?> type) {
        String name = Type.getInternalName(type);
        return nodes.values().stream()
                .flatMap(node -> node.methods.stream())
                .flatMap(method -> Arrays.stream(method.instructions.toArray()))
                .anyMatch(instruction -> instruction instanceof TypeInsnNode made
                        && made.getOpcode() == Opcodes.NEW
                        && made.desc.equals(name));
    }
}
