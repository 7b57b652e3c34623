package grader.source;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Type;

/** The types in a class file's signature (JVMS 4.7.9.1) of a class or of a method, as Java source writes them. */
final class TypeText {
    private final String signature;
    private final boolean qualified;
    private final String typeParameters;
    private final List<String> parameters = new ArrayList<>();
    private final String result;
    private final List<String> rest = new ArrayList<>();
    private int at;

    TypeText(String signature, boolean qualified) {
        this.signature = signature;
        this.qualified = qualified;
        typeParameters = skip('<') ? readTypeParameters() : "";
        if (skip('(')) {
            while (!skip(')')) {
                parameters.add(readType());
            }
        }
        result = readType();
        while (at < signature.length()) {
            skip('^');
            rest.add(readType());
        }
    }

    /** Empty if there is no type. */
    static String clause(String keyword, List<String> types) {
        return types.isEmpty() ? "" : " " + keyword + " " + String.join(", ", types);
    }

    String typeParameters() {
        return typeParameters;
    }

    List<String> parameters() {
        return parameters;
    }

    /** What a method returns, or the superclass of a class. */
    String result() {
        return result;
    }

    List<String> exceptions() {
        return rest;
    }

    List<String> interfaces() {
        return rest;
    }

    private String readTypeParameters() {
        var variables = new ArrayList<String>();
        while (!skip('>')) {
            String name = readUpTo(":");
            var bounds = new ArrayList<String>();
            while (skip(':')) {
                if (signature.charAt(at) != ':') {
                    bounds.add(readType());
                }
            }
            bounds.remove(qualified ? "java.lang.Object" : "Object");
            variables.add(bounds.isEmpty() ? name : name + " extends " + String.join(" & ", bounds));
        }
        return "<" + String.join(", ", variables) + ">";
    }

    private String readType() {
        char kind = signature.charAt(at++);
        return switch (kind) {
            case '[' -> readType() + "[]";
            case '*' -> "?";
            case '+' -> "? extends " + readType();
            case '-' -> "? super " + readType();
            case 'L', 'T' -> readName();
            default -> Type.getType(String.valueOf(kind)).getClassName();
        };
    }

    private String readName() {
        String name = readUpTo("<;").replace('$', '.');
        var text = new StringBuilder(qualified ? name.replace('/', '.') : name.substring(name.lastIndexOf('/') + 1));
        while (!skip(';')) {
            if (skip('<')) {
                var arguments = new ArrayList<String>();
                while (!skip('>')) {
                    arguments.add(readType());
                }
                text.append('<').append(String.join(", ", arguments)).append('>');
            }
            text.append(readUpTo("<;"));
        }
        return text.toString();
    }

    private String readUpTo(String ends) {
        int start = at;
        while (ends.indexOf(signature.charAt(at)) < 0) {
            at++;
        }
        return signature.substring(start, at);
    }

    private boolean skip(char expected) {
        boolean found = signature.charAt(at) == expected;
        at += found ? 1 : 0;
        return found;
    }
}
