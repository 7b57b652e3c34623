package grader.source;

import java.util.Set;
import java.util.TreeSet;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;

/** The classes that a class file names. */
public final class ClassUses {
    private static final int CLASS_ENTRY = 7;

    private ClassUses() {}

    /** Their internal names, its own included. */
    public static Set<String> of(byte[] classFile) {
        var reader = new ClassReader(classFile);
        var collector = new Collector();
        reader.accept(new ClassRemapper(new ClassNode(), collector), ClassReader.SKIP_DEBUG);
        // Of a class whose constant was copied, javac leaves only an entry in the constant pool.
        var buffer = new char[reader.getMaxStringLength()];
        for (int item = 1; item < reader.getItemCount(); item++) {
            int offset = reader.getItem(item);
            if (offset > 0 && reader.readByte(offset - 1) == CLASS_ENTRY) {
                collector.mapType(reader.readUTF8(offset, buffer));
            }
        }
        return collector.names;
    }

    public static Set<String> of(ClassNode type) {
        var collector = new Collector();
        type.accept(new ClassRemapper(new ClassNode(), collector));
        return collector.names;
    }

    private static final class Collector extends Remapper {
        private final Set<String> names = new TreeSet<>();

        Collector() {
            super(Opcodes.ASM9);
        }

        @Override
        public String map(String name) {
            names.add(name);
            return name;
        }
    }
}
