package grader.rewrite;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A field that is given a refused value as its class or its object is made, such as a font or a timer, would cost every
 * test of that class. It is left unset instead, and the refusal comes where it is read.
 */
final class RefusedFields {
    private final Map<String, ClassNode> program;
    private final Linker linker;

    /** The member that each such field stands for. */
    private final Map<MemberRef, String> refused = new HashMap<>();

    RefusedFields(Map<String, ClassNode> program, Linker linker) {
        this.program = program;
        this.linker = linker;
        int known;
        do {
            known = refused.size();
            program.values().forEach(this::findIn);
        } while (refused.size() > known);
    }

    void rewrite(ClassNode type) {
        if (refused.isEmpty()) {
            return;
        }
        for (MethodNode method : type.methods) {
            for (List<AbstractInsnNode> statement : setUp(type, method)) {
                if (setsARefusedField(statement) || configuresARefusedField(statement)) {
                    // A frame, or the range of a handler, must keep an instruction.
                    method.instructions.insert(statement.getLast(), new InsnNode(Opcodes.NOP));
                    statement.forEach(method.instructions::remove);
                }
            }
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                refusalOfRead(instruction)
                        .ifPresent(member -> method.instructions.insertBefore(instruction, Code.refusal(member)));
            }
        }
    }

    private void findIn(ClassNode type) {
        var refusedWrites = new HashMap<MemberRef, List<String>>();
        for (MethodNode method : type.methods) {
            for (List<AbstractInsnNode> statement : setUp(type, method)) {
                if (statement.getLast() instanceof FieldInsnNode field
                        && field.owner.equals(type.name)
                        && !isRead(field)) {
                    refusalIn(statement, new HashSet<>())
                            .ifPresent(member -> refusedWrites
                                    .computeIfAbsent(MemberRef.of(field), _ -> new ArrayList<>())
                                    .add(member));
                }
            }
        }
        refusedWrites.forEach((field, members) -> {
            // Another constructor may give it a value that is allowed.
            if (field.isStatic() || members.size() == writesTo(field)) {
                refused.putIfAbsent(field, members.getFirst());
            }
        });
    }

    /** The statements that make a class or an object, but for those that set a local variable on the way. */
    private static List<List<AbstractInsnNode>> setUp(ClassNode type, MethodNode method) {
        return method.name.startsWith("<")
                ? Statements.of(type, method).stream()
                        .filter(statement -> statement.stream().noneMatch(RefusedFields::setsALocal))
                        .toList()
                : List.of();
    }

    private static boolean setsALocal(AbstractInsnNode instruction) {
        return instruction.getOpcode() >= Opcodes.ISTORE && instruction.getOpcode() <= Opcodes.ASTORE;
    }

    private boolean setsARefusedField(List<AbstractInsnNode> statement) {
        return statement.getLast() instanceof FieldInsnNode field && refused.containsKey(MemberRef.of(field));
    }

    /** As {@code WINDOW.setSize(400, 300);} does. */
    private boolean configuresARefusedField(List<AbstractInsnNode> statement) {
        AbstractInsnNode receiver = statement.get(statement.getFirst().getOpcode() == Opcodes.ALOAD ? 1 : 0);
        boolean onlyCalls = statement.getLast() instanceof MethodInsnNode call
                ? !call.name.equals("<init>") && call.getOpcode() != Opcodes.INVOKESTATIC
                : statement.getLast().getOpcode() == Opcodes.POP;
        return onlyCalls
                && refusalOfRead(receiver).isPresent()
                && (statement.getFirst() == receiver || receiver.getOpcode() == Opcodes.GETFIELD);
    }

    private Optional<String> refusalIn(List<AbstractInsnNode> code, Set<MemberRef> entered) {
        for (AbstractInsnNode instruction : code) {
            Optional<String> refusal = switch (instruction) {
                case MethodInsnNode call ->
                    refusalOf(MemberRef.of(call)).or(() -> refusalIn(start(MemberRef.of(call), entered), entered));
                case FieldInsnNode field -> refusalOf(MemberRef.of(field)).or(() -> refusalOfRead(field));
                default -> Optional.empty();
            };
            if (refusal.isPresent()) {
                return refusal;
            }
        }
        return Optional.empty();
    }

    /** What a call of one of the student's static methods or constructors is sure to run. */
    private List<AbstractInsnNode> start(MemberRef called, Set<MemberRef> entered) {
        ClassNode owner = program.get(called.owner());
        if (owner == null || !(called.isStatic() || called.isConstructor()) || !entered.add(called)) {
            return List.of();
        }
        return owner.methods.stream()
                .filter(method -> method.name.equals(called.name()) && method.desc.equals(called.descriptor()))
                .flatMap(method -> Stream.of(method.instructions.toArray()))
                .takeWhile(instruction -> !(instruction instanceof JumpInsnNode || instruction instanceof FrameNode))
                // Past its call of super(), a constructor may only set fields that are left unset in their turn.
                .filter(instruction -> called.isStatic()
                        || (instruction instanceof MethodInsnNode call
                                && call.name.equals("<init>")
                                && call.owner.equals(owner.superName)))
                .toList();
    }

    private Optional<String> refusalOf(MemberRef member) {
        return linker.on(member) instanceof Ruling.Refuse(String name) ? Optional.of(name) : Optional.empty();
    }

    private Optional<String> refusalOfRead(AbstractInsnNode instruction) {
        return instruction instanceof FieldInsnNode field && isRead(field)
                ? Optional.ofNullable(refused.get(declared(MemberRef.of(field))))
                : Optional.empty();
    }

    /** A subclass names an inherited field as its own. */
    private MemberRef declared(MemberRef field) {
        ClassNode owner = program.get(field.owner());
        if (owner == null || owner.fields.stream().anyMatch(own -> own.name.equals(field.name()))) {
            return field;
        }
        return Stream.concat(owner.interfaces.stream(), Stream.of(owner.superName))
                .map(parent -> declared(field.in(parent)))
                .filter(refused::containsKey)
                .findFirst()
                .orElse(field);
    }

    private long writesTo(MemberRef field) {
        return program.values().stream()
                .flatMap(type -> type.methods.stream())
                .flatMap(method -> Stream.of(method.instructions.toArray()))
                .filter(instruction -> instruction instanceof FieldInsnNode use
                        && !isRead(use)
                        && MemberRef.of(use).equals(field))
                .count();
    }

    private static boolean isRead(FieldInsnNode field) {
        return field.getOpcode() == Opcodes.GETSTATIC || field.getOpcode() == Opcodes.GETFIELD;
    }
}
