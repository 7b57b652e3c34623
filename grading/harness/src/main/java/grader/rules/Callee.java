package grader.rules;

import grader.calls.CallGraph;
import grader.calls.CallSite;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * What an author names in a rule on calls: {@code Arrays.sort}, {@code Collections.*} or {@code new TreeSet}.
 *
 * @param owner an internal name
 */
record Callee(String owner, String name) {
    private static final String ANY = "*";
    private static final String CONSTRUCTOR = "<init>";

    /** A misspelt name is refused: no call would ever match it, and every student would pass. */
    static Callee parse(String text, Inspection inspection) {
        boolean isNew = text.startsWith("new ");
        int dot = isNew ? text.length() : text.lastIndexOf('.');
        String name = isNew ? CONSTRUCTOR : text.substring(dot + 1);
        CallGraph lab = inspection.declared();
        String type =
                text.substring(isNew ? "new ".length() : 0, Math.max(0, dot)).replace('.', '/');
        Stream<String> inTheLab = lab.types().stream()
                .map(node -> node.name)
                .filter(known -> ('/' + known.replace('$', '/')).endsWith('/' + type));
        Stream<String> inTheJdk = Stream.of(
                        "", "java/lang/", "java/util/", "java/util/stream/", "java/io/", "java/nio/file/", "java/math/")
                .map(folder -> folder + type)
                .filter(known -> CallGraph.jdkClass(known).isPresent());
        return Stream.concat(inTheLab, inTheJdk)
                .filter(owner ->
                        isNew || name.equals(ANY) || has(lab, owner, name) || has(inspection.graph(), owner, name))
                .findFirst()
                .map(owner -> new Callee(owner, name))
                .orElseThrow(() -> new IllegalArgumentException(inspection.text("unknownCallee", text)));
    }

    private static boolean has(CallGraph classes, String owner, String name) {
        return classes.methodsOf(owner).anyMatch(body -> body.method().name.equals(name))
                || classes.lineage(owner).stream()
                        .flatMap(parent -> CallGraph.jdkClass(parent).stream())
                        .flatMap(parent -> Arrays.stream(parent.getDeclaredMethods()))
                        .anyMatch(method -> method.getName().equals(name));
    }

    /** {@code List.sort} is also {@code ArrayList.sort}, and the other way round, but not the student's own version. */
    boolean matches(CallSite call, CallGraph graph) {
        if (!name.equals(ANY) && !name.equals(call.name())) {
            return false;
        }
        boolean isOwnVersion =
                graph.type(owner).isEmpty() && graph.targetsOf(call).findAny().isPresent();
        boolean throughAParent = call.isVirtual()
                && !name.equals(ANY)
                && !call.owner().equals("java/lang/Object")
                && graph.lineage(owner).contains(call.owner());
        return !isOwnVersion && (throughAParent || graph.lineage(call.owner()).contains(owner));
    }
}
