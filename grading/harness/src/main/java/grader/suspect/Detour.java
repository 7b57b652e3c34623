package grader.suspect;

import java.util.List;
import org.objectweb.asm.tree.AbstractInsnNode;

/** What a variant runs when it comes to the instruction {@code at}, before it goes on from {@code resume}. */
record Detour(int at, List<AbstractInsnNode> code, int resume) {
    static Detour before(int at, AbstractInsnNode... code) {
        return new Detour(at, List.of(code), at);
    }

    static Detour replacing(int at, AbstractInsnNode... code) {
        return new Detour(at, List.of(code), at + 1);
    }
}
