package grader.rewrite;

import static java.util.Objects.requireNonNull;

import grader.machine.jdk.Precedes;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.VarInsnNode;

/** Finds the method that {@link Precedes} a call, and writes the code that shows it the operands. */
final class Preludes {
    private final Map<String, List<Method>> shims = new HashMap<>();

    void register(Method shim) {
        Precedes precedes = shim.getAnnotation(Precedes.class);
        for (Class<?> type : precedes == null ? new Class<?>[0] : precedes.type()) {
            for (String method : requireNonNull(precedes).methods()) {
                shims.computeIfAbsent(type.getName() + "." + method, _ -> new ArrayList<>())
                        .add(shim);
            }
        }
    }

    /** The shim that takes the most operands wins. */
    Ruling before(Ruling ruling, List<Class<?>> lineage, MemberRef member) {
        if (member.isField()) {
            return ruling;
        }
        return (member.isConstructor() ? lineage.subList(0, 1) : lineage)
                .stream()
                        .flatMap(type -> shims.getOrDefault(type.getName() + "." + member.name(), List.of()).stream())
                        .filter(shim -> takes(shim, operands(member)))
                        .max(Comparator.comparing(Method::getParameterCount))
                        .<Ruling>map(shim -> new Ruling.Precede(shim, ruling))
                        .orElse(ruling);
    }

    /** Leaves the stack as it was. The locals that it borrows are past the method's own, so no frame changes. */
    static InsnList code(Method shim, MemberRef member, int firstFreeLocal) {
        List<Type> operands = operands(member);
        var stores = new InsnList();
        var shown = new InsnList();
        var loads = new InsnList();
        InsnList call = Code.of(Code.call(shim));
        int local = firstFreeLocal;
        for (int i = 0; i < operands.size(); i++) {
            Type operand = operands.get(i);
            stores.insert(new VarInsnNode(operand.getOpcode(Opcodes.ISTORE), local));
            loads.add(new VarInsnNode(operand.getOpcode(Opcodes.ILOAD), local));
            if (i < shim.getParameterCount()) {
                shown.add(new VarInsnNode(operand.getOpcode(Opcodes.ILOAD), local));
            }
            if (shim.getReturnType() == long.class && operand.equals(Type.LONG_TYPE)) {
                call.add(new VarInsnNode(Opcodes.LSTORE, local));
            }
            local += operand.getSize();
        }
        stores.add(shown);
        stores.add(call);
        stores.add(loads);
        return stores;
    }

    /** An object that is not constructed yet cannot be shown. */
    private static List<Type> operands(MemberRef member) {
        var operands = new ArrayList<>(List.of(Type.getArgumentTypes(member.descriptor())));
        if (!member.isStatic() && !member.isConstructor()) {
            operands.addFirst(Type.getObjectType(member.owner()));
        }
        return operands;
    }

    private static boolean takes(Method shim, List<Type> operands) {
        Class<?>[] parameters = shim.getParameterTypes();
        return parameters.length <= operands.size()
                && IntStream.range(0, parameters.length).allMatch(i -> takes(parameters[i], operands.get(i)));
    }

    private static boolean takes(Class<?> parameter, Type operand) {
        if (operand.getSort() != Type.OBJECT) {
            return operand.equals(Type.getType(parameter))
                    || (parameter == Object.class && operand.getSort() == Type.ARRAY);
        }
        return JdkPolicy.jdkClass(operand.getInternalName())
                .filter(parameter::isAssignableFrom)
                .isPresent();
    }
}
