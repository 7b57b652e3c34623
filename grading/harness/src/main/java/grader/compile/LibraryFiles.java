package grader.compile;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.StreamSupport;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;

/** Remembers the packages of the JDK and of the libraries: listing and reading them is a good part of a run of javac. */
final class LibraryFiles extends ForwardingJavaFileManager<JavaFileManager> {
    private record Query(Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse) {}

    private final Map<Query, List<JavaFileObject>> listings = new HashMap<>();

    LibraryFiles(JavaFileManager standard) {
        super(standard);
    }

    @Override
    public Iterable<JavaFileObject> list(
            Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
        var query = new Query(location, packageName, Set.copyOf(kinds), recurse);
        List<JavaFileObject> files = listings.get(query);
        if (files == null) {
            files = StreamSupport.stream(
                            super.list(location, packageName, kinds, recurse).spliterator(), false)
                    .filter(file -> file.getKind() == JavaFileObject.Kind.CLASS)
                    .<JavaFileObject>map(file -> new ClassFile(
                            super.inferBinaryName(location, file),
                            file::openInputStream,
                            location != StandardLocation.CLASS_PATH))
                    .toList();
            // Students can name any number of packages that do not exist.
            if (!files.isEmpty()) {
                listings.put(query, files);
            }
        }
        return files;
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return file instanceof ClassFile known ? known.binaryName() : super.inferBinaryName(location, file);
    }

    /** javac looks for plugins there at every run. */
    @Override
    public ClassLoader getClassLoader(Location location) {
        return ClassLoader.getPlatformClassLoader();
    }
}
