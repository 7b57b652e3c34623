package grader.compile;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;

/** The files of one run of javac: the libraries, some classes ahead of them on the class path, and an output kept in memory. */
final class MemoryFiles extends ForwardingJavaFileManager<JavaFileManager> {
    private static final URI NOWHERE = URI.create("memory:///file");

    private final List<ClassFile> visible;
    private final Map<String, byte[]> classes = new TreeMap<>();
    private final Map<String, Source> origins = new TreeMap<>();

    MemoryFiles(JavaFileManager libraries, List<ClassFile> visible) {
        super(libraries);
        this.visible = visible;
    }

    /** By internal name. */
    Map<String, byte[]> classes() {
        return classes;
    }

    Map<String, Source> origins() {
        return origins;
    }

    @Override
    public Iterable<JavaFileObject> list(
            Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
        if (location != StandardLocation.CLASS_PATH) {
            return super.list(location, packageName, kinds, recurse);
        }
        var files = new ArrayList<JavaFileObject>();
        visible.stream().filter(type -> type.isIn(packageName)).forEach(files::add);
        super.list(location, packageName, kinds, recurse).forEach(files::add);
        return files;
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
            Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
        String name = className.replace('.', '/');
        origins.put(name, (Source) requireNonNull(sibling));
        return new SimpleJavaFileObject(NOWHERE, kind) {
            @Override
            public OutputStream openOutputStream() {
                return new ByteArrayOutputStream() {
                    @Override
                    public void close() {
                        classes.put(name, toByteArray());
                    }
                };
            }
        };
    }

    /** A text to compile, under the name that its public class asks for. */
    static final class Source extends SimpleJavaFileObject {
        private final String className;
        private final String text;

        Source(String className, String text) {
            super(NOWHERE, Kind.SOURCE);
            this.className = className;
            this.text = text;
        }

        @Override
        public String getName() {
            return className + ".java";
        }

        @Override
        public URI toUri() {
            return URI.create("memory:///" + URLEncoder.encode(getName(), StandardCharsets.UTF_8));
        }

        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return kind == Kind.SOURCE && simpleName.equals(className);
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }
    }
}
