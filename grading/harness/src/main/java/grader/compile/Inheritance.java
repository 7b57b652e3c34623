package grader.compile;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Writes the code that a class owes to its supertypes. */
final class Inheritance {
    private final TypeElement type;
    private final Model model;
    private final Types types;
    private final Elements elements;

    Inheritance(TypeElement type, Model model, Types types, Elements elements) {
        this.type = type;
        this.model = model;
        this.types = types;
        this.elements = elements;
    }

    /** Its internal name. */
    String className() {
        return model.nameOf(type);
    }

    /** A call that javac accepts in its constructors, which never runs. Empty if none is needed. */
    String superCall() {
        if (type.getKind() != ElementKind.CLASS || !(type.getSuperclass() instanceof DeclaredType parent)) {
            return "";
        }
        return ElementFilter.constructorsIn(parent.asElement().getEnclosedElements()).stream()
                .min(Comparator.comparing(
                                (ExecutableElement one) -> one.getModifiers().contains(Modifier.PRIVATE))
                        .thenComparing(one -> one.getThrownTypes().size())
                        .thenComparing(one -> one.getParameters().size()))
                .map(constructor -> (ExecutableType) types.asMemberOf(parent, constructor))
                .filter(constructor -> !constructor.getParameterTypes().isEmpty())
                .map(constructor -> constructor.getParameterTypes().stream()
                        .map(parameter -> anyValue(parameter, constructor))
                        .collect(joining(", ", "super(", ");")))
                .orElse("");
    }

    /** The headers of the abstract methods that it has yet to write, by name and descriptor. */
    Map<String, String> forgottenMethods() {
        List<ExecutableElement> all = ElementFilter.methodsIn(elements.getAllMembers(type));
        return headers(method -> method.getModifiers().contains(Modifier.ABSTRACT)
                && all.stream()
                        .filter(other -> !other.getModifiers().contains(Modifier.ABSTRACT))
                        .noneMatch(other -> elements.overrides(other, method, type)));
    }

    /** The headers with which it could override the inherited methods of that name, by name and descriptor. */
    Map<String, String> overridableMethods(String name) {
        return headers(method -> method.getSimpleName().contentEquals(name)
                && !method.getModifiers().contains(Modifier.STATIC)
                && !method.getModifiers().contains(Modifier.FINAL));
    }

    private Map<String, String> headers(Predicate<ExecutableElement> chosen) {
        var headers = new LinkedHashMap<String, String>();
        for (ExecutableElement method : ElementFilter.methodsIn(elements.getAllMembers(type))) {
            if (!type.equals(method.getEnclosingElement()) && chosen.test(method)) {
                var seen = (ExecutableType) types.asMemberOf((DeclaredType) type.asType(), method);
                headers.putIfAbsent(
                        method.getSimpleName() + model.descriptor(seen.getParameterTypes(), seen.getReturnType()),
                        header(method, seen));
            }
        }
        return headers;
    }

    private static String header(ExecutableElement method, ExecutableType seen) {
        String variables = seen.getTypeVariables().stream()
                .map(variable -> variable + " extends "
                        + variable.getUpperBound().toString().replace("&", " & "))
                .collect(joining(", "));
        List<? extends TypeMirror> parameters = seen.getParameterTypes();
        return "public " + (variables.isEmpty() ? "" : "<" + variables + "> ") + seen.getReturnType() + " "
                + method.getSimpleName()
                + IntStream.range(0, parameters.size())
                        .mapToObj(rank -> parameters.get(rank) + " p" + rank)
                        .collect(joining(", ", "(", ")"));
    }

    private static String anyValue(TypeMirror parameter, ExecutableType constructor) {
        if (parameter.getKind().isPrimitive()) {
            return parameter.getKind() == TypeKind.BOOLEAN ? "false" : "(" + parameter + ") 0";
        }
        // The cast chooses among overloads, but cannot name the constructor's own type variables.
        return constructor.getTypeVariables().isEmpty()
                ? "(" + parameter.toString().replace("...", "[]") + ") null"
                : "null";
    }
}
