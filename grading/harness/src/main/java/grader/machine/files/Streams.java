package grader.machine.files;

import static java.util.Objects.requireNonNull;

import java.io.BufferedWriter;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UnsupportedEncodingException;
import java.io.Writer;
import java.nio.channels.Channel;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.OpenOption;
import org.jspecify.annotations.Nullable;

/**
 * Opens files as {@code java.io} does. The public methods serve the JDK's constructors that take a file, which are given
 * a stream instead: a file is a {@link File} or its name, and a charset is a {@link Charset} or its name.
 */
public final class Streams {
    private Streams() {}

    public static OutputStream output(Object file) throws FileNotFoundException {
        return new SimFileOutputStream(nameOf(file));
    }

    public static Writer writer(Object file, Object charset) throws IOException {
        Charset encoding = charset(charset);
        return new BufferedWriter(new OutputStreamWriter(output(file), encoding));
    }

    /** As for a {@code Scanner} on a file, a byte that is no character ends the input. */
    public static Readable readable(Object file, Object charset) throws FileNotFoundException {
        Charset encoding = charset instanceof String name ? Charset.forName(name) : (Charset) charset;
        return new InputStreamReader(new SimFileInputStream(nameOf(file)), encoding.newDecoder());
    }

    static FileChannel open(String name, OpenOption... options) throws FileNotFoundException {
        try {
            if (name.isEmpty()) {
                throw new NoSuchFileException(name);
            }
            return FileChannel.open(SimPath.of(name), options);
        } catch (InvalidPathException e) {
            throw new FileNotFoundException("Invalid file path");
        } catch (IOException e) {
            throw new FileNotFoundException(new File(name).getPath() + " (" + reason(e) + ")");
        }
    }

    /** In Linux's words. */
    static @Nullable String reason(IOException failure) {
        return switch (failure) {
            case NoSuchFileException _ -> "No such file or directory";
            case AccessDeniedException _ -> "Permission denied";
            case FileSystemException other -> other.getReason();
            default -> failure.getMessage();
        };
    }

    static void checkOpen(Channel channel) throws IOException {
        if (!channel.isOpen()) {
            throw new IOException("Stream Closed");
        }
    }

    private static Charset charset(Object charset) throws UnsupportedEncodingException {
        try {
            return charset instanceof String name ? Charset.forName(name) : (Charset) requireNonNull(charset);
        } catch (IllegalArgumentException unknown) {
            throw new UnsupportedEncodingException(charset.toString());
        }
    }

    private static String nameOf(Object file) {
        return file instanceof File named ? named.getPath() : (String) file;
    }
}
