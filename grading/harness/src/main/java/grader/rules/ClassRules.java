package grader.rules;

import grader.calls.Body;
import grader.calls.CallGraph;
import grader.lab.ClassLinks;
import grader.results.CompilerMessage;
import grader.results.Failure;
import grader.results.Location;
import grader.results.Outcome;
import grader.source.Member;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;

/** Rules on how a class is declared. None holds for a class that is still as the skeleton gave it. */
public final class ClassRules {
    private final Inspection inspection;
    private final ClassNode type;
    private final String name;

    ClassRules(Inspection inspection) {
        this.inspection = inspection;
        type = inspection.type();
        name = inspection.simpleName();
    }

    /** Of several overloads, those that the lab asks for. */
    public MethodRules method(String method) {
        String compiled = method.equals(name) ? "<init>" : method;
        List<Body> all = inspection
                .graph()
                .methodsOf(type.name)
                .filter(body -> body.method().name.equals(compiled) && !body.is(Opcodes.ACC_SYNTHETIC))
                .toList();
        if (all.isEmpty()) {
            throw inspection.code().fail(inspection.whyAbsent(type.name + '#' + compiled));
        }
        List<Body> nearest = all.stream()
                .filter(body -> body.owner() == all.getFirst().owner())
                .toList();
        List<Body> asked = nearest.stream()
                .filter(body -> inspection
                        .declared()
                        .methodsOf(type.name)
                        .anyMatch(declared -> declared.method().name.equals(compiled)
                                && declared.method().desc.equals(body.method().desc)))
                .toList();
        return rulesOn(WrittenCode.nameOf(nearest.getFirst()), asked.isEmpty() ? nearest : asked, false);
    }

    /** All its code, that of its nested classes too. */
    public MethodRules everyMethod() {
        return rulesOn(
                name,
                inspection.graph().types().stream()
                        .filter(other -> (other.name + '$').startsWith(type.name + '$'))
                        .flatMap(CallGraph::bodiesOf)
                        .filter(body -> !body.is(Opcodes.ACC_SYNTHETIC | Opcodes.ACC_ABSTRACT))
                        .toList(),
                true);
    }

    /** It extends or implements that type, directly or not. */
    public ClassRules isA(Class<?> parent) {
        return declares(
                hasParent(parent),
                parent.isInterface() && !is(Opcodes.ACC_INTERFACE) ? "implements" : "extends",
                parent.getSimpleName());
    }

    public ClassRules isNotA(Class<?> parent) {
        return declares(!hasParent(parent), "isNotA", parent.getSimpleName());
    }

    /** An abstract class, and not an interface. */
    public ClassRules isAbstract() {
        return declares(is(Opcodes.ACC_ABSTRACT) && !is(Opcodes.ACC_INTERFACE), "abstract", "");
    }

    public ClassRules isInterface() {
        return declares(is(Opcodes.ACC_INTERFACE), "interface", "");
    }

    /** It has a type parameter. */
    public ClassRules isGeneric() {
        return declares(type.signature != null && type.signature.startsWith("<"), "generic", "");
    }

    /** Constants, which are static and final, may be public. */
    public ClassRules hasOnlyPrivateFields() {
        return fieldsAre(Opcodes.ACC_PRIVATE, "privateField");
    }

    public ClassRules hasOnlyFinalFields() {
        return fieldsAre(Opcodes.ACC_FINAL, "finalField");
    }

    /** It declares no method of these names. */
    public ClassRules inherits(String... methods) {
        ClassText source = begun();
        source.methods()
                .filter(method -> List.of(methods).contains(method.name()))
                .forEach(method -> {
                    throw inspection.breach(source.at(method), "redeclares", name, method.name());
                });
        return this;
    }

    /** Each of its methods has a comment above it, but for constructors and those marked {@code @Override}. */
    public ClassRules hasDocumentedMethods() {
        ClassText source = inspection.ownText();
        if (inspection
                .skeletonOf(type)
                .filter(skeleton -> dense(skeleton).equals(dense(source)))
                .isPresent()) {
            throw inspection.unwritten(source.at(source.type()), name);
        }
        source.methods()
                .filter(method ->
                        !method.name().equals(name) && !source.outline().says(method, "Override"))
                .filter(method -> HeaderComment.of(source, method).isEmpty())
                .forEach(method -> {
                    throw inspection.breach(source.at(method), "undocumented", method.name());
                });
        return this;
    }

    private MethodRules rulesOn(String shown, List<Body> roots, boolean wholeClass) {
        return new MethodRules(inspection, shown, roots, new WrittenCode(inspection, shown, roots, wholeClass));
    }

    private boolean hasParent(Class<?> parent) {
        String wanted = Rules.nameOf(parent).replace('.', '/');
        // The chain may go on through a given class.
        return inspection.graph().lineage(type.name).stream()
                .flatMap(known -> inspection.graph().type(known).isPresent()
                        ? Stream.of(known)
                        : inspection.declared().lineage(known).stream())
                .anyMatch(wanted::equals);
    }

    private ClassRules declares(boolean holds, String key, String argument) {
        ClassText source = begun();
        if (!holds) {
            Location header = source.at(source.type());
            // What did not compile there was taken out, and may be what is asked for.
            requireNoError(line -> line == header.line());
            throw inspection.breach(header, key, name, argument);
        }
        return this;
    }

    private ClassRules fieldsAre(int modifier, String key) {
        ClassText source = begun();
        requireNoError(line -> source.fields().anyMatch(field -> source.holds(field, line)));
        int constant = Opcodes.ACC_STATIC | Opcodes.ACC_FINAL;
        for (FieldNode field : type.fields) {
            if ((field.access & (modifier | Opcodes.ACC_SYNTHETIC)) == 0 && (field.access & constant) != constant) {
                Location at = source.fields()
                        .flatMap(member -> source.at(member, field.name).stream())
                        .findFirst()
                        .orElse(source.at(source.type()));
                throw inspection.breach(at, key, name, field.name);
            }
        }
        return this;
    }

    private ClassText begun() {
        ClassText source = inspection.ownText();
        if (inspection
                .skeletonOf(type)
                .filter(skeleton -> essenceOf(skeleton).equals(essenceOf(source)))
                .isPresent()) {
            throw inspection.unwritten(source.at(source.type()), name);
        }
        return source;
    }

    private void requireNoError(IntPredicate onLine) {
        Optional<CompilerMessage> error = Stream.ofNullable(
                        inspection.code().build().files().get(ClassLinks.topLevel(type.name)))
                .flatMap(file -> file.messages().stream())
                .filter(message ->
                        message.error() && onLine.test(message.location().line()))
                .findFirst();
        if (error.isPresent()) {
            throw inspection
                    .code()
                    .fail(Failure.of(Outcome.DOES_NOT_COMPILE, inspection.text("doesNotCompile", name))
                            .at(error.get().location()));
        }
    }

    private boolean is(int modifier) {
        return (type.access & modifier) != 0;
    }

    private static String essenceOf(ClassText source) {
        return source.outline().essence(source.type().start(), source.type().end());
    }

    private static String dense(ClassText source) {
        Member type = source.type();
        return source.file().text().substring(type.start(), type.end()).replaceAll("\\s", "");
    }
}
