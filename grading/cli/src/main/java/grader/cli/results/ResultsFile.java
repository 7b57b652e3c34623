package grader.cli.results;

import com.google.gson.FormattingStyle;
import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.JsonWriter;
import grader.cli.options.UserError;
import grader.results.SubmissionResult;
import grader.text.Language;
import grader.text.Messages;
import grader.text.Visible;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Reads and writes {@code results.json}. */
public final class ResultsFile {
    public static final String NAME = "results.json";

    private static final Gson GSON = StoredJson.builder().create();

    private ResultsFile() {}

    /** Knows points and languages, and refuses a record that lacks a component. */
    public static Gson gson() {
        return GSON;
    }

    /** The results file that an argument stands for: itself, or the one in that output folder. */
    public static Path locate(Path fileOrFolder) {
        return Files.isDirectory(fileOrFolder) ? fileOrFolder.resolve(NAME) : fileOrFolder;
    }

    /** @param language of the error for a missing, damaged or newer file */
    public static Results read(Path fileOrFolder, Language language) {
        return read(locate(fileOrFolder), language, GSON);
    }

    /** The same without the failed checks, which are most of the file. */
    public static Results readMarks(Path fileOrFolder, Language language) {
        return read(locate(fileOrFolder), language, StoredJson.withoutFailures().create());
    }

    private static Results read(Path file, Language language, Gson gson) {
        Messages messages = Messages.of(ResultsFile.class, language);
        if (!Files.isRegularFile(file)) {
            throw new UserError(messages.get("missing", file));
        }
        try {
            int schema = schemaOf(file);
            if (schema > Results.SCHEMA) {
                throw new UserError(messages.get("newer", file, schema, Results.SCHEMA));
            }
            try (Reader text = Files.newBufferedReader(file)) {
                return Consistency.checked(gson.fromJson(text, Results.class));
            }
        } catch (IOException | JsonParseException | IllegalStateException | NumberFormatException e) {
            throw new UserError(messages.get("damaged", file, causeOf(e)));
        }
    }

    /** Read apart, because a newer file may fail in any way before its schema is known. */
    private static int schemaOf(Path file) throws IOException {
        try (var json = new JsonReader(Files.newBufferedReader(file))) {
            json.beginObject();
            while (json.peek() == JsonToken.NAME) {
                if (json.nextName().equals("schema")) {
                    return json.nextInt();
                }
                json.skipValue();
            }
            throw new JsonParseException("no schema");
        }
    }

    /** What Gson found wrong, on one short line. */
    public static String causeOf(Throwable error) {
        Throwable cause = error.getCause();
        if (cause != null) {
            return causeOf(cause);
        }
        String line = String.valueOf(error.getMessage()).lines().findFirst().orElse("");
        // Gson starts with advice for programmers.
        return Visible.cut(line.replaceFirst("^Use JsonReader\\S+ to accept ", ""), 200);
    }

    /** Writes UTF-8 with line feeds and a submission per line, and leaves the stream open. */
    public static void write(Results results, OutputStream file) throws IOException {
        var text = new BufferedWriter(new OutputStreamWriter(file, StandardCharsets.UTF_8));
        JsonWriter json = GSON.newJsonWriter(text);
        json.setFormattingStyle(FormattingStyle.PRETTY);
        json.beginObject();
        JsonObject header = GSON.toJsonTree(results.withSubmissions(List.of())).getAsJsonObject();
        header.remove("submissions");
        if (results.handMarks().isEmpty()) {
            header.remove("handMarks");
        }
        if (results.work().isEmpty()) {
            header.remove("work");
        }
        for (var member : header.entrySet()) {
            GSON.toJson(member.getValue(), json.name(member.getKey()));
        }
        json.name("submissions").beginArray();
        for (SubmissionResult submission : results.submissions()) {
            json.jsonValue(GSON.toJson(submission));
        }
        json.endArray().endObject();
        text.append('\n').flush();
    }
}
