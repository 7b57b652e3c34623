package grader.cli.handout;

import grader.lab.Dependency;
import grader.text.Language;
import grader.text.Messages;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A handout's {@code pom.xml}. */
final class Pom {
    private static final List<String> FOR_ANY_TEST = List.of("junit-jupiter", "assertj-core", "byte-buddy");

    private Pom() {}

    /**
     * @param withTests whether there are tests to compile, which an exam may have without the checks
     * @param imposed the language of every student; none leaves each their system's
     */
    static String text(List<Dependency> ofTheLab, boolean withChecks, boolean withTests, @Nullable Language imposed) {
        var libraries = new LinkedHashMap<String, Dependency>();
        // Where both name a library, the harness keeps the version that it was built with.
        Stream.concat(
                        ofTheHarness().stream()
                                .filter(library ->
                                        withChecks || withTests && FOR_ANY_TEST.contains(library.artifact())),
                        ofTheLab.stream().filter(library -> withTests || library.forStudents()))
                .forEach(library -> libraries.merge(
                        library.group() + ':' + library.artifact(),
                        library,
                        (ours, theirs) ->
                                new Dependency(ours.group(), ours.artifact(), ours.version(), theirs.forStudents())));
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

    static List<Dependency> ofTheHarness() {
        return Stock.text("versioned/libraries.txt")
                .lines()
                .map(line -> line.split(":"))
                .map(parts -> new Dependency(parts[0], parts[1], parts[2], false))
                .toList();
    }

    private static Map<String, String> values(Dependency library) {
        return Map.of(
                "group", library.group(),
                "artifact", library.artifact(),
                "version", library.version(),
                "scope", library.forStudents() ? "compile" : "test");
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
