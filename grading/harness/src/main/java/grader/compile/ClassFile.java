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
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** A class that students compile against, kept in memory from one run of javac to the next. */
final class ClassFile extends SimpleJavaFileObject {
    private static final URI NOWHERE = URI.create("memory:///class");

    private static final int SEEN_FROM_OUTSIDE = Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED | Opcodes.ACC_ABSTRACT;

    private final String binaryName;
    private final Content content;
    private final boolean isOfJdk;
    private byte @Nullable [] declarations;

    @FunctionalInterface
    interface Content {
        InputStream open() throws IOException;
    }

    ClassFile(String binaryName, Content content, boolean isOfJdk) {
        super(NOWHERE, Kind.CLASS);
        this.binaryName = binaryName;
        this.content = content;
        this.isOfJdk = isOfJdk;
    }

    /** @param classes by internal name */
    static List<ClassFile> of(Map<String, byte[]> classes) {
        return classes.entrySet().stream()
                .map(type -> new ClassFile(
                        type.getKey().replace('/', '.'), () -> new ByteArrayInputStream(type.getValue()), false))
                .toList();
    }

    boolean isIn(String packageName) {
        return binaryName.startsWith(packageName) && Math.max(0, binaryName.lastIndexOf('.')) == packageName.length();
    }

    String binaryName() {
        return binaryName;
    }

    /** Without its code, or the JDK's inner workings, which javac would read at every run. */
    @Override
    public InputStream openInputStream() throws IOException {
        if (declarations == null) {
            try (InputStream whole = content.open()) {
                var writer = new ClassWriter(0);
                var type = new ClassNode();
                new ClassReader(whole).accept(type, ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
                if (isOfJdk) {
                    type.fields.removeIf(field -> (field.access & SEEN_FROM_OUTSIDE) == 0);
                    type.methods.removeIf(
                            method -> (method.access & SEEN_FROM_OUTSIDE) == 0 && !method.name.equals("<init>"));
                    type.nestMembers = null;
                }
                type.accept(writer);
                declarations = writer.toByteArray();
            }
        }
        return new ByteArrayInputStream(declarations);
    }
}
