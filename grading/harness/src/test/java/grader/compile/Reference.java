package grader.compile;

import static org.assertj.core.api.Assertions.assertThat;

import grader.compile.MemoryFiles.Source;
import grader.source.SourceFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** Compiles the instructor's side of a made-up lab. */
final class Reference {
    private Reference() {}

    static List<SourceFile> sources(Map<String, String> texts) {
        return new TreeMap<>(texts)
                .entrySet().stream()
                        .map(file -> new SourceFile(file.getKey(), file.getValue()))
                        .toList();
    }

    static Map<String, byte[]> compile(Map<String, String> texts, Map<String, byte[]> visible, List<Path> classPath) {
        List<Source> sources = sources(texts).stream()
                .map(file -> new Source(file.name().replace(".java", ""), file.text()))
                .toList();
        JavacRun run = new Javac(classPath)
                .compile(sources, ClassFile.of(visible), List.of())
                .orElseThrow();
        assertThat(run.errors()).isEmpty();
        return run.classes();
    }

    /** Without code, private members, and those whose {@code class#name} is not asked for. */
    static Map<String, byte[]> declarations(Map<String, byte[]> classes, Predicate<String> isAskedFor) {
        var declarations = new TreeMap<>(classes);
        declarations.replaceAll((name, bytes) -> {
            var type = new ClassNode();
            new ClassReader(bytes).accept(type, ClassReader.SKIP_CODE);
            type.fields.removeIf(
                    field -> (field.access & Opcodes.ACC_PRIVATE) != 0 || !isAskedFor.test(name + "#" + field.name));
            type.methods.removeIf(
                    method -> (method.access & Opcodes.ACC_PRIVATE) != 0 || !isAskedFor.test(name + "#" + method.name));
            var writer = new ClassWriter(0);
            type.accept(writer);
            return writer.toByteArray();
        });
        return declarations;
    }
}
