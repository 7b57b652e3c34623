package grader.rewrite;

import grader.machine.Hooks;
import grader.machine.Place;
import java.util.Map;

/** Sees the student's rewritten classes, the JDK and the machine, and nothing of the checks or of JUnit. */
final class StudentLoader extends ClassLoader {
    private final Map<String, byte[]> classes;
    private final Map<String, Class<?>> shared;

    StudentLoader(Map<String, byte[]> classes, Map<String, Class<?>> shared) {
        super(Place.LOADER, getPlatformClassLoader());
        this.classes = classes;
        this.shared = shared;
        // As on plain java, although Surefire turns assertions on.
        clearAssertionStatus();
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        String internalName = name.replace('.', '/');
        byte[] bytes = classes.get(internalName);
        if (bytes != null) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
        }
        Class<?> given = shared.get(internalName);
        if (given != null) {
            return given;
        }
        boolean ours = name.startsWith(Hooks.class.getPackageName() + ".");
        return Class.forName(name, false, ours ? Hooks.class.getClassLoader() : getParent());
    }
}
