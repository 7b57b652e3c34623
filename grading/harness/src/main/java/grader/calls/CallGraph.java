package grader.calls;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedSet;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;

/** The calls among some classes, which go by their internal names. The JDK's code is not followed. */
public final class CallGraph {
    private final Map<String, ClassNode> types = new TreeMap<>();
    private final Map<String, SequencedSet<String>> lineages = new HashMap<>();
    private final Map<String, List<CallSite>> heldByField = new HashMap<>();

    public CallGraph(Map<String, byte[]> classes) {
        classes.forEach((name, bytes) -> {
            var type = new ClassNode();
            new ClassReader(bytes).accept(type, 0);
            types.put(name, type);
        });
        types.values().stream().flatMap(CallGraph::bodiesOf).forEach(this::noteFieldsSetBy);
    }

    public static Stream<Body> bodiesOf(ClassNode type) {
        return type.methods.stream().map(method -> new Body(type, method));
    }

    public static Optional<Class<?>> jdkClass(String name) {
        try {
            return Optional.of(Class.forName(name.replace('/', '.'), false, ClassLoader.getPlatformClassLoader()));
        } catch (ClassNotFoundException _) {
            return Optional.empty();
        }
    }

    public Collection<ClassNode> types() {
        return types.values();
    }

    public Optional<ClassNode> type(String name) {
        return Optional.ofNullable(types.get(name));
    }

    /** A class, then its superclasses, then its interfaces. */
    public SequencedSet<String> lineage(String name) {
        SequencedSet<String> lineage = lineages.get(name);
        if (lineage == null) {
            lineage = new LinkedHashSet<>(List.of(name));
            for (String parent : parentsOf(name)) {
                lineage.addAll(lineage(parent));
            }
            lineages.put(name, lineage);
        }
        return lineage;
    }

    /** The methods that a class declares or inherits from these classes, the nearest first. */
    public Stream<Body> methodsOf(String name) {
        return lineage(name).stream().flatMap(parent -> type(parent).stream()).flatMap(CallGraph::bodiesOf);
    }

    /** These bodies, then all that they can lead to, the nearest first. */
    public SequencedSet<Body> reachedFrom(Collection<Body> roots) {
        var reached = new LinkedHashSet<>(roots);
        for (var queue = new ArrayDeque<>(reached); !queue.isEmpty(); ) {
            calledBy(queue.remove()).stream().filter(reached::add).forEach(queue::add);
        }
        return reached;
    }

    public List<Body> calledBy(Body body) {
        return callsIn(body).stream()
                .flatMap(call -> Stream.concat(targetsOf(call), functionsMadeBy(call)))
                .distinct()
                .toList();
    }

    /** Its own, and the lambdas that are kept in the fields which it reads. */
    public List<CallSite> callsIn(Body body) {
        var calls = new ArrayList<CallSite>();
        for (AbstractInsnNode instruction : body.code()) {
            CallSite.of(body, instruction).ifPresent(calls::add);
            if (instruction instanceof FieldInsnNode field && isRead(field)) {
                lineage(field.owner)
                        .forEach(owner -> calls.addAll(heldByField.getOrDefault(owner + '.' + field.name, List.of())));
            }
        }
        return calls;
    }

    /** The method that a call names, and those that override it. */
    public Stream<Body> targetsOf(CallSite call) {
        Stream<String> receivers = call.isVirtual() && types.containsKey(call.owner())
                ? types.keySet().stream().filter(name -> lineage(name).contains(call.owner()))
                : Stream.of(call.owner());
        return receivers.flatMap(receiver -> methodsOf(receiver)
                .filter(body -> body.method().name.equals(call.name())
                        && body.method().desc.equals(call.descriptor())
                        && !body.is(Opcodes.ACC_ABSTRACT))
                .limit(1));
    }

    /** An object that is a {@code Comparator} or a {@code Runnable} is made to be called, as a lambda is. */
    private Stream<Body> functionsMadeBy(CallSite call) {
        if (!call.name().equals("<init>") || !types.containsKey(call.owner())) {
            return Stream.empty();
        }
        List<String> names = lineage(call.owner()).stream()
                .flatMap(parent -> jdkClass(parent).stream())
                .filter(parent -> parent.isAnnotationPresent(FunctionalInterface.class))
                .flatMap(parent -> Arrays.stream(parent.getDeclaredMethods()))
                .map(java.lang.reflect.Method::getName)
                .toList();
        return methodsOf(call.owner()).filter(body -> names.contains(body.method().name));
    }

    private void noteFieldsSetBy(Body body) {
        List<AbstractInsnNode> code = body.code();
        for (int i = 1; i < code.size(); i++) {
            if (code.get(i) instanceof FieldInsnNode field && !isRead(field)) {
                boolean isLambda = code.get(i - 1).getOpcode() == Opcodes.INVOKEDYNAMIC;
                CallSite.of(body, code.get(i - 1))
                        .filter(call ->
                                isLambda || functionsMadeBy(call).findAny().isPresent())
                        .ifPresent(
                                heldByField.computeIfAbsent(field.owner + '.' + field.name, _ -> new ArrayList<>())
                                        ::add);
            }
        }
    }

    private static boolean isRead(FieldInsnNode field) {
        return field.getOpcode() == Opcodes.GETSTATIC || field.getOpcode() == Opcodes.GETFIELD;
    }

    private List<String> parentsOf(String name) {
        return type(name)
                .map(type -> Stream.concat(Stream.ofNullable(type.superName), type.interfaces.stream()))
                .or(() -> jdkClass(name)
                        .map(type -> Stream.<Class<?>>concat(
                                        Stream.ofNullable(type.getSuperclass()), Arrays.stream(type.getInterfaces()))
                                .map(Type::getInternalName)))
                .map(Stream::toList)
                .orElse(List.of());
    }
}
