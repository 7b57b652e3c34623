package grader.machine.files;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The lab's resources as a class path shows them, and the URLs of the machine's files. */
public final class Resources {
    private Resources() {}

    /** @param name from the root of the class path */
    public static @Nullable URL find(String name) {
        if (name.startsWith("/")) {
            return null;
        }
        Path file = SimPath.of(Volume.CLASS_PATH, name).normalize();
        return file.startsWith(Volume.CLASS_PATH) && Files.exists(file) ? urlOf(file.toUri()) : null;
    }

    /** One that opens the machine's file, whoever it is handed to. */
    @SuppressWarnings("deprecation") // URL.of takes no handler for files
    public static URL urlOf(URI file) {
        try {
            return new URL("file", "", -1, URI.create(file.toASCIIString()).getRawPath(), new Handler());
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static InputStream open(URL file) throws IOException {
        return new BufferedInputStream(
                new SimFileInputStream(URI.create(file.getPath()).getPath()));
    }

    private static final class Handler extends URLStreamHandler {
        @Override
        protected URLConnection openConnection(URL file) {
            return new URLConnection(file) {
                @Override
                public void connect() {}

                @Override
                public InputStream getInputStream() throws IOException {
                    return open(file);
                }
            };
        }
    }
}
