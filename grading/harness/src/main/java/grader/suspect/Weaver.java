package grader.suspect;

import grader.machine.Hooks;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Writes detours into a method. It asks once which variant it is, and keeps the answer in a variable of its own. */
final class Weaver {
    private static final String HOOKS = Type.getInternalName(Hooks.class);

    private final MethodCode code;
    private final int slot;
    private final Map<Integer, SortedMap<Integer, Detour>> detours = new HashMap<>();

    /** Frames know an object that awaits its constructor by a label, which must stay right before its {@code new}. */
    private final Map<Object, LabelNode> beforeNew = new HashMap<>();

    private int count;

    Weaver(MethodCode code) {
        this.code = code;
        slot = code.method.maxLocals;
    }

    void add(int variant, Detour detour) {
        if (detour.resume() != detour.at()) {
            code.landing(detour.resume());
        }
        detours.computeIfAbsent(detour.at(), _ -> new TreeMap<>()).put(variant, detour);
        count++;
    }

    int count() {
        return count;
    }

    /** @param numbers gives each line of the source the number that it reports when it is entered */
    void weave(IntUnaryOperator numbers) {
        InsnList instructions = code.method.instructions;
        var news = new HashMap<Integer, LabelNode>();
        for (int index = 0; index < code.size(); index++) {
            if (code.opcode(index) == Opcodes.NEW) {
                news.put(index, labelNew(index));
            }
        }
        for (AbstractInsnNode node : instructions) {
            if (node instanceof FrameNode frame) {
                frame.local = withSwitch(frame.local);
                frame.stack = relabelled(frame.stack);
            }
        }
        for (int index = 0; index < code.size(); index++) {
            InsnList ahead = ahead(index, numbers);
            if (news.containsKey(index)) {
                ahead.add(news.get(index));
            }
            instructions.insertBefore(code.at(index).instruction(), ahead);
        }
        instructions.insert(new VarInsnNode(Opcodes.ISTORE, slot));
        instructions.insert(new MethodInsnNode(Opcodes.INVOKESTATIC, HOOKS, "variant", "()I"));
        code.method.maxLocals++;
        code.method.maxStack += 4;
    }

    private LabelNode labelNew(int index) {
        var moved = new LabelNode();
        beforeNew.put(code.at(index + 1).stack().getLast(), moved);
        for (AbstractInsnNode node = code.at(index).instruction().getPrevious();
                node != null && node.getOpcode() < 0;
                node = node.getPrevious()) {
            if (node instanceof LabelNode label) {
                beforeNew.put(label, moved);
                beforeNew.put(label.getLabel(), moved);
            }
        }
        return moved;
    }

    private InsnList ahead(int index, IntUnaryOperator numbers) {
        MethodCode.Point point = code.at(index);
        var ahead = new InsnList();
        if (code.isLanding(index)) {
            ahead.add(code.landing(index));
            if (!point.framed()) {
                ahead.add(frame(point));
            }
        }
        if (point.startsLine() && !isHandler(index)) {
            ahead.add(new IntInsnNode(Opcodes.SIPUSH, numbers.applyAsInt(point.line())));
            ahead.add(new MethodInsnNode(Opcodes.INVOKESTATIC, HOOKS, "line", "(I)V"));
        }
        SortedMap<Integer, Detour> here = detours.get(index);
        if (here != null) {
            var choice = new LookupSwitchInsnNode(new LabelNode(), null, null);
            ahead.add(new VarInsnNode(Opcodes.ILOAD, slot));
            ahead.add(choice);
            here.forEach((variant, detour) -> {
                choice.keys.add(variant);
                choice.labels.add(new LabelNode());
                ahead.add(choice.labels.getLast());
                ahead.add(frame(point));
                detour.code().forEach(ahead::add);
                ahead.add(new JumpInsnNode(
                        Opcodes.GOTO, detour.resume() == index ? choice.dflt : code.landing(detour.resume())));
            });
            ahead.add(choice.dflt);
            ahead.add(frame(point));
        }
        return ahead;
    }

    /** javac emits handlers that cover themselves, where a stop would be thrown for ever. */
    private boolean isHandler(int index) {
        return code.method.tryCatchBlocks.stream().anyMatch(block -> code.indexOf(block.handler) == index);
    }

    private FrameNode frame(MethodCode.Point point) {
        var frame = new FrameNode(Opcodes.F_NEW, 0, new Object[0], 0, new Object[0]);
        frame.local = withSwitch(onePlaceEach(point.locals()));
        frame.stack = relabelled(onePlaceEach(point.stack()));
        return frame;
    }

    private List<Object> withSwitch(List<Object> locals) {
        List<Object> all = relabelled(locals);
        int used = 0;
        for (Object type : locals) {
            used += placesOf(type);
        }
        for (; used < slot; used++) {
            all.add(Opcodes.TOP);
        }
        all.add(Opcodes.INTEGER);
        return all;
    }

    private List<Object> relabelled(List<Object> types) {
        var all = new ArrayList<>(types);
        if (!beforeNew.isEmpty()) {
            all.replaceAll(type -> beforeNew.get(type) instanceof LabelNode moved ? moved : type);
        }
        return all;
    }

    private static List<Object> onePlaceEach(List<Object> types) {
        var compact = new ArrayList<>();
        int place = 0;
        while (place < types.size()) {
            compact.add(types.get(place));
            place += placesOf(types.get(place));
        }
        return compact;
    }

    private static int placesOf(Object type) {
        return Opcodes.LONG.equals(type) || Opcodes.DOUBLE.equals(type) ? 2 : 1;
    }
}
