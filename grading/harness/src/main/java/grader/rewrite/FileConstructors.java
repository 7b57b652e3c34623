package grader.rewrite;

import grader.machine.files.Streams;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** A constructor that would open a file of the host gives way to its overload that takes a stream, on the machine's disk. */
final class FileConstructors {
    /** The file, then perhaps a charset, then perhaps a locale. */
    private static final Pattern OPENS_A_FILE = Pattern.compile(
            "\\((?<file>Ljava/io/File;|Ljava/lang/String;)(?<charset>Ljava/lang/String;|Ljava/nio/charset/Charset;)?(?<locale>Ljava/util/Locale;)?\\)V");

    private static final String CHARSET = "Ljava/nio/charset/Charset;";
    private static final String WRITER = "(Ljava/lang/Object;Ljava/lang/Object;)Ljava/io/Writer;";

    private FileConstructors() {}

    static Optional<Ruling> of(MemberRef member) {
        Matcher shape = OPENS_A_FILE.matcher(member.descriptor());
        if (!member.isConstructor() || !shape.matches()) {
            return Optional.empty();
        }
        String charset = shape.group("charset");
        return Optional.ofNullable(
                switch (member.owner()) {
                    case "java/io/PrintWriter" ->
                        supply(charset, "(Ljava/io/Writer;)V", () -> Code.of(open("writer", WRITER)));
                    case "java/io/PrintStream" ->
                        supply(
                                charset,
                                "(Ljava/io/OutputStream;Z" + (charset == null ? CHARSET : charset) + ")V",
                                FileConstructors::forPrintStream);
                    case "java/util/Formatter" ->
                        shape.group("locale") == null
                                ? supply(charset, "(Ljava/lang/Appendable;)V", () -> Code.of(open("writer", WRITER)))
                                : supply(
                                        charset,
                                        "(Ljava/lang/Appendable;Ljava/util/Locale;)V",
                                        FileConstructors::forLocalFormatter);
                    // A scanner on a string reads that string.
                    case "java/util/Scanner" ->
                        shape.group("file").equals("Ljava/lang/String;")
                                ? null
                                : supply(
                                        charset,
                                        "(Ljava/lang/Readable;)V",
                                        () -> Code.of(open(
                                                "readable",
                                                "(Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Readable;")));
                    default -> null;
                });
    }

    /** @param opening finds a charset on the stack, whether the constructor was given one or not */
    private static Ruling supply(@Nullable String charset, String descriptor, Supplier<InsnList> opening) {
        return new Ruling.Supply(
                () -> {
                    InsnList code = opening.get();
                    if (charset == null) {
                        code.insert(new FieldInsnNode(
                                Opcodes.GETSTATIC, "java/nio/charset/StandardCharsets", "UTF_8", CHARSET));
                    }
                    return code;
                },
                descriptor);
    }

    /** From (file, charset) to (stream, false, charset). */
    private static InsnList forPrintStream() {
        return Code.of(
                new InsnNode(Opcodes.SWAP),
                open("output", "(Ljava/lang/Object;)Ljava/io/OutputStream;"),
                new InsnNode(Opcodes.SWAP),
                new InsnNode(Opcodes.ICONST_0),
                new InsnNode(Opcodes.SWAP));
    }

    /** From (file, charset, locale) to (writer, locale). */
    private static InsnList forLocalFormatter() {
        return Code.of(
                new InsnNode(Opcodes.DUP_X2),
                new InsnNode(Opcodes.POP),
                open("writer", WRITER),
                new InsnNode(Opcodes.SWAP));
    }

    private static MethodInsnNode open(String name, String descriptor) {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(Streams.class), name, descriptor);
    }
}
