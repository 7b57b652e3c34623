package grader.compile;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.List;
import java.util.Map;
import javax.tools.SimpleJavaFileObject;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;

/** A class that students compile against, kept in memory from one run of javac to the next. */
final class ClassFile extends SimpleJavaFileObject {
    private static final URI NOWHERE = URI.create("memory:///class");

    private final String binaryName;
    private final Content content;
    private byte @Nullable [] declarations;

    @FunctionalInterface
    interface Content {
        InputStream open() throws IOException;
    }

    ClassFile(String binaryName, Content content) {
        super(NOWHERE, Kind.CLASS);
        this.binaryName = binaryName;
        this.content = content;
    }

    /** @param classes by internal name */
    static List<ClassFile> of(Map<String, byte[]> classes) {
        return classes.entrySet().stream()
                .map(type ->
                        new ClassFile(type.getKey().replace('/', '.'), () -> new ByteArrayInputStream(type.getValue())))
                .toList();
    }

    boolean isIn(String packageName) {
        return binaryName.startsWith(packageName) && Math.max(0, binaryName.lastIndexOf('.')) == packageName.length();
    }

    String binaryName() {
        return binaryName;
    }

    /** Without its code, whose constants javac would index at every run. */
    @Override
    public InputStream openInputStream() throws IOException {
        if (declarations == null) {
            try (InputStream whole = content.open()) {
                var writer = new ClassWriter(0);
                new ClassReader(whole).accept(writer, ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
                declarations = writer.toByteArray();
            }
        }
        return new ByteArrayInputStream(declarations);
    }
}
