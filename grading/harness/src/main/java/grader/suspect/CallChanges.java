package grader.suspect;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Another method of the same shape, arguments in the other order, and a result that was thrown away. */
record CallChanges(MethodCode code, Map<String, ClassNode> program, Proposals proposals) implements Opcodes {
    /** Methods of the JDK that are taken for one another. */
    private static final List<List<String>> SIBLINGS = Stream.of(
                    "min max",
                    "floor ceil rint",
                    "sin cos",
                    "range rangeClosed",
                    "anyMatch allMatch noneMatch",
                    "startsWith endsWith",
                    "indexOf lastIndexOf",
                    "toUpperCase toLowerCase",
                    "isUpperCase isLowerCase",
                    "isLetter isDigit isLetterOrDigit",
                    "isEmpty isBlank",
                    "isBefore isAfter",
                    "replaceAll replaceFirst",
                    "addFirst addLast",
                    "getFirst getLast",
                    "removeFirst removeLast",
                    "peek pop poll remove",
                    "put putIfAbsent",
                    "addAll removeAll retainAll",
                    "add subtract",
                    "skip limit")
            .map(names -> List.of(names.split(" ")))
            .toList();

    private static final String STRING = "java/lang/String";
    private static final int MOST_OTHERS = 4;

    void at(int index) {
        if (!(code.at(index).instruction() instanceof MethodInsnNode call)) {
            return;
        }
        Type[] parameters = Type.getArgumentTypes(call.desc);
        int last = parameters.length - 1;
        List<Object> stack = code.at(index).stack().reversed();
        if (last > 0 && parameters[last].getSize() == 1 && stack.get(0).equals(stack.get(1))) {
            proposals.add(Slip.ORDER, Detour.before(index, new InsnNode(SWAP)));
        }
        if (call.name.startsWith("compare") && call.desc.endsWith(")I")) {
            proposals.replace(Slip.ORDER, index, code.copy(index), new InsnNode(INEG));
        }
        if (program.get(call.owner) instanceof ClassNode owner) {
            ownSiblings(index, call, owner);
        } else {
            SIBLINGS.stream()
                    .filter(names -> names.contains(call.name))
                    .flatMap(List::stream)
                    .filter(name -> !name.equals(call.name) && exists(renamed(call, name)))
                    .forEach(name -> proposals.replace(Slip.METHOD, index, renamed(call, name)));
        }
        if (call.name.equals("println") && last == 0) {
            proposals.replace(Slip.OTHER_VALUE, index, renamed(call, "print"));
        }
        if (call.owner.equals(STRING)) {
            onString(index, call);
        }
        if (call.getOpcode() == INVOKESTATIC && last == 0 && call.desc.matches("\\((.)\\)\\1")) {
            proposals.replace(Slip.EXTRA_TERM, index);
        }
        keepResult(index);
    }

    private void ownSiblings(int index, MethodInsnNode call, ClassNode owner) {
        boolean isStatic = call.getOpcode() == INVOKESTATIC;
        owner.methods.stream()
                .filter(method -> method.desc.equals(call.desc) && !method.name.equals(call.name))
                .filter(method -> !method.name.startsWith("<") && !call.name.startsWith("<"))
                .filter(method -> (method.access & (ACC_STATIC | ACC_SYNTHETIC)) == (isStatic ? ACC_STATIC : 0))
                .filter(method -> method != code.method && (owner == code.owner || (method.access & ACC_PRIVATE) == 0))
                .limit(MOST_OTHERS)
                .forEach(method -> proposals.replace(Slip.NAME, index, renamed(call, method.name)));
    }

    private void onString(int index, MethodInsnNode call) {
        if (call.desc.equals("()Ljava/lang/String;")) {
            proposals.replace(Slip.EXTRA_TERM, index);
        } else if (call.name.equals("equalsIgnoreCase")) {
            proposals.replace(
                    Slip.METHOD, index, new MethodInsnNode(INVOKEVIRTUAL, STRING, "equals", "(Ljava/lang/Object;)Z"));
        } else if (call.name.equals("contains")
                && STRING.equals(code.at(index).stack().getLast())) {
            for (String name : List.of("startsWith", "endsWith")) {
                proposals.replace(
                        Slip.METHOD, index, new MethodInsnNode(INVOKEVIRTUAL, STRING, name, "(Ljava/lang/String;)Z"));
            }
        } else if (call.name.equals("equals")
                && STRING.equals(code.at(index).stack().getLast())) {
            proposals.replace(
                    Slip.METHOD,
                    index,
                    new MethodInsnNode(INVOKEVIRTUAL, STRING, "equalsIgnoreCase", "(Ljava/lang/String;)Z"));
        }
    }

    /** As in {@code text.trim();}, where the statement starts with the variable that should take the result. */
    private void keepResult(int index) {
        if (code.opcode(index + 1) != POP || code.at(index + 1).stack().size() != 1) {
            return;
        }
        int start = code.startOfStatement(index);
        if (code.opcode(start) == ALOAD && code.typeAt(start).equals(code.typeAt(index))) {
            int slot = ((VarInsnNode) code.at(start).instruction()).var;
            if (slot > 0 || (code.method.access & ACC_STATIC) != 0) {
                proposals.replace(Slip.FORGOTTEN_ASSIGNMENT, index + 1, new VarInsnNode(ASTORE, slot));
            }
        }
    }

    private static boolean exists(MethodInsnNode call) {
        try {
            Class<?> owner = Class.forName(call.owner.replace('/', '.'), false, null);
            return Stream.of(owner.getMethods())
                    .anyMatch(method -> method.getName().equals(call.name)
                            && Type.getMethodDescriptor(method).equals(call.desc));
        } catch (ClassNotFoundException _) {
            return false;
        }
    }

    private static MethodInsnNode renamed(MethodInsnNode call, String name) {
        return new MethodInsnNode(call.getOpcode(), call.owner, name, call.desc, call.itf);
    }
}
