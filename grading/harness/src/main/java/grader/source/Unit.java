package grader.source;

import java.util.List;

/**
 * A submitted file that is ready for the compiler, with its lines at their numbers.
 *
 * @param outline of its text, once moved to the lab's package and rid of copies of other classes
 * @param className the name that the file should have, without {@code .java}
 * @param classes the expected top-level classes that it holds; none for a helper
 */
public record Unit(
        SourceFile file, Outline outline, String packageName, String className, List<ExpectedClass> classes) {
    /** Whether it uses a class of the JDK by that simple name, unless its own package has one. */
    public boolean takesFromJdk(String name) {
        return outline.words().contains(name) && Links.isInJdk(name, outline.imports());
    }
}
