package grader.rewrite;

import static java.util.Objects.requireNonNull;

import grader.machine.jdk.AddressShims;
import grader.machine.jdk.Follows;
import grader.machine.jdk.OrderShims;
import grader.machine.jdk.Replaces;
import grader.machine.jdk.SimulatedJdk;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/** Rules on a member of the JDK. One lookup serves calls, fields and method references, and its answers are kept. */
final class JdkPolicy {
    static final JdkPolicy INSTANCE = new JdkPolicy();

    private static final Map<String, String> GATHERED = Map.of("java/util/Set.of", "of", "java/util/Map.of", "mapOf");

    private final AllowList allowList = new AllowList();
    private final Map<String, Method> replacements = new HashMap<>();
    private final Map<String, Method> followers = new HashMap<>();
    private final Preludes preludes = new Preludes();
    private final Map<MemberRef, Ruling> rulings = new ConcurrentHashMap<>();

    private JdkPolicy() {
        for (Class<?> shims : SimulatedJdk.SHIMS) {
            for (Method shim : shims.getDeclaredMethods()) {
                register(shim);
                preludes.register(shim);
            }
        }
    }

    Ruling on(MemberRef member) {
        return rulings.computeIfAbsent(member, this::decide);
    }

    static Optional<Class<?>> jdkClass(String internalName) {
        try {
            return Optional.of(
                    Class.forName(internalName.replace('/', '.'), false, ClassLoader.getPlatformClassLoader()));
        } catch (ClassNotFoundException e) {
            return Optional.empty();
        }
    }

    private void register(Method shim) {
        Replaces replaces = shim.getAnnotation(Replaces.class);
        for (Class<?> type : replaces == null ? new Class<?>[0] : replaces.value()) {
            String name = requireNonNull(replaces).name().isEmpty() ? shim.getName() : replaces.name();
            replacements.put(type.getName() + "." + name + Type.getMethodDescriptor(shim), shim);
        }
        Follows follows = shim.getAnnotation(Follows.class);
        for (Class<?> type : follows == null ? new Class<?>[0] : follows.type()) {
            for (String method : follows.methods()) {
                followers.put(type.getName() + "." + method, shim);
            }
        }
    }

    private Ruling decide(MemberRef member) {
        Class<?> twin = SimulatedJdk.TWINS.get(member.owner());
        if (twin != null) {
            String descriptor = Renaming.TWINS.mapDesc(member.descriptor());
            return new MemberRef(member.owner(), member.name(), descriptor, member.isStatic()).existsIn(twin)
                    ? Ruling.KEEP
                    : new Ruling.Refuse(member.readable());
        }
        List<Class<?>> lineage =
                jdkClass(member.owner()).map(JdkPolicy::lineage).orElse(List.of());
        Class<?> subclass = SimulatedJdk.SUBCLASSES.get(member.owner());
        if (subclass != null && member.isConstructor()) {
            return preludes.before(new Ruling.Subclass(Type.getInternalName(subclass)), lineage, member);
        }
        // javac names the interface for a method of Object.
        if (!lineage.isEmpty() && lineage.get(0).isInterface() && member.existsIn(Object.class)) {
            return decide(member.in("java/lang/Object"));
        }
        return simulated(lineage, member)
                .or(() -> FileConstructors.of(member))
                .orElseGet(() -> !lineage.isEmpty() && allowList.allows(lineage, member.name(), member.descriptor())
                        ? preludes.before(allowed(lineage, member), lineage, member)
                        : new Ruling.Refuse(member.readable()));
    }

    private Optional<Ruling> simulated(List<Class<?>> lineage, MemberRef member) {
        for (Class<?> type : lineage) {
            String descriptor = member.isField() ? "()" + member.descriptor() : member.descriptor();
            if (!member.isStatic()) {
                descriptor = "(" + Type.getDescriptor(type) + descriptor.substring(1);
            }
            Method shim = replacements.get(type.getName() + "." + member.name() + Renaming.TWINS.mapDesc(descriptor));
            if (shim != null && Modifier.isStatic(shim.getModifiers()) && isInheritedFrom(type, lineage, member)) {
                return Optional.of(new Ruling.Replace(shim));
            }
        }
        return Optional.empty();
    }

    /**
     * A static method of an interface is not inherited, {@code Arrays.hashCode} is not {@code Object}'s, and a class
     * with a {@code toString} of its own shows no address.
     */
    private static boolean isInheritedFrom(Class<?> type, List<Class<?>> lineage, MemberRef member) {
        if (type == Object.class && member.name().equals("toString")) {
            return AddressShims.showsAnAddress(lineage.getFirst());
        }
        return !member.isStatic() || type == lineage.get(0) || (!type.isInterface() && type != Object.class);
    }

    private Ruling allowed(List<Class<?>> lineage, MemberRef member) {
        String sequential = SimulatedJdk.SEQUENTIAL.get(member.name());
        if (sequential != null) {
            return new Ruling.Rename(sequential);
        }
        String gatherer = GATHERED.get(member.owner() + "." + member.name());
        if (gatherer != null) {
            return new Ruling.Gather(Code.shim(OrderShims.class, gatherer));
        }
        return Overloads.of(member).or(() -> followed(lineage, member)).orElse(Ruling.KEEP);
    }

    private Optional<Ruling> followed(List<Class<?>> lineage, MemberRef member) {
        return lineage.stream()
                .flatMap(type -> Stream.ofNullable(followers.get(type.getName() + "." + member.name())))
                .filter(shim -> member.methodIn(lineage.get(0))
                        .filter(method -> shim.getParameterTypes()[0].isAssignableFrom(method.getReturnType()))
                        .isPresent())
                .findFirst()
                .map(Ruling.Follow::new);
    }

    private static List<Class<?>> lineage(Class<?> type) {
        var lineage = new ArrayList<Class<?>>(List.of(type));
        for (int i = 0; i < lineage.size(); i++) {
            Class<?> parent = lineage.get(i).getSuperclass();
            if (parent != null) {
                lineage.add(parent);
            }
            lineage.addAll(List.of(lineage.get(i).getInterfaces()));
        }
        return lineage;
    }
}
