package grader.machine.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.FileReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.Charset;

/** The twin of {@link FileReader}. */
public class SimFileReader extends InputStreamReader {
    public SimFileReader(String file) throws FileNotFoundException {
        super(new SimFileInputStream(file), UTF_8);
    }

    public SimFileReader(String file, Charset charset) throws IOException {
        super(new SimFileInputStream(file), charset);
    }

    public SimFileReader(File file) throws FileNotFoundException {
        super(new SimFileInputStream(file), UTF_8);
    }

    public SimFileReader(File file, Charset charset) throws IOException {
        super(new SimFileInputStream(file), charset);
    }
}
