package grader.suspect;

import org.objectweb.asm.tree.AbstractInsnNode;

/** Takes the variants of one method. */
@FunctionalInterface
interface Proposals {
    /** One variant, on the line of its first detour. */
    void add(Slip slip, Detour... detours);

    default void replace(Slip slip, int at, AbstractInsnNode... code) {
        add(slip, Detour.replacing(at, code));
    }
}
