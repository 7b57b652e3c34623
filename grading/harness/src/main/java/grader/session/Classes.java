package grader.session;

import grader.machine.Entry;
import grader.machine.Stop;
import grader.results.Outcome;
import grader.rewrite.Image;
import grader.rubric.Declaration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The student's classes in one loader, and the way into them. */
final class Classes {
    private final ClassLoader loader;
    private final @Nullable Entry[] byDeclaration;

    Classes(ClassLoader loader, int declarations) {
        byDeclaration = new Entry[declarations];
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
        Entry entry = byDeclaration[declaration.index()];
        if (entry == null) {
            entry = Image.entry(declaration.className(), loader);
            byDeclaration[declaration.index()] = entry;
        }
        return entry;
    }
}
