package grader.suite;

import grader.calls.Body;
import grader.calls.CallGraph;
import grader.calls.CallSite;
import grader.lab.ClassLinks;
import grader.machine.Hooks;
import grader.machine.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * A student's tests, once rid of all that JUnit or AssertJ would do for them outside the machine. The allow-list then
 * applies to them, as to any code of the student's.
 */
public final class ScreenedTests {
    private static final String OURS_OR_THE_LIBRARIES =
            "(grader|java|junit|org/(junit|assertj|opentest4j|hamcrest))/.*";

    private final CallGraph graph;
    private final TestAnnotations annotations;
    private final String timeouts;
    private final Map<String, byte[]> classes = new TreeMap<>();
    private final List<Refused> refused = new ArrayList<>();

    /** A declaration that JUnit is not shown. A refused call only stops the test that reaches it. */
    public record Refused(String what, Place place) {}

    /**
     * @param ofTheLab whether a class is given, tested, or in a library of the students'
     * @param timeouts the class whose {@code assertTimeout} stands for JUnit's
     */
    public ScreenedTests(Map<String, byte[]> compiled, Predicate<String> ofTheLab, Class<?> timeouts) {
        graph = new CallGraph(compiled);
        this.timeouts = Type.getInternalName(timeouts);
        annotations = new TestAnnotations(graph, ofTheLab.or(compiled::containsKey));
        Predicate<String> mayBeExtended = ofTheLab.or(compiled::containsKey)
                .or(TestApi::isFunction)
                .or(name -> CallGraph.jdkClass(name).isPresent());
        for (ClassNode type : graph.types()) {
            Stream.concat(Stream.of(type.superName), type.interfaces.stream())
                    .filter(mayBeExtended.negate())
                    .forEach(parent -> refuse(parent.replace('/', '.'), type));
            // The rewriter would move such a class, and our own calls to its namesake with it.
            if (type.name.matches(OURS_OR_THE_LIBRARIES)) {
                refuse(type.name.replace('/', '.'), type);
            }
        }
        if (refused.isEmpty()) {
            graph.types().forEach(this::screen);
        }
    }

    /** By internal name; none if one of them extends what it may not. */
    public Map<String, byte[]> classes() {
        return classes;
    }

    public List<Refused> refused() {
        return refused;
    }

    /** The classes to hand to JUnit, with dots: that one, and its static members. */
    public List<String> selected(String testClass) {
        return graph.types().stream()
                .filter(type -> classes.containsKey(type.name) && annotations.isPlain(type.name))
                .filter(type -> ClassLinks.topLevel(type.name).equals(testClass))
                .filter(type -> type.innerClasses.stream()
                        .filter(inner -> inner.name.equals(type.name))
                        .allMatch(inner -> inner.outerName != null && (inner.access & Opcodes.ACC_STATIC) != 0))
                .map(type -> type.name.replace('/', '.'))
                .toList();
    }

    private void screen(ClassNode type) {
        annotations.screen(type.name, type.visibleAnnotations).ifPresent(what -> refuse(what, type));
        type.fields.forEach(
                field -> annotations.screen(type.name, field.visibleAnnotations).ifPresent(what -> refuse(what, type)));
        CallGraph.bodiesOf(type).forEach(body -> {
            annotations.screen(type.name, body.method()).ifPresent(what -> {
                refused.add(new Refused(what, new Place(type.name, body.method().name, body.firstLine())));
                body.method().visibleAnnotations = null;
            });
            body.code().forEach(instruction -> screen(body, instruction));
        });
        var writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        classes.put(type.name, writer.toByteArray());
    }

    private void screen(Body body, AbstractInsnNode instruction) {
        Optional<CallSite> use = instruction instanceof FieldInsnNode field
                ? Optional.of(new CallSite(body, field, field.owner, field.name, field.desc, false))
                : CallSite.of(body, instruction);
        use.ifPresent(member -> {
            boolean isTimeout =
                    TestApi.hasClass(member.owner()) && member.name().startsWith("assertTimeout");
            if (isTimeout && instruction instanceof MethodInsnNode call) {
                call.owner = timeouts;
                call.name = "assertTimeout";
            } else if (isTimeout
                    || member.owner().startsWith("grader/")
                    || (TestApi.hasClass(member.owner())
                            && !TestApi.allows(member.owner(), member.name(), member.descriptor()))) {
                var stop = new InsnList();
                stop.add(new LdcInsnNode(member.shown()));
                stop.add(new MethodInsnNode(
                        Opcodes.INVOKESTATIC, Type.getInternalName(Hooks.class), "refuse", "(Ljava/lang/String;)V"));
                body.method().instructions.insertBefore(instruction, stop);
            }
        });
    }

    /** javac gives the constructor that it adds the line of its class. */
    private void refuse(String what, ClassNode type) {
        int line = CallGraph.bodiesOf(type)
                .mapToInt(Body::firstLine)
                .filter(first -> first > 0)
                .min()
                .orElse(1);
        refused.add(new Refused(what, new Place(type.name, "", line)));
    }
}
