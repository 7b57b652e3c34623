package grader.lab;

import static java.util.Objects.requireNonNull;

import grader.rubric.Declaration;
import grader.source.SourceFile;
import java.lang.classfile.ClassFile;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/**
 * Cuts the reference's classes down to what a submission is expected to declare: what tests link to, views name or the
 * skeleton shows. No code and no helper of the reference is left.
 */
public final class PublicFace {
    private final Map<String, byte[]> reference;
    private final Set<String> wantedClasses = new LinkedHashSet<>();
    private final Set<String> wantedMembers = new HashSet<>();
    private final Set<String> wordsOfTests;
    private final Map<String, Set<String>> wordsOfSkeleton = new HashMap<>();

    /**
     * @param users the class files of the tests and of the given classes
     * @param userSources the sources of those, which alone tell the constants that they copied
     */
    public PublicFace(
            Map<String, byte[]> reference,
            Map<String, byte[]> users,
            Collection<SourceFile> userSources,
            Collection<SourceFile> skeleton,
            List<Declaration> declarations) {
        this.reference = reference;
        wordsOfTests = new HashSet<>(ClassLinks.words(userSources));
        for (byte[] user : users.values()) {
            wantedClasses.addAll(ClassLinks.among(reference.keySet(), user));
            // A view states its constants as fields of its own.
            ClassFile.of()
                    .parse(user)
                    .fields()
                    .forEach(field -> wordsOfTests.add(field.fieldName().stringValue()));
            wantedMembers.addAll(
                    ClassLinks.memberNames(owner -> reference.containsKey(owner) || users.containsKey(owner), user));
        }
        skeleton.forEach(
                file -> wordsOfSkeleton.put(file.path().replaceFirst("\\.java$", ""), ClassLinks.words(List.of(file))));
        for (Declaration declaration : declarations) {
            wantedClasses.add(declaration.target().owner());
            wantedMembers.add(declaration.target().name());
        }
        for (String name : reference.keySet()) {
            String simple = ClassLinks.simpleName(name);
            if (wantedMembers.contains(simple) || inSkeleton(name, simple)) {
                wantedClasses.add(name);
            }
        }
    }

    /** By internal name. */
    public SortedMap<String, byte[]> classes() {
        var kept = new TreeMap<String, ClassNode>();
        for (var queue = new ArrayDeque<>(wantedClasses); !queue.isEmpty(); ) {
            String name = queue.remove();
            if (reference.containsKey(name) && !kept.containsKey(name)) {
                ClassNode type = trimmed(name);
                kept.put(name, type);
                queue.add(ClassLinks.topLevel(name));
                queue.addAll(ClassLinks.among(reference.keySet(), bytesOf(type, reference.keySet(), false)));
            }
        }
        var classes = new TreeMap<String, byte[]>();
        kept.forEach((name, type) -> classes.put(name, bytesOf(type, kept.keySet(), true)));
        return classes;
    }

    private ClassNode trimmed(String name) {
        var type = new ClassNode();
        new ClassReader(requireNonNull(reference.get(name))).accept(type, ClassReader.SKIP_CODE);
        List<String> components = type.recordComponents == null
                ? List.of()
                : type.recordComponents.stream()
                        .map(component -> component.name)
                        .toList();
        type.methods.removeIf(method -> isInternal(method.access)
                || !(method.name.equals("<init>")
                        || (method.access & Opcodes.ACC_ABSTRACT) != 0
                        || components.contains(method.name)
                        || isWanted(name, method.name)));
        type.fields.removeIf(field -> isInternal(field.access)
                || !((field.access & Opcodes.ACC_ENUM) != 0
                        || (field.value != null && wordsOfTests.contains(field.name))
                        || isWanted(name, field.name)));
        // The value of a constant may be an answer.
        type.fields.stream().filter(field -> !wordsOfTests.contains(field.name)).forEach(field -> field.value = null);
        return type;
    }

    private boolean isWanted(String owner, String member) {
        return wantedMembers.contains(member) || inSkeleton(owner, member);
    }

    private boolean inSkeleton(String owner, String word) {
        return wordsOfSkeleton
                .getOrDefault(ClassLinks.topLevel(owner), Set.of())
                .contains(word);
    }

    private static boolean isInternal(int access) {
        return (access & (Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC)) != 0;
    }

    /** A class lists its nested classes, which must not be kept, or named, for that reason alone. */
    private static byte[] bytesOf(ClassNode type, Set<String> known, boolean withNested) {
        var writer = new ClassWriter(0);
        type.accept(new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public void visitInnerClass(String name, String outer, String simple, int access) {
                if (withNested && known.contains(name)) {
                    super.visitInnerClass(name, outer, simple, access);
                }
            }

            @Override
            public void visitNestMember(String name) {
                if (withNested && known.contains(name)) {
                    super.visitNestMember(name);
                }
            }

            @Override
            public void visitPermittedSubclass(String name) {
                if (withNested && known.contains(name)) {
                    super.visitPermittedSubclass(name);
                }
            }
        });
        return writer.toByteArray();
    }
}
