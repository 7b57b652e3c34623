package grader.rubric;

import grader.api.Exercise;
import grader.results.Points;
import grader.text.Language;
import grader.text.Messages;
import java.lang.reflect.Field;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** One exercise of the rubric. */
public final class ExerciseSpec {
    /** The question that every exercise ends with. */
    public static final String COMPILATION = "compilation";

    private final Class<?> view;
    private final Exercise annotation;
    private final List<QuestionSpec> questions;
    private final List<Declaration> declarations;

    ExerciseSpec(Class<?> view, List<QuestionSpec> questions, List<Declaration> declarations) {
        this.view = view;
        this.annotation = view.getAnnotation(Exercise.class);
        this.questions = questions;
        this.declarations = declarations;
    }

    public String id() {
        return annotation.id();
    }

    public Class<?> view() {
        return view;
    }

    public String className() {
        return annotation.className();
    }

    public String simpleName() {
        return className().substring(className().lastIndexOf('.') + 1);
    }

    public String packageName() {
        return className().substring(0, className().lastIndexOf('.'));
    }

    public String title(Language language) {
        return Messages.of(view, language).get("title");
    }

    /** All but {@link #COMPILATION}, which has no check. */
    public List<QuestionSpec> questions() {
        return questions;
    }

    public List<Declaration> declarations() {
        return declarations;
    }

    public Points compilationPoints() {
        return Points.of(annotation.compilation());
    }

    public Points maxPoints() {
        return Points.sum(questions, QuestionSpec::maxPoints).plus(compilationPoints());
    }

    public boolean needs(ExerciseSpec other) {
        return List.of(annotation.needs()).contains(other.view);
    }

    List<Class<?>> given() {
        return List.of(annotation.given());
    }

    /** The whole-number constants that the assignment states, by name. */
    public SortedMap<String, Integer> constants() {
        var constants = new TreeMap<String, Integer>();
        for (Field field : view.getDeclaredFields()) {
            if (field.getType() == int.class) {
                field.setAccessible(true);
                try {
                    constants.put(field.getName(), field.getInt(null));
                } catch (IllegalAccessException e) {
                    throw new IllegalStateException(e);
                }
            }
        }
        return constants;
    }
}
