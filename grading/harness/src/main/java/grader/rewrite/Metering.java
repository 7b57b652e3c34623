package grader.rewrite;

import grader.machine.Meter;
import grader.machine.Place;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Makes code report its method entries, backward jumps, caught exceptions and new arrays to the meter. */
final class Metering {
    /** The words of stack that the machine's thread has for each nested call, with room to spare. */
    private static final int WORDS_PER_FRAME = 128;

    private final List<Place> methods = new ArrayList<>();

    /** The methods metered so far, each at its first line, by the number that it gives to the meter. */
    List<Place> methods() {
        return List.copyOf(methods);
    }

    /** @param crowded the methods, by name and descriptor, that have no room to weigh their arrays */
    void rewrite(ClassNode type, Set<String> crowded) {
        for (MethodNode method : type.methods) {
            if (method.instructions.size() > 0) {
                int id = methods.size();
                methods.add(new Place(type.name.replace('/', '.'), method.name, firstLine(method)));
                meterLoops(method.instructions, id);
                if (!crowded.contains(method.name + method.desc)) {
                    Stream.of(method.instructions.toArray()).forEach(instruction -> meterArray(method, instruction));
                }
                meterHandlers(method);
                method.instructions.insert(Code.of(Code.push(id), Code.hook("enter", "(I)V")));
                int frames = Math.ceilDiv(method.maxLocals + method.maxStack, WORDS_PER_FRAME);
                if (frames > 1) {
                    method.instructions.insert(
                            Code.of(Code.push(id), Code.push(frames), Code.hook("enterLarge", "(II)V")));
                }
            }
        }
    }

    private static int firstLine(MethodNode method) {
        int first = Integer.MAX_VALUE;
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LineNumberNode number) {
                first = Math.min(first, number.line);
            }
        }
        return first;
    }

    private static void meterLoops(InsnList code, int method) {
        var linesOfPassedLabels = new IdentityHashMap<LabelNode, Integer>();
        int line = 0;
        for (AbstractInsnNode instruction : code.toArray()) {
            if (instruction instanceof LabelNode label) {
                linesOfPassedLabels.put(label, line);
            } else if (instruction instanceof LineNumberNode number) {
                line = number.line;
                linesOfPassedLabels.put(number.start, line);
            } else {
                for (LabelNode target : targets(instruction)) {
                    Integer loopLine = linesOfPassedLabels.get(target);
                    if (loopLine != null) {
                        code.insertBefore(
                                instruction,
                                Code.of(Code.push(method), Code.push(loopLine), Code.hook("loop", "(II)V")));
                        break;
                    }
                }
            }
        }
    }

    private static List<LabelNode> targets(AbstractInsnNode instruction) {
        if (instruction instanceof JumpInsnNode jump) {
            return List.of(jump.label);
        }
        if (instruction instanceof TableSwitchInsnNode table) {
            return Stream.concat(table.labels.stream(), Stream.of(table.dflt)).toList();
        }
        if (instruction instanceof LookupSwitchInsnNode lookup) {
            return Stream.concat(lookup.labels.stream(), Stream.of(lookup.dflt)).toList();
        }
        return List.of();
    }

    private static void meterArray(MethodNode method, AbstractInsnNode instruction) {
        InsnList code = method.instructions;
        if (instruction.getOpcode() == Opcodes.NEWARRAY || instruction.getOpcode() == Opcodes.ANEWARRAY) {
            // The two low bits of a primitive array's type code are the logarithm of its element's size.
            int size = instruction instanceof IntInsnNode primitive ? 1 << (primitive.operand & 3) : Integer.BYTES;
            code.insertBefore(
                    instruction, Code.of(new InsnNode(Opcodes.DUP), Code.push(size), Code.hook("allocate", "(II)V")));
        } else if (instruction instanceof MultiANewArrayInsnNode array) {
            var stores = new InsnList();
            var loads = new InsnList();
            InsnList product = Code.of(new LdcInsnNode((double) Meter.bytesOf(array.desc.charAt(array.dims))));
            for (int local = method.maxLocals; local < method.maxLocals + array.dims; local++) {
                stores.insert(new VarInsnNode(Opcodes.ISTORE, local));
                loads.add(new VarInsnNode(Opcodes.ILOAD, local));
                product.add(Code.of(new VarInsnNode(Opcodes.ILOAD, local), Code.hook("times", "(DI)D")));
            }
            product.add(Code.hook("allocate", "(D)V"));
            Stream.of(stores, product, loads).forEach(part -> code.insertBefore(instruction, part));
        }
    }

    /**
     * The report comes after the exception is stored, and outside any range that leads back to the same handler: with
     * the stack full, the call itself could throw.
     */
    private static void meterHandlers(MethodNode method) {
        InsnList code = method.instructions;
        for (LabelNode handler : method.tryCatchBlocks.stream()
                .map(block -> block.handler)
                .distinct()
                .toList()) {
            AbstractInsnNode store = handler;
            while (store != null && store.getOpcode() != Opcodes.ASTORE) {
                store = store.getNext();
            }
            if (store instanceof VarInsnNode exception) {
                var endOfOwnRanges = new LabelNode();
                code.insert(store, endOfOwnRanges);
                for (TryCatchBlockNode block : method.tryCatchBlocks) {
                    if (block.handler == handler && code.indexOf(block.end) > code.indexOf(store)) {
                        // The old label may also start a loop or a line, so the report goes before it.
                        code.remove(endOfOwnRanges);
                        code.insertBefore(block.end, endOfOwnRanges);
                        block.end = endOfOwnRanges;
                    }
                }
                code.insert(
                        endOfOwnRanges,
                        Code.of(
                                new VarInsnNode(Opcodes.ALOAD, exception.var),
                                Code.hook("caught", "(Ljava/lang/Throwable;)V")));
            }
        }
    }
}
