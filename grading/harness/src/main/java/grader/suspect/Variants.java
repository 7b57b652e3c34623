package grader.suspect;

import grader.results.Location;
import grader.source.SourceFile;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The variants of a program, all in one set of classes. */
public final class Variants {
    /** With these, a method stays far from the 64 KB that it may take, and from jumps that need more than 16 bits. */
    private static final int MOST_INSTRUCTIONS = 1_500;

    private static final int MOST_IN_A_METHOD = 900;

    /** Past this, methods only report their lines. */
    private static final int MOST_IN_ALL = 4_000;

    private final Map<String, ClassNode> program = new TreeMap<>();
    private final Map<String, byte[]> classes = new HashMap<>();
    private final List<Variant> all = new ArrayList<>();
    private final Map<Location, Integer> numbers = new HashMap<>();
    private final List<Location> places = new ArrayList<>();
    private final Map<List<Object>, Variant> ofConstants = new HashMap<>();
    private final Map<Location, String> oddities = new HashMap<>();
    private final Set<Location> formulas = new HashSet<>();
    private final boolean trustsEquals;
    private final NamedConstants constants;
    private final LiteralChanges literals;

    /**
     * @param originals the student's classes, by internal name
     * @param origins the file of each
     * @param roots tells, by class and name, the methods that the tests went into. Their helpers are varied too
     * @param barred tells the methods that are no helpers, as they have tests of their own
     * @param isGiven tells a line of the skeleton
     */
    public Variants(
            Map<String, byte[]> originals,
            Map<String, SourceFile> origins,
            BiPredicate<String, String> roots,
            BiPredicate<String, String> barred,
            Predicate<String> isGiven,
            List<Mismatch> mismatches) {
        originals.forEach((name, bytes) -> {
            if (origins.containsKey(name)) {
                var type = new ClassNode();
                new ClassReader(bytes).accept(type, ClassReader.EXPAND_FRAMES);
                program.put(name, type);
            }
        });
        constants = new NamedConstants(program, origins, isGiven);
        trustsEquals = !mismatches.isEmpty() && mismatches.stream().allMatch(Mismatch::showsADifference);
        literals = new LiteralChanges(mismatches);
        var reached = HelperFinder.from(program, roots, barred);
        program.forEach((name, type) -> {
            List<MethodNode> methods = type.methods.stream()
                    .filter(method -> reached.contains(method) && isVaried(type, method))
                    .toList();
            if (!methods.isEmpty() && origins.get(name) instanceof SourceFile file) {
                methods.forEach(method -> vary(new MethodCode(type, method), file));
                var writer = new ClassWriter(0);
                type.accept(writer);
                classes.put(name, writer.toByteArray());
            }
        });
    }

    /** Those that differ from the originals. */
    public Map<String, byte[]> classes() {
        return classes;
    }

    List<Variant> all() {
        return all;
    }

    Location placeOf(int line) {
        return places.get(line);
    }

    /** The key of the reason why that line is odd, if it is. */
    Optional<String> oddityAt(Location place) {
        return Optional.ofNullable(oddities.get(place));
    }

    /** Whether that line is a whole method, whose result depends on no field that another may have set wrong. */
    boolean isFormula(Location place) {
        return formulas.contains(place);
    }

    /** Not what javac wrote, nor the making of an enum, which happens once for all variants. */
    private static boolean isVaried(ClassNode type, MethodNode method) {
        int size = method.instructions.size();
        boolean makesEnum = (type.access & Opcodes.ACC_ENUM) != 0
                && (method.name.startsWith("<") || List.of("values", "valueOf").contains(method.name));
        boolean generated = ((type.access | method.access) & Opcodes.ACC_SYNTHETIC) != 0;
        return size > 0 && size <= MOST_INSTRUCTIONS && !makesEnum && (!generated || method.name.startsWith("lambda$"));
    }

