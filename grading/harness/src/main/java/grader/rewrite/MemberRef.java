package grader.rewrite;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Optional;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** A field or method as an instruction names it. A field has a descriptor without parentheses. */
record MemberRef(String owner, String name, String descriptor, boolean isStatic) {
    static MemberRef of(MethodInsnNode call) {
        return new MemberRef(call.owner, call.name, call.desc, call.getOpcode() == Opcodes.INVOKESTATIC);
    }

    static MemberRef of(FieldInsnNode field) {
        return new MemberRef(field.owner, field.name, field.desc, field.getOpcode() <= Opcodes.PUTSTATIC);
    }

    static MemberRef of(Handle target) {
        return new MemberRef(
                target.getOwner(), target.getName(), target.getDesc(), target.getTag() == Opcodes.H_INVOKESTATIC);
    }

    MemberRef in(String otherOwner) {
        return new MemberRef(otherOwner, name, descriptor, isStatic);
    }

    boolean isField() {
        return descriptor.charAt(0) != '(';
    }

    boolean isConstructor() {
        return name.equals("<init>");
    }

    /** Whether {@code type} declares it or inherits it. */
    boolean existsIn(Class<?> type) {
        if (isField()) {
            return Arrays.stream(type.getFields())
                    .anyMatch(field -> field.getName().equals(name));
        }
        if (isConstructor()) {
            return Arrays.stream(type.getConstructors())
                    .anyMatch(constructor ->
                            Type.getConstructorDescriptor(constructor).equals(descriptor));
        }
        return methodIn(type).isPresent();
    }

    /** The public method that {@code type} declares or inherits. */
    Optional<Method> methodIn(Class<?> type) {
        return Arrays.stream(type.getMethods())
                .filter(method -> method.getName().equals(name)
                        && Type.getMethodDescriptor(method).equals(descriptor))
                .findFirst();
    }

    /** As a student would look it up. */
    String readable() {
        String type = owner.replace('/', '.').replace('$', '.');
        return isConstructor() ? "new " + type : type + "." + name;
    }
}
