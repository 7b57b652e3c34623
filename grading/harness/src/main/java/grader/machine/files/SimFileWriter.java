package grader.machine.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.nio.charset.Charset;

/** The twin of {@link FileWriter}. */
public class SimFileWriter extends OutputStreamWriter {
    public SimFileWriter(String file) throws IOException {
        super(new SimFileOutputStream(file), UTF_8);
    }

    public SimFileWriter(String file, boolean append) throws IOException {
        super(new SimFileOutputStream(file, append), UTF_8);
    }

    public SimFileWriter(String file, Charset charset) throws IOException {
        super(new SimFileOutputStream(file), charset);
    }

    public SimFileWriter(String file, Charset charset, boolean append) throws IOException {
        super(new SimFileOutputStream(file, append), charset);
    }

    public SimFileWriter(File file) throws IOException {
        super(new SimFileOutputStream(file), UTF_8);
    }

    public SimFileWriter(File file, boolean append) throws IOException {
        super(new SimFileOutputStream(file, append), UTF_8);
    }

    public SimFileWriter(File file, Charset charset) throws IOException {
        super(new SimFileOutputStream(file), charset);
    }

    public SimFileWriter(File file, Charset charset, boolean append) throws IOException {
        super(new SimFileOutputStream(file, append), charset);
    }
}
