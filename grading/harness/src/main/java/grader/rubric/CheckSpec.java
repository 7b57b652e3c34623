package grader.rubric;

import grader.results.Points;
import grader.text.Language;
import grader.text.Messages;
import java.lang.reflect.Method;
import java.util.List;

/**
 * One check of the rubric.
 *
 * @param questionKey names its question in the whole lab, as {@code exercise/question}
 * @param key names it in the whole lab, as {@code exercise/question/check}
 *
 */
public record CheckSpec(
        String exercise,
        String question,
        String questionKey,
        String key,
        Method method,
        Points points,
        List<String> after) {
    public String id() {
        return method.getName();
    }

    public String title(Language language) {
        return Messages.of(method.getDeclaringClass(), language).get(id());
    }
}
