package grader.cli.results;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import grader.results.Points;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gson leaves null whatever is absent or unknown to it; this refuses that, unless the component is nullable. */
final class WholeRecords implements TypeAdapterFactory {
    @Override
    public <T> @Nullable TypeAdapter<T> create(Gson gson, TypeToken<T> type) {
        if (!type.getRawType().isRecord() || type.getRawType() == Points.class) {
            return null;
        }
        TypeAdapter<T> plain = gson.getDelegateAdapter(this, type);
        List<Method> required = Arrays.stream(type.getRawType().getRecordComponents())
                .filter(component -> !component.getType().isPrimitive())
                .filter(component -> !component.getAnnotatedType().isAnnotationPresent(Nullable.class))
                .map(RecordComponent::getAccessor)
                .toList();
        required.forEach(accessor -> accessor.setAccessible(true));
        return new TypeAdapter<>() {
            @Override
            public void write(JsonWriter json, T value) throws IOException {
                plain.write(json, value);
            }

            @Override
            public @Nullable T read(JsonReader json) throws IOException {
                T value = plain.read(json);
                for (Method accessor : required) {
                    if (value != null && isMissing(accessor, value)) {
                        throw new JsonParseException(
                                "no valid " + accessor.getName() + " at " + json.getPreviousPath());
                    }
                }
                return value;
            }
        };
    }

    private static boolean isMissing(Method accessor, Object record) {
        try {
            Object component = accessor.invoke(record);
            return component == null || component instanceof ArrayList<?> list && list.contains(null);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
