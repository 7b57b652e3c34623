package grader.rewrite;

import grader.machine.Place;
import java.util.Map;

/**
 * Defines the classes of one image. Tests and the student's classes share it, as package-private members require; the
 * compiler and the linker, and not this loader, keep the student from the rest of what it sees.
 */
final class StudentLoader extends ClassLoader {
    private final Map<String, byte[]> classes;
    private final Map<String, Class<?>> shared;

    StudentLoader(Map<String, byte[]> classes, Map<String, Class<?>> shared, ClassLoader lab, boolean assertions) {
        super(Place.LOADER, lab);
        this.classes = classes;
        this.shared = shared;
        clearAssertionStatus();
        setDefaultAssertionStatus(assertions);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        String internalName = name.replace('.', '/');
        byte[] bytes = classes.get(internalName);
        if (bytes != null) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
        }
        Class<?> given = shared.get(internalName);
        return given != null ? given : Class.forName(name, false, getParent());
    }
}
