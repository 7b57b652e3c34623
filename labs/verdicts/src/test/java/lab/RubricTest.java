package lab;

import static org.assertj.core.api.Assertions.assertThat;

import grader.results.SubmissionResult;
import grader.rubric.ExerciseSpec;
import grader.source.SourceFile;
import grader.text.Language;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RubricTest {
    private static final String UNWRITTEN = "throw new UnsupportedOperationException(\"À écrire\");";
    private static final Pattern METHOD =
            Pattern.compile("(static (\\S+) \\w+\\(.*\\) \\{\\s*)" + Pattern.quote(UNWRITTEN));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mastermind | 29 | Couleur 1, Placement 1, encode 3, afficherCodeSecret 2, initialiserPlateau 1, \
            afficherPlateau 3, afficherCodePlacements 2, saisieUtilisateur 3, estPresente 1, aGagne 2, decode 5, main 4
            moutons | 25 | initChamp 4, afficherChamp 2, bouge 2, verifGrille 3, herbeAutour 3, evolue 6, \
            compterMouton 1, tournoi 3
            vie | 23 | initialiser 2, afficher 2, voisinsFinis 3, voisinsToriques 4, nouvelleValeur 2, \
            nouvelleMatrice 5, main 4
            mastermind-texte | 15 | afficheCombinaison 1, genereCombinaison 2, getCombinaison 3, bienPlaces 1, \
            malPlaces 4, jouer 3
            mastermind-graphique | 8 | getCombinaison 4, jouer 3
            """)
    void pointsAreThoseOfTheAssignment(String id, String total, String questions) {
        ExerciseSpec exercise = Lab.RUBRIC.exercise(id);
        assertThat(exercise.maxPoints()).hasToString(total);
        assertThat(exercise.questions().stream().map(question -> question.id() + " " + question.maxPoints()))
                .containsExactly(questions.split(", "));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, -3, Long.MAX_VALUE})
    void theReferenceScoresAHundred(long seed) {
        assertThat(Lab.grade(Lab.REFERENCE, seed, Language.EN, List.of()).points())
                .hasToString("100");
    }

    @Test
    void theSkeletonScoresNothing() {
        assertThat(Lab.grade(Lab.SKELETON, 1, Language.EN, List.of()).points()).hasToString("0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ;                                       | false | 0  | null
            System.out.println("Gagné 1 2");        | true  | 1  | grille
            System.out.println("Perdu 0 0");        | true  | 2  | new int[lignes][colonnes]
            System.out.print("31221\\n12\\n02113"); | false | 3  | new int[0][0]
            """)
    void noCheckIsPassedByAConstantAnswer(String statement, String truth, String number, String grid) {
        Map<String, String> results = Map.of("void", "", "boolean", truth, "int", number, "int[][]", grid);
        List<SourceFile> constant = Lab.SKELETON.stream()
                .map(file -> new SourceFile(
                        file.path(),
                        METHOD.matcher(file.text())
                                .replaceAll(method -> Matcher.quoteReplacement(
                                        method.group(1) + statement + "return " + results.get(method.group(2)) + ";"))))
                .toList();
        SubmissionResult result = Lab.grade(constant, 1, Language.EN, List.of());
        assertThat(constant).noneMatch(file -> file.text().contains(UNWRITTEN));
        assertThat(result.exercises())
                .allMatch(exercise -> exercise.compilerMessages().isEmpty());
        assertThat(result.points()).hasToString("0");
    }
}
