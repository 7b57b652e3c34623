package grader.source;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A method, a constructor or a field that students write, as the reference declares it.
 *
 * @param name {@code <init>} for a constructor
 * @param signature its types with their type arguments, in the form of class files
 * @param constant the value of a field that javac copies into its users
 */
public record ExpectedMember(
        ExpectedClass owner,
        int access,
        String name,
        String descriptor,
        String signature,
        List<String> parameterNames,
        @Nullable Object constant) {

    public static final String CONSTRUCTOR = "<init>";

    static ExpectedMember of(ExpectedClass owner, FieldNode field) {
        String signature = requireNonNullElse(field.signature, field.desc);
        return new ExpectedMember(owner, field.access, field.name, field.desc, signature, List.of(), field.value);
    }

    static ExpectedMember of(ExpectedClass owner, MethodNode method) {
        boolean takesOuter = method.name.equals(CONSTRUCTOR) && owner.isInner();
        String written = takesOuter ? "(" + method.desc.substring(method.desc.indexOf(';') + 1) : method.desc;
        var signature = new StringBuilder(requireNonNullElse(method.signature, written));
        if (signature.indexOf("^") < 0) {
            method.exceptions.forEach(
                    name -> signature.append("^L").append(name).append(';'));
        }
        List<String> names = method.parameters == null
                ? List.of()
                : method.parameters.stream()
                        .skip(takesOuter ? 1 : 0)
                        .map(parameter -> requireNonNullElse(parameter.name, ""))
                        .toList();
        return new ExpectedMember(owner, method.access, method.name, method.desc, signature.toString(), names, null);
    }

    public boolean isField() {
        return !descriptor.startsWith("(");
    }

    public boolean isConstructor() {
        return name.equals(CONSTRUCTOR);
    }

    public boolean isStatic() {
        return (access & Opcodes.ACC_STATIC) != 0;
    }

    /** Its keyword of visibility and a space, or nothing. */
    public String visibility() {
        return (access & Opcodes.ACC_PUBLIC) != 0
                ? "public "
                : (access & Opcodes.ACC_PROTECTED) != 0 ? "protected " : "";
    }

    boolean hasBody() {
        return !isField() && (access & Opcodes.ACC_ABSTRACT) == 0;
    }

    /** Its name in the student's source. */
    public String sourceName() {
        return isConstructor() ? owner.simpleName() : name;
    }

    /** The declaration as students read it. */
    public String header() {
        return (access & Opcodes.ACC_ENUM) != 0 ? name : header(false);
    }

    /** The declaration as it compiles without any import. */
    public String qualifiedHeader() {
        return header(true);
    }

    private String header(boolean qualified) {
        var types = new TypeText(isField() ? "()" + signature : signature, qualified);
        String modifiers = isStatic() ? "static " : "";
        if (isField()) {
            return modifiers + ((access & Opcodes.ACC_FINAL) != 0 ? "final " : "") + types.result() + " " + name;
        }
        var parameters = new ArrayList<String>();
        for (String type : types.parameters()) {
            int rank = parameters.size();
            boolean isVariable = (access & Opcodes.ACC_VARARGS) != 0
                    && rank == types.parameters().size() - 1;
            String known = rank < parameterNames.size() ? parameterNames.get(rank) : "";
            parameters.add(((isVariable ? type.replaceFirst("\\[]$", "...") : type) + " "
                            + (known.isEmpty() && qualified ? "p" + rank : known))
                    .strip());
        }
        return modifiers
                + (types.typeParameters().isEmpty() ? "" : types.typeParameters() + " ")
                + (isConstructor() ? "" : types.result() + " ")
                + sourceName() + "(" + String.join(", ", parameters) + ")"
                + TypeText.clause("throws", types.exceptions());
    }
}
