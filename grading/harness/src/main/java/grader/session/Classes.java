package grader.session;

import grader.machine.Entry;
import grader.machine.Stop;
import grader.results.Outcome;
import grader.rewrite.Image;
import grader.rubric.Declaration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The student's classes in one loader, and the way into them. */
final class Classes {
    private final ClassLoader loader;
    private final Map<String, Entry> entries = new HashMap<>();

    Classes(ClassLoader loader) {
        this.loader = loader;
    }

    void initialise(Declaration declaration) throws Throwable {
        entryOf(declaration).call(Entry.INITIALISE, new Object[0]);
    }

    /** Throws whatever the student's code does. */
    @Nullable
    Object invoke(Declaration declaration, @Nullable Object[] arguments) throws Throwable {
        Object result = entryOf(declaration).call(declaration.index(), arguments);
        if (result == Entry.ABSENT) {
            throw new Stop(Outcome.WRONG_DECLARATION, declaration.sourceName(), List.of());
        }
        return result;
    }

    private Entry entryOf(Declaration declaration) {
        Entry entry = entries.get(declaration.className());
        if (entry == null) {
            entry = Image.entry(declaration.className(), loader);
            entries.put(declaration.className(), entry);
        }
        return entry;
    }
}
