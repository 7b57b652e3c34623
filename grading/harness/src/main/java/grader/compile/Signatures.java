package grader.compile;

import static java.util.stream.Collectors.joining;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import grader.compile.Attempt.Signature;
import grader.rubric.Declaration.Kind;
import java.util.HashMap;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeMirror;

/** Reads a class's methods off javac, which knows them even when their bodies do not compile. */
final class Signatures {
    private final JavacTask task;
    private final Trees trees;

    Signatures(JavacTask task) {
        this.task = task;
        trees = Trees.instance(task);
    }

    List<Signature> of(TypeElement type) {
        // Asking javac for each method's tree would search the class once for each.
        var offsets = new HashMap<Element, Integer>();
        TreePath path = trees.getPath(type);
        for (Tree member : ((ClassTree) path.getLeaf()).getMembers()) {
            long start = trees.getSourcePositions().getStartPosition(path.getCompilationUnit(), member);
            offsets.put(trees.getElement(new TreePath(path, member)), (int) start);
        }
        return type.getEnclosedElements().stream()
                .filter(ExecutableElement.class::isInstance)
                .map(method -> of(type, (ExecutableElement) method, offsets.getOrDefault(method, -1)))
                .toList();
    }

    private Signature of(TypeElement type, ExecutableElement method, int offset) {
        String descriptor = method.getParameters().stream()
                .map(parameter -> descriptor(parameter.asType()))
                .collect(joining("", "(", ")" + descriptor(method.getReturnType())));
        if (method.getKind() == ElementKind.CONSTRUCTOR) {
            return new Signature(type.getSimpleName().toString(), descriptor, Kind.CONSTRUCTOR, offset);
        }
        Kind kind = method.getModifiers().contains(Modifier.STATIC) ? Kind.STATIC : Kind.INSTANCE;
        return new Signature(method.getSimpleName().toString(), descriptor, kind, offset);
    }

    private String descriptor(TypeMirror type) {
        return switch (type.getKind()) {
            case BOOLEAN -> "Z";
            case LONG -> "J";
            case BYTE, SHORT, INT, CHAR, FLOAT, DOUBLE, VOID ->
                type.getKind().name().substring(0, 1);
            case ARRAY -> "[" + descriptor(((ArrayType) type).getComponentType());
            case DECLARED -> {
                var element = (TypeElement) task.getTypes().asElement(type);
                yield "L" + task.getElements().getBinaryName(element).toString().replace('.', '/') + ";";
            }
            case TYPEVAR -> descriptor(task.getTypes().erasure(type));
            default -> "?";
        };
    }
}
