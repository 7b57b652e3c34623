package grader.session;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Sorts a refused member by what the student was after, so that the report can say what to do instead. */
final class Alternatives {
    private static final List<Map.Entry<String, Pattern>> TOPICS = List.of(
            Map.entry("given", Pattern.compile("^(?!(new )?(javax?|jdk|sun|com\\.sun|org)\\.)")),
            Map.entry("window", Pattern.compile("javax\\.swing|java\\.awt")),
            Map.entry("file", Pattern.compile("java\\.io|java\\.nio|Scanner|Formatter")),
            Map.entry("thread", Pattern.compile("Thread|concurrent|Timer|\\.wait")),
            Map.entry("reflection", Pattern.compile("java\\.lang\\.(reflect|invoke|Class)")),
            Map.entry("process", Pattern.compile("Process|Runtime")));

    private Alternatives() {}

    static String topicOf(String member) {
        return TOPICS.stream()
                .filter(topic -> topic.getValue().matcher(member).find())
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse("other");
    }
}
