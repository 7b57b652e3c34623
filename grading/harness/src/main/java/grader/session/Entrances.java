package grader.session;

import grader.machine.Entry;
import grader.machine.Place;
import grader.machine.Stop;
import grader.results.Outcome;
import grader.rewrite.Image;
import grader.rubric.Declaration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The student's classes in one loader, and the way that views take into them. */
final class Entrances {
    private final ClassLoader loader;
    private final Map<String, Entry> byClass = new HashMap<>();

    Entrances(ClassLoader loader) {
        this.loader = loader;
    }

    void initialise(Declaration declaration) throws Throwable {
        entryOf(declaration).call(Entry.INITIALISE, new Object[0]);
    }

    /** Throws whatever the student's code does. */
    @Nullable
    Object invoke(Declaration declaration, int index, @Nullable Object[] arguments) throws Throwable {
        Object result = entryOf(declaration).call(index, arguments);
        if (result == Entry.ABSENT) {
            throw new Stop(
                    Outcome.WRONG_DECLARATION,
                    declaration.name(),
                    List.of(new Place(
                            declaration.target().owner(), declaration.target().name(), 0)));
        }
        return result;
    }

    private Entry entryOf(Declaration declaration) {
        Entry entry = byClass.get(declaration.target().owner());
        if (entry == null) {
            entry = Image.entry(declaration.target().owner(), loader);
            byClass.put(declaration.target().owner(), entry);
        }
        return entry;
    }
}
