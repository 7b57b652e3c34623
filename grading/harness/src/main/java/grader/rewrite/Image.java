package grader.rewrite;

import static java.util.Objects.requireNonNull;

import grader.machine.Entry;
import grader.machine.Machine;
import grader.machine.Place;
import grader.machine.Probes;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * A student's classes, and the tests that call them directly, rewritten for the simulated machine. A rewrite that fails
 * is our fault, and throws.
 */
public final class Image {
    private final Map<String, byte[]> originals;
    private final Map<String, byte[]> rewritten = new HashMap<>();
    private final Map<String, ClassNode> nodes = new TreeMap<>();

    /** The classes with a method too large to take probes. Their lines are not counted. */
    private final Set<String> withoutProbes = new HashSet<>();

    private final Surroundings surroundings;
    private final Metering metering = new Metering();
    private final List<Place> methods;
    private final boolean restartable;
    private final boolean forViews;
    private final Probes probes;

    /**
     * @param classes the student's, by internal name
     * @param tests none for the image that views call, which starts afresh for each of their tests
     */
    public Image(Map<String, byte[]> classes, Map<String, byte[]> tests, Surroundings surroundings, Probes probes) {
        this.surroundings = surroundings;
        this.probes = probes;
        forViews = tests.isEmpty();
        originals = Renaming.outOfReservedNames(classes, tests.keySet());
        var sandboxed = new TreeMap<>(originals);
        sandboxed.putAll(surroundings.given());
        sandboxed.keySet().removeAll(surroundings.shared().keySet());
        sandboxed.forEach((name, bytes) -> nodes.put(name, parse(bytes)));
        Optional<Restarts> restarts =
                forViews || probes.areForVariants() ? Restarts.of(nodes.values()) : Optional.empty();
        rewriteSandboxed(sandboxed, restarts);
        rewriteTests(tests, restarts);
        methods = metering.methods();
        restartable = restarts.isPresent();
    }

    private void rewriteSandboxed(Map<String, byte[]> sandboxed, Optional<Restarts> restarts) {
        var linker = new Linker(nodes, surroundings, surroundings.access());
        var entries = new Entries(nodes, surroundings.targets());
        var refusedFields = new RefusedFields(nodes, linker);
        Renaming twins = Renaming.twins(surroundings.access());
        sandboxed.forEach((name, bytes) -> fitting(crowded -> {
            ClassNode original = requireNonNull(nodes.get(name));
            if (!crowded.isEmpty()) {
                withoutProbes.add(name);
            }
            ClassNode type = parse(isProbed(name) ? Coverage.withProbes(bytes, name) : bytes);
            refusedFields.rewrite(type);
            simulate(type, linker, crowded);
            new UnavailableBodies(forViews ? surroundings.targets() : List.of()).rewrite(type, original);
            restarts.ifPresent(rule -> rule.rewrite(type));
            // After, and so ahead in each method: a stand-in serves even where the class cannot be initialised.
            new Diversions(surroundings.targets()).rewrite(type);
            metering.rewrite(type, crowded);
            if (forViews) {
                entries.addTo(type).ifPresent(entry -> rewritten.put(Entries.nameFor(name), entry));
            }
            write(type, bytes, twins);
        }));
    }

    private void rewriteTests(Map<String, byte[]> tests, Optional<Restarts> restarts) {
        var known = new HashMap<>(nodes);
        tests.forEach((name, bytes) -> known.put(name, parse(bytes)));
        Access access = surroundings.access().forTests(nodes.values().stream().anyMatch(Image::sharesThreads));
        var linker = new Linker(known, surroundings, access);
        Renaming twins = Renaming.twins(access);
        new TreeMap<>(tests)
                .forEach((name, bytes) -> fitting(crowded -> {
                    ClassNode type = crowded.isEmpty() ? requireNonNull(known.get(name)) : parse(bytes);
                    simulate(type, linker, crowded);
                    FileParameters.rewrite(type);
                    new UnavailableBodies(List.of()).rewrite(type, type);
                    restarts.ifPresent(rule -> rule.rewrite(type));
                    metering.rewrite(type, crowded);
                    write(type, bytes, twins);
                }));
    }

    /** Whether a test may be handed one of the student's threads, or hand over one of its own. */
    private static boolean sharesThreads(ClassNode type) {
        return "java/lang/Thread".equals(type.superName)
                || type.methods.stream()
                        .anyMatch(method -> !Code.has(method.access, Opcodes.ACC_PRIVATE)
                                && method.desc.contains("Ljava/lang/Thread;"));
    }

    /** A method may not pass 64 KB, so a rewrite starts again, sparing each method that it made too large. */
    private static void fitting(Consumer<Set<String>> rewrite) {
        var crowded = new HashSet<String>();
        while (true) {
            try {
                rewrite.accept(crowded);
                return;
            } catch (MethodTooLargeException tooLarge) {
                if (!crowded.add(Restarts.asWritten(tooLarge.getMethodName()) + tooLarge.getDescriptor())) {
                    throw tooLarge;
                }
            }
        }
    }

    private static void simulate(ClassNode type, Linker linker, Set<String> crowded) {
        new InheritedMethods(linker).rewrite(type);
        var references = new MethodReferences(linker);
        for (MethodNode method : List.copyOf(type.methods)) {
            if (crowded.contains(method.name + method.desc)) {
                references.moveCallsOut(type, method);
            }
        }
        references.rewrite(type);
        new JdkCalls(linker).rewrite(type);
    }

    private void write(ClassNode type, byte[] original, Renaming twins) {
        var writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(twins.isNeededBy(original) ? new ClassRemapper(writer, twins) : writer);
        rewritten.put(type.name, writer.toByteArray());
    }

    /** Whether a new machine is enough to start the program afresh; otherwise it needs a new loader too. */
    public boolean isRestartable() {
        return restartable;
    }

    /** @param lab has JUnit, the lab's libraries and its resources */
    public ClassLoader newLoader(ClassLoader lab) {
        // Tests run as under Surefire, which turns assertions on; views run a program as plain java does.
        return new StudentLoader(rewritten, surroundings.shared(), lab, !forViews);
    }

    /** The way into a class that students were asked to write, in a loader of an image for views. */
    public static Entry entry(String internalName, ClassLoader loader) {
        try {
            return (Entry) loader.loadClass(Entries.nameFor(internalName.replace('/', '.')))
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IncompatibleClassChangeError(e.toString());
        }
    }

    public Machine newMachine(long seed) {
        return new Machine(seed, methods, surroundings.targets().size(), probes);
    }

    /** A class as javac made it. */
    public Optional<ClassNode> original(String className) {
        return Optional.ofNullable(nodes.get(className.replace('.', '/')));
    }

    public void addCoverage(String internalName, Coverage coverage) {
        if (isProbed(internalName)) {
            coverage.add(internalName, requireNonNull(originals.get(internalName)), probes);
        }
    }

    private boolean isProbed(String internalName) {
        return !probes.areForVariants() && originals.containsKey(internalName) && !withoutProbes.contains(internalName);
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
