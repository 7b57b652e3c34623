import java.io.*;
import java.nio.file.*;
import java.util.*;

public class Notes {
    private static final File FOLDER = new File("saves");

    static {
        FOLDER.mkdir();
    }

    public static List<String> read(String name) throws IOException {
        try (var in = new Scanner(new File(name))) {
            return in.useDelimiter("\n").tokens().toList();
        }
    }

    public static File save(String name, String text) throws IOException {
        File file = new File(FOLDER, name);
        try (var out = new PrintWriter(file)) {
            out.print(text);
        }
        return file;
    }
}
