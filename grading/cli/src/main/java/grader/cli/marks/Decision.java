package grader.cli.marks;

import static java.util.stream.Collectors.joining;

import grader.cli.options.UserError;
import grader.cli.results.Adjustment;
import grader.results.Points;
import grader.text.Language;
import grader.text.Messages;
import java.util.List;

/** An adjustment, with the part of the rubric that it is about. */
record Decision(Adjustment adjustment, Part part) {
    private static final Points HUNDRED = new Points(100_00);

    static Part partOf(Adjustment adjustment, Part total, Messages messages) {
        String question = adjustment.question();
        List<Part> found = question.isEmpty() ? List.of(total) : new NameIndex<>(total.all(), Part::key).find(question);
        found = found.isEmpty() ? new NameIndex<>(total.all(), Part::label).find(question) : found;
        if (found.isEmpty() && NameIndex.fold(question).equals("total")) {
            found = List.of(total);
        }
        if (found.size() != 1) {
            String choices = (found.isEmpty() ? total.parts() : found)
                    .stream().map(Part::key).collect(joining(", "));
            String key = found.isEmpty() ? "adjust.noQuestion" : "adjust.whichQuestion";
            throw new UserError(messages.get(key, adjustment.student(), question, choices));
        }
        return found.getFirst();
    }

    static Decision of(Adjustment adjustment, Part total, Messages messages) {
        Part part = partOf(adjustment, total, messages);
        if (adjustment.kind() == Adjustment.Kind.SET && adjustment.value().compareTo(part.max()) > 0) {
            throw new UserError(messages.get(
                    "adjust.tooMany",
                    adjustment.student(),
                    adjustment.value().format(messages.language()),
                    part.max().format(messages.language())));
        }
        return new Decision(adjustment, part);
    }

    /** Questions come first and the total last, so that a late penalty also applies to points won on appeal. */
    int rank() {
        return (part.isQuestion() ? 0 : part.isTotal() ? 4 : 2) + (isSet() ? 0 : 1);
    }

    boolean isSet() {
        return adjustment.kind() == Adjustment.Kind.SET;
    }

    boolean givesPoints() {
        return isSet()
                || adjustment.kind() == Adjustment.Kind.ADD
                        && adjustment.value().hundredths() > 0;
    }

    boolean fillsQuestionByHand() {
        return isSet() && part.isQuestion() && part.byHand();
    }

    /** Such as one for lateness: it is about the student, where any other adjustment is about the work. */
    boolean isPenaltyOnTotal() {
        return part.isTotal() && !isSet() && adjustment.value().hundredths() < 0;
    }

    String askAgain(Messages messages) {
        return messages.get("await.confirm", name(messages), adjustment.reason());
    }

    /** A penalty, a bonus or a question given to the whole class does not show that anyone looked at the upload. */
    boolean settlesFlag() {
        return isSet()
                ? !part.isQuestion()
                : part.isTotal() && adjustment.value().equals(Points.ZERO);
    }

    /** Changes the points of the part and of those that contain it, and says what was done. */
    String apply(List<Points> points, List<Part> parts, Messages messages) {
        Points before = points.get(part.index());
        Points wanted = switch (adjustment.kind()) {
            case SET -> adjustment.value();
            case ADD -> before.plus(adjustment.value());
            case PERCENT -> before.plus(adjustment.value().scaled(HUNDRED, before));
        };
        Points after = new Points(Math.clamp(wanted.hundredths(), 0, part.max().hundredths()));
        for (Part holder : parts) {
            if (holder.contains(part)) {
                points.set(holder.index(), points.get(holder.index()).plus(after.minus(before)));
            }
        }
        Language language = messages.language();
        return messages.get(
                before.equals(after) ? "note.kept" : "note.changed",
                name(messages),
                before.format(language),
                after.format(language),
                adjustment.reason());
    }

    private String name(Messages messages) {
        return part.isTotal() ? messages.get("note.total") : part.key();
    }
}