    private void vary(MethodCode code, SourceFile file) {
        var weaver = new Weaver(code);
        boolean isJudge = trustsEquals && code.method.name.equals("equals");
        if (code.isOneFormula()) {
            formulas.add(new Location(file.path(), code.at(0).line()));
        }
        var repetitions = new Repetitions(code);
        oddities.putAll(Oddities.in(code, file, constants.linesOf(file)));
        Proposals proposals = (slip, detours) -> {
            repetitions.note(slip, detours[0]);
            var place = new Location(file.path(), code.at(detours[0].at()).line());
            Variant variant = newVariant(slip, place);
            for (Detour detour : detours) {
                variant.lines()
                        .set(numberOf(
                                new Location(file.path(), code.at(detour.at()).line())));
                weaver.add(variant.number(), detour);
            }
        };
        var conditions = new ConditionChanges(code, proposals);
        var arithmetic = new ArithmeticChanges(code, proposals);
        var names = new NameChanges(code, program, proposals);
        var calls = new CallChanges(code, program, proposals);
        var references = new ReferenceChanges(code, proposals);
        var statements = new StatementChanges(code, proposals);
        for (int index = 0; index < code.size(); index++) {
            if (!isJudge && weaver.count() < MOST_IN_A_METHOD && all.size() < MOST_IN_ALL) {
                conditions.at(index);
                arithmetic.at(index);
                names.at(index);
                calls.at(index);
                references.at(index);
                statements.at(index);
                if (LiteralChanges.valueOf(code.at(index).instruction()) instanceof Object value) {
                    var place = new Location(file.path(), code.at(index).line());
                    NamedConstants.Constant named = constants.on(file, place.line(), value);
                    if (named == null) {
                        varyLiteral(code, index, value, proposals, names);
                    } else {
                        varyUse(index, named, proposals, names);
                        varyDeclaration(index, named, numberOf(place), weaver);
                    }
                }
            }
        }
        repetitions.all().forEach(detours -> proposals.add(Slip.REPEATED, detours.toArray(Detour[]::new)));
        weaver.weave(line -> numberOf(new Location(file.path(), line)));
    }

    private void varyLiteral(MethodCode code, int index, Object value, Proposals proposals, NameChanges names) {
        if (value instanceof Integer flag && code.typeAt(index + 1).equals("Z") && !code.reads(index + 1)) {
            proposals.replace(Slip.LITERAL, index, new LdcInsnNode(1 - flag));
            return;
        }
        Slip slip = value instanceof String ? Slip.TEXT : Slip.LITERAL;
        literals.insteadOf(value).forEach(other -> proposals.replace(slip, index, new LdcInsnNode(other)));
        if (value instanceof Integer number && (Math.abs(number) > 1 || code.isStore(index + 1))) {
            names.insteadOfConstant(index, "I", Slip.OTHER_VALUE);
        }
    }

    private void varyUse(int index, NamedConstants.Constant named, Proposals proposals, NameChanges names) {
        constants.besides(named).forEach(other -> proposals.replace(Slip.NAME, index, new LdcInsnNode(other)));
        names.insteadOfConstant(index, named.descriptor(), Slip.NAME);
        if (named.value() instanceof Integer number) {
            proposals.replace(Slip.OFF_BY_ONE, index, new LdcInsnNode(number + 1));
            proposals.replace(Slip.OFF_BY_ONE, index, new LdcInsnNode(number - 1));
        }
    }

    private void varyDeclaration(int index, NamedConstants.Constant named, int line, Weaver weaver) {
        if (named.declaration() instanceof Location declaration) {
            for (Object other : literals.insteadOf(named.value())) {
                Variant variant = ofConstants.computeIfAbsent(
                        List.of(named, other), _ -> newVariant(Slip.DECLARED_CONSTANT, declaration));
                variant.lines().set(line);
                weaver.add(variant.number(), Detour.replacing(index, new LdcInsnNode(other)));
            }
        }
    }

    private Variant newVariant(Slip slip, Location place) {
        all.add(new Variant(all.size(), slip, place, new BitSet()));
        return all.getLast();
    }

    private int numberOf(Location place) {
        return numbers.computeIfAbsent(place, _ -> {
            places.add(place);
            return places.size() - 1;
        });
    }
}
