package grader.cli.handout;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import grader.source.SourceFile;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/**
 * Lays out the students' copy of a lab's tests. An IDE compiles {@code src/test/java} without the harness, so our
 * annotations become comments there. A file that needs more of the harness goes to {@code tests}, only to be read.
 */
final class VisibleTests {
    private static final String OURS = "grader.";

    private VisibleTests() {}

    /** Texts by their path in the handout. Lines keep their numbers, which reports quote. */
    static Map<String, String> layOut(List<SourceFile> tests) throws IOException {
        var plain = new TreeMap<String, String>();
        var toRead = new ArrayList<SourceFile>();
        for (SourceFile test : tests) {
            asPlainJUnit(test.text()).ifPresentOrElse(text -> plain.put(test.path(), text), () -> toRead.add(test));
        }
        for (int next = 0; next < toRead.size(); next++) {
            String name = toRead.get(next).name().replaceFirst("\\.java$", "");
            tests.stream()
                    .filter(test -> Tailoring.names(test.text(), name) && plain.remove(test.path()) != null)
                    .forEach(toRead::add);
        }
        var files = new TreeMap<String, String>();
        plain.forEach((path, text) -> files.put("src/test/java/" + path, text));
        toRead.forEach(test -> files.put("tests/" + test.path(), test.text()));
        return files;
    }

    private static Optional<String> asPlainJUnit(String text) throws IOException {
        if (!text.contains(OURS)) {
            return Optional.of(text);
        }
        var source = SimpleJavaFileObject.forSource(URI.create("text:///Test.java"), text);
        var task = (JavacTask)
                ToolProvider.getSystemJavaCompiler().getTask(null, null, _ -> {}, null, null, List.of(source));
        CompilationUnitTree unit = task.parse().iterator().next();
        var uses = new UsesOfTheHarness();
        uses.scan(unit, null);
        if (uses.inCode) {
            return Optional.empty();
        }
        SourcePositions positions = Trees.instance(task).getSourcePositions();
        var plain = new StringBuilder(text);
        uses.removable.stream()
                .map(tree -> new int[] {
                    (int) positions.getStartPosition(unit, tree), (int) positions.getEndPosition(unit, tree)
                })
                .sorted((first, second) -> second[0] - first[0])
                .forEach(span -> plain.replace(
                        span[0],
                        span[1],
                        "/* " + text.substring(span[0], span[1]).replace("*/", "* /") + " */"));
        return Optional.of(plain.toString());
    }

    private static final class UsesOfTheHarness extends TreeScanner<@Nullable Void, @Nullable Void> {
        private final Set<String> names = new HashSet<>();
        private final Set<String> packages = new HashSet<>();
        private final List<Tree> removable = new ArrayList<>();
        private boolean inCode;

        @Override
        public @Nullable Void visitImport(ImportTree tree, @Nullable Void unused) {
            if (tree.getQualifiedIdentifier() instanceof MemberSelectTree imported
                    && imported.toString().startsWith(OURS)) {
                removable.add(tree);
                inCode |= tree.isStatic();
                if (imported.getIdentifier().contentEquals("*")) {
                    packages.add(imported.getExpression().toString().replace('.', '/'));
                } else {
                    names.add(imported.getIdentifier().toString());
                }
            }
            return null;
        }

        @Override
        public @Nullable Void visitAnnotation(AnnotationTree tree, @Nullable Void unused) {
            String type = tree.getAnnotationType().toString();
            if (type.startsWith(OURS) || isImported(type)) {
                removable.add(tree);
                return null;
            }
            return super.visitAnnotation(tree, unused);
        }

        @Override
        public @Nullable Void visitIdentifier(IdentifierTree tree, @Nullable Void unused) {
            inCode |= isImported(tree.getName().toString());
            return null;
        }

        @Override
        public @Nullable Void visitMemberSelect(MemberSelectTree tree, @Nullable Void unused) {
            inCode |=
                    tree.toString().startsWith(OURS) && isClass(tree.toString().replace('.', '/'));
            return super.visitMemberSelect(tree, unused);
        }

        private boolean isImported(String name) {
            return names.contains(name) || packages.stream().anyMatch(folder -> isClass(folder + '/' + name));
        }

        private static boolean isClass(String internalName) {
            return Character.isUpperCase(internalName.charAt(internalName.lastIndexOf('/') + 1))
                    && VisibleTests.class.getResource("/" + internalName + ".class") != null;
        }
    }
}
