package grader.student.maven;

import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.util.List;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Loads javac on another core, while Maven is busy starting Surefire on one. */
final class CompilerWarmUp {
    private static final URI NAME = URI.create("text:///Sample.java");
    private static final String SAMPLE = """
            import java.util.*;
            class Sample {
                enum Kind { ONE }
                record Pair(int[][] grid, Kind kind) {}
                static String show(List<Pair> pairs) {
                    var text = new StringBuilder();
                    for (Pair pair : pairs) {
                        switch (pair.kind()) { case ONE -> System.out.println(text + " " + pair.grid()[0].length); }
                    }
                    pairs.forEach(pair -> text.append(new Scanner(System.in).nextInt() * Math.random()));
                    throw new UnsupportedOperationException(text.toString());
                }
            }
            """;

    private CompilerWarmUp() {}

    static void start() {
        Thread.ofPlatform().daemon().start(() -> {
            JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
            if (compiler != null) {
                compileAndDiscard(compiler);
            }
        });
    }

    private static void compileAndDiscard(JavaCompiler compiler) {
        var discarding = new ForwardingJavaFileManager<>(compiler.getStandardFileManager(null, null, null)) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(NAME, kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return OutputStream.nullOutputStream();
                    }
                };
            }
        };
        List<JavaFileObject> sample = List.of(SimpleJavaFileObject.forSource(NAME, SAMPLE));
        compiler.getTask(Writer.nullWriter(), discarding, null, List.of("-proc:none", "-g"), null, sample)
                .call();
    }
}
