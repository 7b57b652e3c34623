package grader.compile;

import grader.results.Location;
import grader.source.Blueprint;
import grader.source.ClassUses;
import grader.source.ExpectedClass;
import grader.source.ExpectedMember;
import grader.source.Outline;
import grader.source.SourceFile;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** What a lab's tests use of the classes that students write. */
final class TestUses {
    private final Blueprint blueprint;
    private final Set<String> testClasses;
    private final Map<SourceFile, Outline> outlines = new LinkedHashMap<>();
    private final Set<String> words = new HashSet<>();
    private final Set<String> classes = new TreeSet<>();

    /** A student's {@code equals(Book)} takes a call that was compiled as one to {@code Object}. */
    private final Set<String> methods = new HashSet<>(Set.of(ExpectedMember.CONSTRUCTOR, "equals"));

    private final Set<String> fields = new HashSet<>();
    private final Set<String> staticCalls = new HashSet<>();
    private final Map<Location, Set<String>> ownersByLine = new HashMap<>();
    private final Set<String> extended = new HashSet<>();

    TestUses(Blueprint blueprint, CompiledTests tests) {
        this.blueprint = blueprint;
        testClasses = tests.classes().keySet();
        tests.sources().forEach(file -> outlines.put(file, new Outline(file.text())));
        outlines.values().forEach(outline -> words.addAll(outline.words()));
        for (byte[] classFile : tests.classes().values()) {
            ClassUses.of(classFile).stream().filter(this::isExpected).forEach(classes::add);
            var type = new ClassNode();
            new ClassReader(classFile).accept(type, ClassReader.SKIP_FRAMES);
            read(type);
        }
        // A local variable's type, an import or a constant leaves no trace in a class file.
        for (ExpectedClass type : blueprint.classes()) {
            if (outlines.values().stream().anyMatch(outline -> outline.names(type))) {
                classes.add(type.name());
            }
            type.withNested()
                    .flatMap(nested -> nested.members().stream())
                    .filter(member -> member.constant() != null && words.contains(member.name()))
                    .forEach(constant -> fields.add(constant.name()));
        }
    }

    Map<SourceFile, Outline> outlines() {
        return outlines;
    }

    /** The internal names of the expected classes that they name. */
    Set<String> classes() {
        return classes;
    }

    boolean mentions(String word) {
        return words.contains(word);
    }

    /** The expected classes that a class of the tests extends or implements. */
    Set<String> extended() {
        return extended;
    }

    /** Whether a method of that name, in a student's class, could be the one that a test calls. */
    boolean mayCall(String name) {
        return methods.contains(name);
    }

    /** Whether a class of the tests may inherit a method of that name without its hiding one such as JUnit's. */
    boolean mayInherit(String name) {
        return !staticCalls.contains(name);
    }

    boolean mayRead(String field) {
        return fields.contains(field);
    }

    /** The classes whose members are used at that line of a test. */
    Set<String> ownersAt(Location line) {
        return ownersByLine.getOrDefault(line, Set.of());
    }

    private void read(ClassNode type) {
        Stream.concat(Stream.ofNullable(type.superName), type.interfaces.stream())
                .filter(this::isExpected)
                .forEach(extended::add);
        String path = pathOf(type);
        for (MethodNode method : type.methods) {
            var line = new Location(path, 0);
            for (AbstractInsnNode instruction : method.instructions) {
                switch (instruction) {
                    case LineNumberNode number -> line = new Location(path, number.line);
                    case MethodInsnNode call -> note(line, call.owner, call.name, methods);
                    case FieldInsnNode field -> note(line, field.owner, field.name, fields);
                    case InvokeDynamicInsnNode dynamic -> noteHandles(line, dynamic);
                    default -> {}
                }
                if (instruction instanceof MethodInsnNode call && call.getOpcode() == Opcodes.INVOKESTATIC) {
                    staticCalls.add(call.name);
                }
            }
        }
    }

    private void noteHandles(Location line, InvokeDynamicInsnNode dynamic) {
        for (Object argument : dynamic.bsmArgs) {
            if (argument instanceof Handle target) {
                note(line, target.getOwner(), target.getName(), methods);
            }
        }
    }

    /** A test's or a given class may inherit the member from a student's. */
    private void note(Location line, String owner, String name, Set<String> names) {
        if (isExpected(owner)) {
            names.add(name);
            ownersByLine.computeIfAbsent(line, _ -> new HashSet<>()).add(owner);
        } else if ((testClasses.contains(owner) || blueprint.given().containsKey(owner)) && isExpectedMember(name)) {
            names.add(name);
        }
    }

    private boolean isExpectedMember(String name) {
        return blueprint.classes().stream()
                .flatMap(ExpectedClass::withNested)
                .flatMap(type -> type.members().stream())
                .anyMatch(member -> member.name().equals(name));
    }

    private boolean isExpected(String name) {
        return blueprint.declarations().containsKey(name);
    }

    private String pathOf(ClassNode type) {
        String packageName =
                type.name.substring(0, Math.max(0, type.name.lastIndexOf('/'))).replace('/', '.');
        List<SourceFile> files = outlines.entrySet().stream()
                .filter(file -> file.getKey().name().equals(type.sourceFile)
                        && file.getValue().packageName().equals(packageName))
                .map(Map.Entry::getKey)
                .toList();
        return files.isEmpty() ? "" : files.getFirst().path();
    }
}
