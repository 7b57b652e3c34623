package grader.rubric;

import grader.api.Exercise;
import grader.results.Points;
import grader.text.Language;
import grader.text.Messages;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** One exercise of the rubric. */
public final class ExerciseSpec {
    /** The question that every exercise ends with. */
    public static final String COMPILATION = "compilation";

    private final Class<?> view;
    private final Exercise annotation;
    private final String id;
    private final List<String> gradingOrder;
    private final List<QuestionSpec> questions;
    private final List<Declaration> declarations;

    ExerciseSpec(Class<?> view, List<QuestionSpec> questions, List<Declaration> declarations) {
        this.view = view;
        this.annotation = view.getAnnotation(Exercise.class);
        this.id = annotation.id();
        gradingOrder = Stream.concat(Stream.of(annotation.first()), Stream.of(annotation.questions()))
                .distinct()
                .toList();
        this.questions = questions;
        this.declarations = declarations;
    }

    public String id() {
        return id;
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

    /** In the order of grading. */
    public Stream<CheckSpec> checks() {
        return gradingOrder.stream().flatMap(id -> question(id).checks().stream());
    }

    public QuestionSpec question(String id) {
        return questions.stream()
                .filter(question -> question.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    public Declaration declarationOf(Method viewMethod) {
        return declarations.stream()
                .filter(declaration -> declaration.viewMethod().equals(viewMethod))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("Students do not write " + viewMethod));
    }

    /** Its methods that come before that question, those that have none of their own included. */
    List<Declaration> before(String question) {

        return declarations.stream()
                .filter(declaration -> gradingOrder.indexOf(declaration.name()) < gradingOrder.indexOf(question))
                .toList();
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
