package grader.rewrite;

import java.lang.reflect.Method;
import java.util.function.Supplier;
import org.objectweb.asm.tree.InsnList;

/** What becomes of one use of a member. */
sealed interface Ruling {
    Ruling KEEP = new Keep();

    /** It runs as written. */
    record Keep() implements Ruling {}

    /** It stops the program if it is reached. */
    record Refuse(String member) implements Ruling {}

    /** A static method runs in its place. */
    record Replace(Method shim) implements Ruling {}

    /** Its result goes through a static method. */
    record Follow(Method shim) implements Ruling {}

    /** A static method is shown its operands, before the other ruling applies. */
    record Precede(Method shim, Ruling then) implements Ruling {}

    /** Another method of the same class and shape runs in its place. */
    record Rename(String name) implements Ruling {}

    /** An overload runs in its place, given more arguments. */
    record Supply(Supplier<InsnList> arguments, String descriptor) implements Ruling {}

    /** A static method runs in its place, given its arguments in one array. */
    record Gather(Method shim) implements Ruling {}

    /** The constructor of a simulated subclass runs in its place. */
    record Subclass(String internalName) implements Ruling {}
}
