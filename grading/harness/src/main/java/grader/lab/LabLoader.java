package grader.lab;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Has a lab's libraries and resources, and some classes that are loaded as they were compiled. */
public final class LabLoader extends URLClassLoader {
    /** What tests and the tool must see as the same classes. */
    private static final Pattern SHARED = Pattern.compile("(java|grader|junit|org\\.(junit|opentest4j|hamcrest))\\.");

    private final Map<String, byte[]> classes;
    private final Map<String, byte[]> resources;

    public LabLoader(List<Path> libraries, Map<String, byte[]> classes, Map<String, byte[]> resources) {
        super("lab", libraries.stream().map(LabLoader::urlOf).toArray(URL[]::new), LabLoader.class.getClassLoader());
        this.classes = classes;
        this.resources = resources;
    }

    /** Its own classes and libraries come first: the class path may have other copies, or other versions, of them. */
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = classes.get(name.replace('.', '/'));
        if (bytes == null
                && (SHARED.matcher(name).lookingAt() || findResource(name.replace('.', '/') + ".class") == null)) {
            return super.loadClass(name, resolve);
        }
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            return bytes == null ? findClass(name) : defineClass(name, bytes, 0, bytes.length);
        }
    }

    @Override
    public @Nullable URL getResource(String name) {
        byte[] bytes = resources.get(name);
        if (bytes == null) {
            return super.getResource(name);
        }
        try {
            return URL.of(new URI("lab", null, "/" + name, null), new InMemory(bytes));
        } catch (URISyntaxException | MalformedURLException e) {
            throw new IllegalArgumentException(name, e);
        }
    }

    private static URL urlOf(Path jar) {
        try {
            return jar.toUri().toURL();
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static final class InMemory extends URLStreamHandler {
        private final byte[] bytes;

        InMemory(byte[] bytes) {
            this.bytes = bytes;
        }

        @Override
        protected URLConnection openConnection(URL address) {
            return new URLConnection(address) {
                @Override
                public void connect() {
                    connected = true;
                }

                @Override
                public InputStream getInputStream() {
                    return new ByteArrayInputStream(bytes);
                }
            };
        }
    }
}
