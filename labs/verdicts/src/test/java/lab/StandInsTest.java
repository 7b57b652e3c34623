package lab;

import static org.assertj.core.api.Assertions.assertThat;

import grader.results.ExerciseResult;
import grader.results.Points;
import grader.results.QuestionResult;
import grader.rubric.Declaration;
import grader.text.Language;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** One mistake costs once. */
class StandInsTest {
    private static final List<String> HELPERS = List.of(
            "estPresente",
            "aGagne",
            "decode",
            "verifGrille",
            "herbeAutour",
            "compterMouton",
            "voisinsFinis",
            "voisinsToriques",
            "nouvelleValeur",
            "nouvelleMatrice",
            "bienPlaces",
            "malPlaces",
            "encode",
            "bouge",
            "genereCombinaison",
            "saisieUtilisateur",
            "initialiser",
            "getCombinaison");

    static Stream<Sample> brokenHelpers() {
        return Lab.RUBRIC.declarations().stream()
                .filter(helper -> HELPERS.contains(helper.name()))
                .flatMap(helper -> Stream.of(
                        broken(helper, "throw new UnsupportedOperationException(\"À écrire\");", ""),
                        broken(helper, "throw new IllegalStateException();", ""),
                        broken(helper, "int typo = ;", " compilation")));
    }

    @ParameterizedTest
    @MethodSource("brokenHelpers")
    void aBrokenHelperCostsItsOwnQuestionOnly(Sample sample) {
        ExerciseResult result = Lab.grade(sample, 1, Language.EN);
        assertThat(Lab.verdict(result)).isEqualTo(sample.verdict());
        assertThat(result.questions().stream().flatMap(question -> question.standIns().stream()))
                .contains(sample.verdict().split(" ")[0]);
    }

    @Test
    void twoCountsThatOnlyCallEachOtherEarnNothing() {
        var sample = new Sample("each other", "JeuDeLaVie", "JeuDeLaVie", """
                static int voisinsFinis(int[][] g, int l, int c, int i, int j) { return voisinsToriques(g, l, c, i, j); }
                static int voisinsToriques(int[][] g, int l, int c, int i, int j) { return voisinsFinis(g, l, c, i, j); }
                """, "");
        assertThat(Lab.grade(sample, 1, Language.EN).questions())
                .filteredOn(question -> question.id().startsWith("voisins"))
                .extracting(QuestionResult::points)
                .containsExactly(Points.ZERO, Points.ZERO);
    }

    private static Sample broken(Declaration helper, String body, String alsoLost) {
        String className = helper.target().owner().substring("td/".length());
        return new Sample(
                helper.questionKey() + ": " + body,
                className,
                className,
                header(className, helper.name()) + " {\n" + body + "\n}",
                helper.name() + alsoLost);
    }

    private static String header(String className, String method) {
        return Lab.SKELETON.stream()
                .filter(file -> file.name().equals(className + ".java"))
                .flatMap(file -> Pattern.compile("static \\S+ " + method + "\\([^)]*\\)")
                        .matcher(file.text())
                        .results())
                .findFirst()
                .orElseThrow()
                .group();
    }
}
