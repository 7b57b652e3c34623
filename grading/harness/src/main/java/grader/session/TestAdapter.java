package grader.session;

import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Changes what tests do that would not mean the same on the simulated machine: timeouts become work, sleeps move the
 * student's clock, and reflection shows classes as their authors wrote them.
 */
final class TestAdapter extends ClassVisitor {
    private static final String SHIMS = Type.getInternalName(TestShims.class);
    private static final String OLD_FOLDER = "org/junit/rules/TemporaryFolder";

    /** By name, as a handout only has JUnit 4 if its tests use it. */
    private static final String FOLDER = "grader/session/SimTemporaryFolder";

    private static final Pattern NEEDED = Pattern.compile(
            "assertTimeout|sleep|getDeclared|getMethod|forName|hasParent|CsvFileSource|Lorg/junit/Test;|TemporaryFolder");
    private static final Set<String> REFLECTION = Set.of(
            "getDeclaredFields", "getDeclaredMethods", "getMethods", "getDeclaredMethod", "getMethod", "forName");

    private final boolean hasThreads;

    private TestAdapter(ClassVisitor next, boolean hasThreads) {
        super(Opcodes.ASM9, next);
        this.hasThreads = hasThreads;
    }

    static Map<String, byte[]> adapt(Map<String, byte[]> tests) {
        var adapted = new TreeMap<>(tests);
        adapted.replaceAll((_, bytes) -> {
            // A class file spells every name that it uses.
            String names = new String(bytes, StandardCharsets.ISO_8859_1);
            if (!NEEDED.matcher(names).find()) {
                return bytes;
            }
            var writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            boolean hasThreads = names.contains("start") || names.contains("Executor") || names.contains("Timer");
            new ClassReader(bytes).accept(new TestAdapter(writer, hasThreads), 0);
            return writer.toByteArray();
        });
        return adapted;
    }

    @Override
    public MethodVisitor visitMethod(
            int access, String name, String descriptor, String signature, String[] exceptions) {
        return new MethodVisitor(api, super.visitMethod(access, name, descriptor, signature, exceptions)) {
            @Override
            public void visitMethodInsn(int opcode, String owner, String called, String type, boolean isInterface) {
                if (owner.equals("org/junit/jupiter/api/Assertions") && called.startsWith("assertTimeout")) {
                    super.visitMethodInsn(opcode, SHIMS, "assertTimeout", type, false);
                } else if (owner.equals("java/lang/Thread") && called.equals("sleep")) {
                    super.visitInsn(hasThreads ? Opcodes.ICONST_1 : Opcodes.ICONST_0);
                    super.visitMethodInsn(opcode, SHIMS, called, type.replace(")", "Z)"), false);
                } else if (owner.startsWith("org/assertj/")
                        && called.equals("hasParent")
                        && type.startsWith("(Ljava/lang/String;)")) {
                    // AssertJ would make a file of the host's out of that name.
                    super.visitTypeInsn(Opcodes.NEW, "java/io/File");
                    super.visitInsn(Opcodes.DUP_X1);
                    super.visitInsn(Opcodes.SWAP);
                    super.visitMethodInsn(
                            Opcodes.INVOKESPECIAL, "java/io/File", "<init>", "(Ljava/lang/String;)V", false);
                    super.visitMethodInsn(
                            opcode, owner, called, type.replace("java/lang/String", "java/io/File"), isInterface);
                } else if (owner.equals(OLD_FOLDER) && called.equals("<init>")) {
                    super.visitMethodInsn(opcode, FOLDER, called, type, false);
                } else {
                    super.visitMethodInsn(opcode, owner, called, type, isInterface);
                    if (owner.equals("java/lang/Class") && REFLECTION.contains(called)) {
                        Type result = Type.getReturnType(type);
                        super.visitMethodInsn(
                                Opcodes.INVOKESTATIC,
                                SHIMS,
                                "asWritten",
                                Type.getMethodDescriptor(result, result),
                                false);
                    }
                }
            }

            @Override
            public void visitTypeInsn(int opcode, String type) {
                super.visitTypeInsn(opcode, opcode == Opcodes.NEW && type.equals(OLD_FOLDER) ? FOLDER : type);
            }

            @Override
            public AnnotationVisitor visitAnnotation(String annotation, boolean visible) {
                return new Annotations(super.visitAnnotation(annotation, visible), annotation);
            }
        };
    }

    /** JUnit 4 would time a test on another thread, and JUnit would look for a file of cases on the real disk. */
    private static final class Annotations extends AnnotationVisitor {
        private final String annotation;

        Annotations(AnnotationVisitor next, String annotation) {
            super(Opcodes.ASM9, next);
            this.annotation = annotation;
        }

        @Override
        public void visit(String name, Object value) {
            if (!(annotation.equals("Lorg/junit/Test;") && name.equals("timeout"))) {
                super.visit(name, value);
            }
        }

        /** An annotation that is repeated lies in another. */
        @Override
        public AnnotationVisitor visitAnnotation(String name, String inner) {
            return new Annotations(super.visitAnnotation(name, inner), inner);
        }

        @Override
        public AnnotationVisitor visitArray(String name) {
            if (!(annotation.endsWith("/CsvFileSource;") && name.equals("files"))) {
                return new Annotations(super.visitArray(name), "");
            }
            return new AnnotationVisitor(api, super.visitArray("resources")) {
                @Override
                public void visit(String unnamed, Object file) {
                    super.visit(unnamed, "/" + file.toString().replaceFirst("^(.*/)?resources/|^\\./", ""));
                }
            };
        }
    }
}
