package grader.rewrite;

import java.util.Arrays;
import org.objectweb.asm.Type;

/** A field or method as an instruction names it. A field has a descriptor without parentheses. */
record Member(String owner, String name, String descriptor, boolean isStatic) {
    Member in(String otherOwner) {
        return new Member(otherOwner, name, descriptor, isStatic);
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
        return Arrays.stream(type.getMethods())
                .anyMatch(method -> method.getName().equals(name)
                        && Type.getMethodDescriptor(method).equals(descriptor));
    }

    /** As a student would look it up. */
    String readable() {
        String type = owner.replace('/', '.').replace('$', '.');
        return isConstructor() ? "new " + type : type + "." + name;
    }
}
