package grader.cli.results;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import com.google.gson.TypeAdapter;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import grader.results.FailedCheck;
import grader.results.Points;
import grader.text.Language;
import java.io.IOException;
import java.util.List;

/** How the results model is spelt in JSON. */
final class StoredJson {
    private StoredJson() {}

    static GsonBuilder builder() {
        return new GsonBuilder()
                .disableHtmlEscaping()
                .setStrictness(Strictness.STRICT)
                .registerTypeAdapter(Points.class, new PointsAdapter().nullSafe())
                .registerTypeAdapter(Language.class, new LanguageAdapter().nullSafe())
                .registerTypeAdapterFactory(new WholeRecords());
    }

    static GsonBuilder withoutFailures() {
        return builder()
                .registerTypeAdapter(
                        TypeToken.getParameterized(List.class, FailedCheck.class)
                                .getType(),
                        new SkippedList());
    }

    private static final class PointsAdapter extends TypeAdapter<Points> {
        @Override
        public void write(JsonWriter json, Points points) throws IOException {
            if (points.hundredths() % 100 == 0) {
                json.value(points.hundredths() / 100);
            } else {
                json.value(points.decimal().stripTrailingZeros());
            }
        }

        @Override
        public Points read(JsonReader json) throws IOException {
            return new Points(Math.round(json.nextDouble() * 100));
        }
    }

    private static final class LanguageAdapter extends TypeAdapter<Language> {
        @Override
        public void write(JsonWriter json, Language language) throws IOException {
            json.value(language.code());
        }

        @Override
        public Language read(JsonReader json) throws IOException {
            String code = json.nextString();
            return Language.parse(code).orElseThrow(() -> new JsonParseException("unknown language " + code));
        }
    }

    private static final class SkippedList extends TypeAdapter<List<?>> {
        @Override
        public void write(JsonWriter json, List<?> list) {
            throw new UnsupportedOperationException("Results without their failures are only for reading");
        }

        @Override
        public List<?> read(JsonReader json) throws IOException {
            json.skipValue();
            return List.of();
        }
    }
}
