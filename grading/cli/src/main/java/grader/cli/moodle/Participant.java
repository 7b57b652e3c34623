package grader.cli.moodle;

import grader.cli.marks.Sheet;
import grader.results.Points;
import java.util.List;

/**
 * A row of the worksheet.
 *
 * @param name empty where blind marking hides it
 * @param aliases what else a roster may call them: their email address, their ID number
 * @param group empty unless groups submit
 */
record Participant(Sheet.Row row, String number, String name, List<String> aliases, String group, Points max) {
    String label() {
        return name.isEmpty() ? "Participant " + number : name + " (" + number + ')';
    }
}
