package grader.compile;

import grader.source.Blueprint;
import grader.source.ExpectedClass;
import grader.source.ExpectedMember;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

/** All that the tests can see of a program. They compile alike against two programs with the same {@link #key}. */
final class Surface {
    private final Map<String, Facade> facades = new TreeMap<>();
    private final Set<String> lost = new TreeSet<>();

    private Surface(Blueprint blueprint, TestUses uses, Program program, Set<String> lostClasses) {
        var queue = new ArrayDeque<>(uses.classes());
        if (!queue.isEmpty()) {
            // A given class may show a student's in its own declarations.
            blueprint.classesOf(List.of()).forEach(type -> queue.add(type.name()));
        }
        var extended = new TreeSet<String>();
        uses.extended().forEach(name -> addWithSupertypes(name, program, blueprint, extended));
        while (!queue.isEmpty()) {
            String name = queue.remove();
            Optional<String> topLevel = blueprint.topLevelAround(name).map(ExpectedClass::name);
            boolean isLost = topLevel.filter(lostClasses::contains).isPresent();
            boolean isStudents = !isLost && program.origins().containsKey(topLevel.orElse(name));
            // The reference stands for the classes of other exercises, whose tests do not run on this program.
            byte[] classFile = (isStudents ? program.classes() : blueprint.declarations()).get(name);
            if (classFile != null && !facades.containsKey(name)) {
                var facade = new Facade(classFile, uses, program.supplied(), extended.contains(name));
                if (isLost) {
                    lost.add(topLevel.orElseThrow());
                    facade.node().fields.clear();
                }
                facades.put(name, facade);
                queue.addAll(facade.neighbours(uses));
            }
        }
    }

    private static void addWithSupertypes(String name, Program program, Blueprint blueprint, Set<String> names) {
        byte[] classFile =
                program.classes().getOrDefault(name, blueprint.declarations().get(name));
        if (classFile != null && names.add(name)) {
            var type = new ClassReader(classFile);
            Stream.concat(Stream.of(type.getSuperName()), Stream.of(type.getInterfaces()))
                    .forEach(parent -> addWithSupertypes(parent, program, blueprint, names));
        }
    }

    static Surface ofReference(Blueprint blueprint, TestUses uses) {
        return new Surface(blueprint, uses, new Program(Map.of(), Map.of(), Map.of(), Set.of()), Set.of());
    }

    static Surface of(Program program, Build build, Blueprint blueprint, TestUses uses) {
        return new Surface(blueprint, uses, program, build.lost().keySet());
    }

    /** By internal name. */
    Map<String, Facade> facades() {
        return facades;
    }

    /** The top-level classes that are only here for the sake of the classes that name them. */
    Set<String> lost() {
        return lost;
    }

    /** Declarations alone: no path, line or body. */
    List<Object> key() {
        var key = new ArrayList<Object>(List.of(lost));
        facades.forEach((name, facade) -> key.addAll(List.of(name, facade.header(), facade.members())));
        return key;
    }

    /** Where it departs from the reference's: the lost classes first. */
    List<Gap> gapsFrom(Surface reference, Blueprint blueprint) {
        var gaps = new ArrayList<Gap>();
        blueprint.classes().stream()
                .filter(type -> lost.contains(type.name()))
                .forEach(type -> gaps.add(new Gap(type, null)));
        for (ExpectedClass type : blueprint.classes().stream()
                .filter(topLevel -> !lost.contains(topLevel.name()))
                .flatMap(ExpectedClass::withNested)
                .toList()) {
            Facade expected = reference.facades.get(type.name());
            Facade found = facades.get(type.name());
            if (expected != null && (found == null || !found.header().equals(expected.header()))) {
                gaps.add(new Gap(type, null));
            }
            if (expected != null && found != null) {
                type.members().stream()
                        .filter(member -> differs(member, expected, found) || isOverloaded(member, expected, found))
                        .forEach(member -> gaps.add(new Gap(type, member)));
            }
        }
        // Such as an abstract method that was added, and that a test's own subclass lacks.
        blueprint.classes().stream()
                .filter(type ->
                        facades.containsKey(type.name()) && gaps.stream().noneMatch(new Gap(type, null)::equals))
                .filter(type -> gaps.isEmpty() || hasMoreAbstractMethods(type, reference))
                .toList()
                .forEach(type -> gaps.add(new Gap(type, null)));
        return gaps;
    }

    private boolean hasMoreAbstractMethods(ExpectedClass type, Surface reference) {
        return abstractMethodsOf(type) > reference.abstractMethodsOf(type);
    }

    private long abstractMethodsOf(ExpectedClass type) {
        return Stream.ofNullable(facades.get(type.name()))
                .flatMap(facade -> facade.node().methods.stream())
                .filter(method -> (method.access & Opcodes.ACC_ABSTRACT) != 0)
                .count();
    }

    private boolean differs(ExpectedMember member, Facade expected, Facade found) {
        String key = member.name() + member.descriptor();
        String declaration = expected.members().get(key);
        return declaration != null
                && (member.isConstructor() ? Stream.of(found) : withSupertypes(found))
                        .flatMap(type -> Stream.ofNullable(type.members().get(key)))
                        .findFirst()
                        .filter(declaration::equals)
                        .isEmpty();
    }

    /** One more overload can make a call ambiguous. */
    private static boolean isOverloaded(ExpectedMember member, Facade expected, Facade found) {
        return found.members().keySet().stream()
                .anyMatch(key -> key.startsWith(member.name() + '(')
                        && !expected.members().containsKey(key));
    }

    private Stream<Facade> withSupertypes(Facade type) {
        return Stream.concat(
                Stream.of(type),
                Stream.concat(Stream.of(type.node().superName), type.node().interfaces.stream())
                        .flatMap(name -> Stream.ofNullable(facades.get(name)))
                        .flatMap(this::withSupertypes));
    }
}
