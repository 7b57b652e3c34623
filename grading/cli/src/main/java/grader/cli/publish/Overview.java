package grader.cli.publish;

import grader.cli.marks.ClassMarks;
import grader.cli.marks.Part;
import grader.cli.marks.Statistics;
import java.util.Comparator;
import java.util.List;

/**
 * How a class, or one of its groups, did. Each figure is over the students who have points for its part.
 *
 * @param group empty for the whole class
 * @param questions from hardest to easiest
 */
record Overview(
        String group,
        int students,
        Row total,
        String meanOutOfTwenty,
        List<Row> exercises,
        List<Row> questions,
        List<CommonMistake> mistakes) {

    /** @param exercise the title of a question's exercise; else empty */
    record Row(String label, String exercise, Statistics statistics, Figures figures) {
        String max() {
            return figures.of(statistics.max());
        }

        String mean() {
            return figure(figures.of(statistics.mean()));
        }

        String median() {
            return figure(figures.of(statistics.median()));
        }

        String lowest() {
            return figure(figures.of(statistics.lowest()));
        }

        String highest() {
            return figure(figures.of(statistics.highest()));
        }

        String success() {
            return figure(figures.percent(statistics.successPercent()));
        }

        long width() {
            return Math.round(statistics.meanPercent());
        }

        Histogram histogram() {
            return Histogram.of(statistics, figures);
        }

        private String figure(String text) {
            return statistics.isEmpty() ? "-" : text;
        }
    }

    static Overview of(String group, ClassMarks marks, Figures figures) {
        Statistics total = marks.statistics(marks.total());
        List<Part> exercises = marks.total().parts();
        return new Overview(
                group,
                marks.students().size(),
                new Row("", "", total, figures),
                total.isEmpty() ? "-" : figures.of(marks.outOfTwenty(total.mean())),
                exercises.stream()
                        .map(exercise -> new Row(exercise.label(), "", marks.statistics(exercise), figures))
                        .toList(),
                exercises.stream()
                        .flatMap(exercise -> exercise.parts().stream()
                                .map(question -> new Row(
                                        question.title(), exercise.label(), marks.statistics(question), figures)))
                        .filter(row -> !row.statistics().isEmpty())
                        .sorted(Comparator.comparingDouble(
                                row -> row.statistics().meanPercent()))
                        .toList(),
                CommonMistake.among(marks.students()));
    }

    int marked() {
        return total.statistics().count();
    }

    /** Questions have points before anybody has a mark, while others wait to be marked by hand. */
    boolean hasPoints() {
        return hasMarks() || !questions.isEmpty();
    }

    boolean hasMarks() {
        return marked() > 0;
    }
}
