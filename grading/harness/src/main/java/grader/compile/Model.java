package grader.compile;

import static java.util.stream.Collectors.joining;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import grader.compile.JavacRun.Signature;
import grader.compile.MemoryFiles.Source;
import grader.source.ExpectedClass;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** What javac understood of the classes of one run. It knows their members even when bodies do not compile. */
final class Model {
    private final Trees trees;
    private final Types types;
    private final Elements elements;
    private final Map<String, TypeElement> classes = new HashMap<>();
    private final Map<Element, Integer> offsets = new HashMap<>();
    private final Map<Source, CompilationUnitTree> units = new HashMap<>();

    Model(JavacTask task, List<Source> sources, Iterable<? extends CompilationUnitTree> parsed) {
        trees = Trees.instance(task);
        types = task.getTypes();
        elements = task.getElements();
        for (CompilationUnitTree unit : parsed) {
            // The trees come in the order of the sources, whose objects javac wraps.
            units.put(sources.get(units.size()), unit);
            unit.getTypeDecls().forEach(type -> index(new TreePath(new TreePath(unit), type)));
        }
    }

    private void index(TreePath path) {
        Element element = trees.getElement(path);
        if (element != null) {
            offsets.put(element, (int)
                    trees.getSourcePositions().getStartPosition(path.getCompilationUnit(), path.getLeaf()));
            if (path.getLeaf() instanceof ClassTree tree && element instanceof TypeElement type) {
                classes.putIfAbsent(nameOf(type), type);
                tree.getMembers().forEach(member -> index(new TreePath(path, member)));
            }
        }
    }

    /** By internal name, for those that are there: their own members, then the inherited ones if some are lacking. */
    Map<String, List<Signature>> membersOf(Collection<ExpectedClass> inspected) {
        var members = new HashMap<String, List<Signature>>();
        for (ExpectedClass expected : inspected) {
            TypeElement type = classes.get(expected.name());
            if (type != null) {
                var found = new ArrayList<Signature>();
                type.getEnclosedElements()
                        .forEach(member -> found.add(signatureOf(member, offsets.getOrDefault(member, -1))));
                if (!expected.members().stream()
                        .allMatch(member -> found.stream().anyMatch(own -> own.is(member)))) {
                    elements.getAllMembers(type).stream()
                            .filter(member -> !type.equals(member.getEnclosingElement()))
                            .forEach(member -> found.add(signatureOf(member, -1)));
                }
                members.put(expected.name(), found);
            }
        }
        return members;
    }

    /** What the innermost class around that offset inherits. */
    Optional<Inheritance> inheritanceAt(Source source, int offset) {
        CompilationUnitTree unit = units.get(source);
        TypeElement found = null;
        TreePath path = unit == null ? null : new TreePath(unit);
        for (List<? extends Tree> level = unit == null ? List.of() : unit.getTypeDecls(); path != null; ) {
            TreePath parent = path;
            path = level.stream()
                    .filter(tree -> tree instanceof ClassTree
                            && trees.getSourcePositions().getStartPosition(unit, tree) <= offset
                            && offset < trees.getSourcePositions().getEndPosition(unit, tree))
                    .map(tree -> new TreePath(parent, tree))
                    .findFirst()
                    .orElse(null);
            if (path != null && trees.getElement(path) instanceof TypeElement type) {
                found = type;
                level = ((ClassTree) path.getLeaf()).getMembers();
            }
        }
        return Optional.ofNullable(found).map(type -> new Inheritance(type, this, types, elements));
    }

    String nameOf(TypeElement type) {
        return elements.getBinaryName(type).toString().replace('.', '/');
    }

    String descriptor(List<? extends TypeMirror> parameters, TypeMirror result) {
        return parameters.stream().map(this::descriptor).collect(joining("", "(", ")" + descriptor(result)));
    }

    private Signature signatureOf(Element member, int offset) {
        String descriptor = switch (member) {
            case ExecutableElement method -> descriptor(parametersOf(method), method.getReturnType());
            case VariableElement field -> descriptor(field.asType());
            default -> "";
        };
        return new Signature(
                member.getSimpleName().toString(),
                descriptor,
                member.getModifiers().contains(Modifier.STATIC),
                member.getModifiers().contains(Modifier.PRIVATE),
                offset);
    }

    /** As in class files, where the constructor of an inner class takes the outer object first. */
    private static List<TypeMirror> parametersOf(ExecutableElement method) {
        var parameters = new ArrayList<TypeMirror>();
        Element owner = method.getEnclosingElement();
        if (method.getKind() == ElementKind.CONSTRUCTOR
                && owner != null
                && owner.getEnclosingElement() instanceof TypeElement outer
                && !owner.getModifiers().contains(Modifier.STATIC)) {
            parameters.add(outer.asType());
        }
        method.getParameters().forEach(parameter -> parameters.add(parameter.asType()));
        return parameters;
    }

    private String descriptor(TypeMirror type) {
        return switch (type.getKind()) {
            case BOOLEAN -> "Z";
            case LONG -> "J";
            case BYTE, SHORT, INT, CHAR, FLOAT, DOUBLE, VOID ->
                type.getKind().name().substring(0, 1);
            case ARRAY -> "[" + descriptor(((ArrayType) type).getComponentType());
            case DECLARED -> "L" + nameOf((TypeElement) types.asElement(type)) + ";";
            case TYPEVAR -> descriptor(types.erasure(type));
            default -> "?";
        };
    }
}
