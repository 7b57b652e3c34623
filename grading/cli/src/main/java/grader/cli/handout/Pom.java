package grader.cli.handout;

import grader.text.Language;
import grader.text.Messages;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A handout's {@code pom.xml}. */
final class Pom {
    private static final List<String> FOR_ANY_TEST = List.of("junit-jupiter", "assertj-core", "byte-buddy");

    /** @param scope Maven's word for it */
    record Library(String group, String artifact, String version, String scope) {
        boolean isForStudents() {
            return scope.equals("compile");
        }
    }

    private Pom() {}

    /**
     * @param withTests whether there are tests to compile, which an exam may have without the checks
     * @param imposed the language of every student; none leaves each their system's
     */
    static String text(List<Library> ofTheLab, boolean withChecks, boolean withTests, @Nullable Language imposed) {
        var libraries = new LinkedHashMap<String, Library>();
        ofTheHarness().stream()
                .filter(library -> withChecks || withTests && FOR_ANY_TEST.contains(library.artifact()))
                .forEach(library -> libraries.put(library.group() + ':' + library.artifact(), library));
        // Where both name a library, the harness keeps the version that it was built with.
        ofTheLab.stream()
                .filter(library -> withTests || library.isForStudents())
                .forEach(library -> libraries.merge(
                        library.group() + ':' + library.artifact(),
                        library,
                        (ours, theirs) -> new Library(ours.group(), ours.artifact(), ours.version(), theirs.scope())));
        var translations = new ArrayList<Map<String, Object>>();
        if (imposed == null) {
            translations.add(sentences(Language.FR, "user.language"));
        }
        for (Language language : Language.values()) {
            translations.add(sentences(language, "lang"));
        }
        Map<String, Object> values = sentences(imposed == null ? Language.EN : imposed, "");
        values.put("libraries", libraries.values().stream().map(Pom::values).toList());
        values.put("withChecks", withChecks);
        values.put("translations", translations);
        return Stock.filled("versioned/pom.xml.in", values);
    }

    static List<Library> ofTheHarness() {
        return Stock.text("versioned/libraries.txt")
                .lines()
                .map(line -> line.split(":"))
                .map(parts -> new Library(parts[0], parts[1], parts[2], "test"))
                .toList();
    }

    private static Map<String, String> values(Library library) {
        return Map.of(
                "group", library.group(),
                "artifact", library.artifact(),
                "version", library.version(),
                "scope", library.scope());
    }

    /** What too old a Java or Maven is told, where this property has the language's code. */
    private static Map<String, Object> sentences(Language language, String property) {
        Messages messages = Messages.of(Pom.class, language);
        return new HashMap<>(Map.of(
                "property", property,
                "code", language.code(),
                "oldJava", messages.get("oldJava"),
                "oldMaven", messages.get("oldMaven")));
    }
}
