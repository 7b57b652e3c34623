package grader.cli.marks;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import grader.cli.marks.AdjustFile.Row;
import grader.cli.options.UserError;
import grader.cli.results.HandMark;
import grader.cli.results.Results;
import grader.results.SubmissionResult;
import grader.text.Messages;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Combines the markers' files with what earlier runs were given. Each marker replaces only their own marks. */
final class HandMarkPool {
    private record Key(String submission, String question, String marker) {
        static Key of(HandMark mark) {
            return new Key(mark.submission(), mark.question(), mark.marker());
        }
    }

    private final Results results;
    private final Messages messages;
    private final Map<String, SubmissionResult> submissions;
    /** Those of this command's files come last, in the order of the files. */
    private final Map<Key, HandMark> marks = new LinkedHashMap<>();

    private final Map<Key, Row<HandMark>> rows = new HashMap<>();
    private final Map<List<Object>, String> storedWork = new HashMap<>();

    HandMarkPool(Results results, Messages messages) {
        this.results = results;
        this.messages = messages;
        submissions = results.submissions().stream().collect(toMap(SubmissionResult::id, one -> one));
        results.handMarks().forEach(mark -> marks.put(Key.of(mark), mark));
        results.handMarks().forEach(mark -> storedWork.put(content(mark), mark.work()));
    }

    /** Next week's lab may have the same students and questions; only the work tells its files from these. */
    void addSaved(AdjustFile.OfHandMarks file, Map<String, Set<String>> superseded) {
        for (Row<HandMark> row : file.rows()) {
            if (!submissions.containsKey(row.value().submission())) {
                throw new UserError(messages.get(
                        "hand.nobody", row.place(messages), row.value().submission()));
            }
        }
        if (file.rows().stream()
                .map(Row::value)
                .noneMatch(mark -> isCurrent(mark)
                        || superseded.getOrDefault(mark.submission(), Set.of()).contains(mark.work()))) {
            throw new UserError(messages.get("hand.otherWork", file.path()));
        }
        file.rows().forEach(this::add);
    }

    /** A mark that is given again unchanged stays as it is stored: outdated, confirmed or overruled. */
    void add(Row<HandMark> row) {
        HandMark mark = row.value();
        Key key = Key.of(mark);
        Row<HandMark> twin = rows.get(key);
        if (twin != null
                && twin.value().revision() == mark.revision()
                && !Objects.equals(twin.value().points(), mark.points())) {
            throw conflict(twin.value(), twin.place(messages), mark, row.place(messages));
        }
        HandMark stored = marks.get(key);
        if (stored != null && stored.revision() > mark.revision()) {
            return;
        }
        boolean unchanged = stored != null
                && stored.revision() == mark.revision()
                && Objects.equals(stored.points(), mark.points())
                && stored.comments().equals(mark.comments());
        marks.remove(key);
        marks.put(
                key,
                stored != null && unchanged
                        ? stored
                        : mark.forWork(storedWork.getOrDefault(content(mark), mark.work())));
        rows.put(key, row);
    }

    /** A sheet does not say what work it is about, so a row that was given before, from any folder, keeps its own. */
    private static List<Object> content(HandMark mark) {
        return List.of(
                mark.submission(), mark.question(), String.valueOf(mark.points()), mark.comments(), mark.revision());
    }

    /** @throws UserError naming two markers who give the same work different points, unless the last overrules */
    void settle(boolean overrule) {
        var rivals = marks.values().stream()
                .filter(mark -> mark.points() != null && isCurrent(mark))
                .filter(mark -> !mark.isOverruled() || overrule && rows.containsKey(Key.of(mark)))
                .collect(groupingBy(mark -> List.of(mark.submission(), mark.question()), LinkedHashMap::new, toList()));
        for (List<HandMark> group : rivals.values()) {
            HandMark last = group.getLast();
            marks.put(Key.of(last), last.overruled(false));
            for (HandMark other : group) {
                if (!Objects.equals(other.points(), last.points())) {
                    if (!overrule) {
                        throw conflict(other, place(other), last, place(last));
                    }
                    marks.put(Key.of(other), other.overruled(true));
                }
            }
        }
    }

    /** For each question that has points only for earlier work, the latest of them. False if there is none. */
    boolean confirm(SubmissionResult submission) {
        List<HandMark> outdated = marks.values().stream()
                .filter(mark -> mark.submission().equals(submission.id()))
                .filter(mark -> mark.points() != null && !mark.isOverruled())
                .collect(groupingBy(HandMark::question))
                .values()
                .stream()
                .filter(group -> group.stream().noneMatch(this::isCurrent))
                .map(List::getLast)
                .toList();
        outdated.forEach(mark -> marks.put(Key.of(mark), mark.forWork(results.workOf(submission))));
        return !outdated.isEmpty();
    }

    /** In an order that does not depend on that of the files. */
    List<HandMark> all() {
        return marks.values().stream()
                .sorted(Comparator.comparing(HandMark::submission)
                        .thenComparing(HandMark::question)
                        .thenComparing(HandMark::revision)
                        .thenComparing(HandMark::marker))
                .toList();
    }

    private boolean isCurrent(HandMark mark) {
        SubmissionResult submission = submissions.get(mark.submission());
        return submission != null && results.isCurrent(mark.work(), submission);
    }

    private String place(HandMark mark) {
        Row<HandMark> row = rows.get(Key.of(mark));
        return row == null
                ? messages.get("place.earlier", Objects.requireNonNullElse(mark.file(), mark.marker()))
                : row.place(messages);
    }

    private UserError conflict(HandMark one, String onePlace, HandMark other, String otherPlace) {
        return new UserError(messages.get(
                one.marker().equals(other.marker()) ? "hand.twice" : "hand.conflict",
                one.submission(),
                one.question(),
                describe(one, onePlace),
                describe(other, otherPlace)));
    }

    private String describe(HandMark mark, String place) {
        String points =
                mark.points() == null ? "-" : requireNonNull(mark.points()).format(messages.language());
        return mark.file() == null
                ? messages.get("hand.fromSheet", points, place)
                : messages.get("hand.fromMarker", points, place, mark.marker());
    }
}
