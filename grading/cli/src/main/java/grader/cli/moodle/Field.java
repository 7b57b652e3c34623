package grader.cli.moodle;

import grader.cli.marks.Sheet;
import grader.text.Language;

/** The columns of a worksheet that we read. */
enum Field {
    IDENTIFIER("Identifier", "Identifiant"),
    NAME("Full name", "Nom complet"),
    EMAIL("Email address", "Adresse de courriel"),
    ID_NUMBER("ID number", "Numéro d'identification"),
    GROUP("Group", "Groupe"),
    GRADE("Grade", "Note"),
    MAX("Maximum Grade", "Note maximale"),
    CHANGEABLE("Grade can be changed", "La note peut être modifiée"),
    MODIFIED("Last modified (grade)", "Dernière modification (note)"),
    COMMENT("Feedback comments", "Feedback par commentaires");

    private final String english;
    private final String french;

    Field(String english, String french) {
        this.english = english;
        this.french = french;
    }

    Sheet.Column column() {
        return new Sheet.Column(english, french);
    }

    /** Moodle's importer only knows this spelling. */
    String heading(Language language) {
        return language == Language.FR ? french : english;
    }
}
