package grader.mutation;

import static java.util.Objects.requireNonNull;

import grader.compile.Program;
import grader.source.SourceFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.pitest.classinfo.ClassByteArraySource;
import org.pitest.classinfo.ClassName;
import org.pitest.classpath.ClassloaderByteArraySource;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.gregor.GregorMutater;
import org.pitest.mutationtest.engine.gregor.config.Mutator;

/** Makes mutants. No other class names PIT, so other commands never load it. */
public final class Mutants {
    private static final String MUTATORS = "STRONGER";

    private static final Map<String, Integer> RETURNED = Map.of(
            "replaced boolean return with true",
            Opcodes.ICONST_1,
            "replaced boolean return with false",
            Opcodes.ICONST_0,
            "replaced int return with 0",
            Opcodes.ICONST_0);

    private static final Map<String, List<String>> GENERATED = Map.of(
            "java/lang/Enum",
            List.of("values", "valueOf"),
            "java/lang/Record",
            List.of("equals", "hashCode", "toString"));

    private Mutants() {}

    /** Those of every class in that file, in the order of its lines. */
    public static List<Mutant> of(Program program, SourceFile file) {
        ClassByteArraySource library = new ClassloaderByteArraySource(Mutants.class.getClassLoader());
        ClassByteArraySource classes =
                name -> Optional.ofNullable(program.classes().get(name.replace('.', '/')))
                        .or(() -> library.getBytes(name));
        var mutater = new GregorMutater(classes, method -> true, Mutator.byName(MUTATORS));
        List<MutationDetails> changes = program.origins().keySet().stream()
                .filter(name -> file.equals(program.origins().get(name)))
                .sorted()
                .flatMap(name -> {
                    ClassNode type = parse(requireNonNull(program.classes().get(name)));
                    return mutater.findMutations(ClassName.fromString(name)).stream()
                            .filter(change -> isAChangeOfTheSource(change, type));
                })
                .sorted(Comparator.comparing(MutationDetails::getLineNumber)
                        .thenComparing(MutationDetails::getFirstIndex)
                        .thenComparing(MutationDetails::getMutator))
                .toList();
        List<String> lines = file.text().lines().toList();
        var seen = new HashMap<String, Integer>();
        var mutants = new ArrayList<Mutant>();
        for (MutationDetails change : changes) {
            String what = method(change) + " | " + description(change);
            String source =
                    " | " + lines.get(Math.max(0, change.getLineNumber() - 1)).strip();
            int rank = seen.merge(what + source, 1, Integer::sum);
            mutants.add(new Mutant(
                    what + (rank == 1 ? "" : " #" + rank) + source,
                    file,
                    change.getLineNumber(),
                    change.getClassName().asInternalName(),
                    () -> withoutEmptyTries(mutater.getMutation(change.getId()).getBytes())));
        }
        return mutants;
    }

    /** Not one in the methods that javac adds to an enum or a record, nor {@code return true} turned into itself. */
    private static boolean isAChangeOfTheSource(MutationDetails change, ClassNode type) {
        if (GENERATED.getOrDefault(type.superName, List.of()).contains(change.getMethod())) {
            return false;
        }
        Integer constant = RETURNED.get(description(change));
        return constant == null
                || type.methods.stream()
                        .filter(method -> method.name.equals(change.getMethod())
                                && method.desc.equals(
                                        change.getId().getLocation().getMethodDesc()))
                        .noneMatch(method -> method.instructions
                                        .get(change.getInstructionIndex() - 1)
                                        .getOpcode()
                                == constant);
    }

    private static ClassNode parse(byte[] bytes) {
        var type = new ClassNode();
        new ClassReader(bytes).accept(type, 0);
        return type;
    }

    /** Removing the only call of a {@code try} leaves an empty range, which the JVM refuses to load. */
    private static byte[] withoutEmptyTries(byte[] bytes) {
        ClassNode type = parse(bytes);
        type.methods.forEach(method -> method.tryCatchBlocks.removeIf(block -> block.start == block.end));
        var writer = new ClassWriter(0);
        type.accept(writer);
        return writer.toByteArray();
    }

    /** Without the numbers that javac gives to lambdas and to anonymous classes. */
    private static String method(MutationDetails change) {
        return (change.getClassName().getNameWithoutPackage().asJavaName() + "." + change.getMethod())
                .replaceAll("\\$\\d+|lambda\\$", "");
    }

    /** Without the method that holds the change, or the packages of those that it calls. */
    private static String description(MutationDetails change) {
        return change.getDescription().replaceAll(" for \\S+::\\S+|\\w+/", "");
    }
}
