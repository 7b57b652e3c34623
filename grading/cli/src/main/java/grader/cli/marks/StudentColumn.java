package grader.cli.marks;

/**
 * Where a roster or a list of adjustments names its students.
 *
 * @param firstName -1 unless names are split over two columns
 */
record StudentColumn(int firstName, int name) {
    private static final Sheet.Column WHOLE_NAME = new Sheet.Column(
            "student", "étudiant", "étudiante", "étudiant(e)", "élève", "student name", "full name", "nom complet");
    private static final Sheet.Column LAST_NAME =
            new Sheet.Column("name", "nom", "last name", "surname", "nom de famille");
    private static final Sheet.Column FIRST_NAME = new Sheet.Column("first name", "prénom");
    static final Sheet.Column HEADING = WHOLE_NAME.or(LAST_NAME);

    static StudentColumn in(Sheet sheet) {
        return new StudentColumn(sheet.find(WHOLE_NAME) < 0 ? sheet.find(FIRST_NAME) : -1, sheet.find(HEADING));
    }

    String text(Sheet.Row row) {
        return (row.text(firstName) + ' ' + row.text(name)).strip();
    }
}
