package grader.likeness;

import static org.assertj.core.api.Assertions.assertThat;

import grader.author.Labs;
import grader.results.Likeness;
import grader.session.Grader;
import grader.session.Settings;
import grader.source.SourceFile;
import grader.text.Language;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LikenessReaderTest {
    private static final String SKELETON = "class Sums { static int sum(int[] all) { throw new Error(); } }";
    private static final String WORK = """
            class Sums { static int sum ( int [ ] all ) { int total = 0 ; \
            for ( int one : all ) { total += one + '"' + "//;" . length ( ) ; } return total ; } }""";
    private static final LikenessReader READER = new LikenessReader(List.of(new SourceFile("Sums.java", SKELETON)));

    @Test
    void layoutCommentsAndNamesChangeNothing() {
        List<String> gaps = List.of(" ", "\n\t", " /* it's \"; **/ ", " // } \"\n");
        var random = new Random(1);
        for (int round = 0; round < 50; round++) {
            String copy = Stream.of(WORK.replace("total", "été" + round).split(" "))
                    .map(token -> token + gaps.get(random.nextInt(gaps.size())))
                    .collect(Collectors.joining("", "package a.b;\nimport java.util.*;\n", ""));
            assertThat(READER.of(copy)).isNotNull().isEqualTo(READER.of(WORK));
        }
    }

    @Test
    void anOperatorAKeywordOrALiteralMakesOtherWork() {
        assertThat(Stream.of(
                                WORK,
                                WORK.replace("+=", "-="),
                                WORK.replace("int total", "long total"),
                                WORK.replace("= 0", "= 1"),
                                WORK.replace("//;", "//"))
                        .map(text -> READER.of(text).fingerprint()))
                .doesNotHaveDuplicates();
    }

    @Test
    void neitherTheSkeletonNorRepetitionIsOwnWork() {
        assertThat(READER.of("// Mine\n" + SKELETON)).isNull();
        String getters = SKELETON.replace("} }", "} " + "int size() { return size; } ".repeat(30) + "}");
        assertThat(READER.of(getters).ownTokens()).isEqualTo(8);
    }

    @Test
    void gradingRecordsTheLikenessOfEachFile() {
        String primes = "package lab; class Primes { static boolean isPrime(int n) { return n % 2 == 1; } }";
        var grader = new Grader(Labs.VIEWS, _ -> {});
        List<Likeness> both = Stream.of(primes, primes.replace("n)", "k)").replace("n %", "k /* odd */ %"))
                .map(text -> grader.grade(
                        List.of(new SourceFile("Primes.java", text)),
                        new Settings(1, Language.EN, List.of("primes")),
                        Set.of()))
                .map(findings -> findings.sources().getFirst().likeness())
                .toList();
        assertThat(both.getFirst()).isNotNull().isEqualTo(both.getLast());
    }

    @Test
    void whatIsNeverClosedIsReadOnce() {
        for (String piece : List.of("/* *", "\"\\\"", "'\\'", "\"\"\"\\")) {
            assertThat(READER.of("int a;" + piece.repeat(200_000))).isNotNull();
        }
    }
}
