package grader.cli.compare;

import grader.cli.UserError;
import grader.cli.marks.ClassMarks;
import grader.cli.marks.NameIndex;
import grader.cli.marks.Student;
import grader.cli.results.Results;
import grader.cli.results.ResultsFile;
import grader.text.Messages;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** One of the two things compared: a run, a group or a student. */
record Side(String label, Results results, ClassMarks marks) {
    static Side read(Path run, Messages messages) {
        Results results = ResultsFile.readMarks(run, messages.language());
        if (results.submissions().isEmpty()) {
            throw new UserError(messages.get("empty", run));
        }
        return new Side(run.toString(), results, ClassMarks.of(results, messages.language()));
    }

    Side group(String name, Messages messages) {
        Map<String, ClassMarks> groups = marks.byGroup();
        var found = new NameIndex<>(groups.entrySet(), Map.Entry::getKey).find(name);
        if (found.size() != 1) {
            throw new UserError(
                    groups.isEmpty()
                            ? messages.get("noGroups", label)
                            : messages.get("noGroup", label, name, String.join(", ", groups.keySet())));
        }
        return new Side(found.get(0).getKey(), results, found.get(0).getValue());
    }

    Side student(String name, Messages messages) {
        List<Student> found = new NameIndex<>(marks.students(), Student::name).find(name);
        found = found.isEmpty() ? new NameIndex<>(marks.students(), Student::submissionId).find(name) : found;
        found = found.isEmpty() ? new NameIndex<>(marks.students(), Student::personalName).find(name) : found;
        if (found.isEmpty()) {
            throw new UserError(messages.get("noStudent", label, name));
        }
        if (found.size() > 1) {
            throw new UserError(messages.get(
                    "whichStudent", name, found.get(0).name(), found.get(1).name()));
        }
        Student student = found.get(0);
        return new Side(student.name(), results, marks.only(student::equals));
    }
}
