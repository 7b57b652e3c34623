package grader.compile;

import static grader.compile.Lab.losses;
import static org.assertj.core.api.Assertions.assertThat;

import grader.results.CompilerMessage;
import grader.results.Failure;
import grader.results.Location;
import grader.results.Outcome;
import grader.text.Language;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BrokenBodyTest {
    private static final String BODY = "return width * height;";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            return width * height                       | expects the sign ";"
            return (width * height;                     | expects the sign ")"
            return widht * height;                      | the name widht is unknown
            return Math.sqr(width);                     | the name sqr is unknown
            Scanner in = null; return 0;                | import java.util.Scanner;
            return 1.5;                                 | does not have the type
            int x; return x;                            | variable x may be read before
            int width = 1; return 0;                    | width is already declared
            Thread.sleep(1); return 0;                  | try/catch
            return area(1);                             | do not match the parameters
            SIDES = 3; return 0;                        | constant (final)
            String s = "a { b; return 0;                | double quote is missing
            if ("a.isEmpty()) { return 1; } return 0;   | double quote is missing
            return 'ab';                                | single quotes
            return\u00b01;                              | forbidden character
            if (true); else; else; return 0;            | follows no if
            return width *;                             | incomplete
            width + 1; return 0;                        | not a whole statement
            break;                                      | javac says "break outside switch or loop"
            return 0; throw new UnsupportedOperationException(); | take the skeleton's line
            """)
    void costsItsQuestionAndTheCompilationPoint(String body, String explanation) {
        var lab = new Lab().edit("Shapes", BODY, body);
        Build build = lab.build();

        assertThat(lab.steps).hasSize(2);
        assertThat(losses(build)).containsExactly("shapes/area", "shapes/compilation");
        Failure failure = build.unusable().get("lab/Shapes#area");
        assertThat(failure.outcome()).isEqualTo(Outcome.DOES_NOT_COMPILE);
        assertThat(failure.message()).contains(explanation);
        assertThat(failure.location()).isEqualTo(new Location(Lab.ROOT + "Shapes.java", Lab.lineOf(Lab.SHAPES, BODY)));
        assertThat(Lab.compilation(build, "lab/Shapes")).isEqualTo(failure);
        assertThat(lab.build(Language.FR).unusable().get("lab/Shapes#area").message())
                .startsWith("Cette ligne");
    }

    @Test
    void throwsAtTheLineOfItsErrorAndLeavesTheOtherLinesInPlace() throws Exception {
        Build build = new Lab().edit("Shapes", "word.trim()", "word.trimm()").build();
        Program program = build.programs().get("shapes");

        var thrown = (Throwable) Lab.call(program, "Shapes", "main", (Object) new String[1]);

        assertThat(thrown).isInstanceOf(Repair.BROKEN_BODY);
        int line = thrown.getStackTrace()[0].getLineNumber();
        assertThat(line).isEqualTo(Lab.lineOf(Lab.SHAPES, "word.trim()"));
        assertThat(thrown.getStackTrace()[1].getLineNumber()).isEqualTo(Lab.lineOf(Lab.SHAPES, "describe(UNIT)"));
        assertThat(program.brokenBodies().get(new Location(Lab.ROOT + "Shapes.java", line)))
                .isEqualTo(build.unusable().get("lab/Shapes#describe"));
        assertThat(build.files().get("lab/Shapes").messages()).singleElement().satisfies(message -> {
            assertThat(message.text()).startsWith("cannot find symbol\nsymbol:   method trimm()");
            assertThat(message.sourceLine()).isEqualTo("words.replaceAll(word -> { return word.trimm(); });");
        });
    }

    @Test
    void errorsOfEveryPhaseAreFoundInEveryFile() {
        Build build = new Lab()
                .edit("Shapes", BODY, "if (width > 0) return 1;")
                .edit("Shapes", "width == height", "width == ")
                .edit("Shapes", "describe(UNIT)", "describe(UNIT")
                .edit("Gallery", "return 1;", "return true;")
                .edit("Box", "this.side = side;", "")
                .build();

        assertThat(build.unusable())
                .containsOnlyKeys(
                        "lab/Shapes#area",
                        "lab/Shapes#isSquare",
                        "lab/Shapes#main",
                        "lab/Gallery#count",
                        "lab/Box#<init>");
        assertThat(build.unusable().get("lab/Shapes#area").message()).contains("a return is missing");
        assertThat(build.files().get("lab/Shapes").messages()).hasSize(3);
    }

    @Test
    void anOverloadOrAMethodOfANestedClassCostsNoQuestion() {
        Build build = new Lab()
                .edit("Shapes", "public enum", "static int area(int side) { return side * ; }\npublic enum")
                .edit("Shapes", "OBLONG }", "OBLONG; int area(int a, int b) { return c; } }")
                .build();

        assertThat(losses(build)).containsExactly("shapes/compilation");
        assertThat(build.programs().get("shapes").brokenBodies()).hasSize(2);
    }

    @Test
    void messagesAreBoundedAndShowInvisibleCharacters() {
        Build build = new Lab()
                .edit("Shapes", BODY, "return " + "x".repeat(5000) + "; // \u001b[2J")
                .build();

        CompilerMessage message = build.files().get("lab/Shapes").messages().get(0);
        assertThat(message.sourceLine()).hasSizeLessThan(300).endsWith("\\e[2J");
        assertThat(message.text()).hasSizeLessThan(800);
        assertThat(build.unusable().get("lab/Shapes#area").message()).hasSizeLessThan(400);
    }

    @Test
    void anyOneTypoCostsItsOwnMethodAlone() {
        var random = new Random(1);
        List<String> strays = List.of(
                "(",
                ")",
                ";",
                ",",
                "\"",
                "'",
                "[",
                "]",
                "=",
                ".",
                "<",
                "int",
                "else",
                "static",
                "class",
                "new",
                "x",
                "@",
                "\\",
                "#",
                "case",
                "->",
                "\npublic",
                "void");
        List<String> methods = List.of("area", "isSquare", "describe", "main");
        int broken = 0;
        for (int round = 0; round < 120; round++) {
            String method = methods.get(random.nextInt(methods.size()));
            int open = Lab.SHAPES.indexOf('{', Lab.SHAPES.indexOf(" " + method + "(")) + 1;
            List<MatchResult> tokens = Pattern.compile("\\w+|[^\\s{}/]")
                    .matcher(Lab.SHAPES)
                    .region(open, Lab.SHAPES.indexOf("\n    }", open))
                    .results()
                    .toList();
            MatchResult token = tokens.get(random.nextInt(tokens.size()));
            String typo = random.nextBoolean() ? "" : strays.get(random.nextInt(strays.size())) + " " + token.group();
            String text = Lab.SHAPES.substring(0, token.start()) + typo + Lab.SHAPES.substring(token.end());

            Build build = new Lab()
                    .only("shapes")
                    .with(Lab.ROOT + "Shapes.java", text)
                    .build();

            if (build.files().get("lab/Shapes").messages().stream().anyMatch(CompilerMessage::error)) {
                broken++;
                assertThat(losses(build)).as(text).containsOnly("shapes/" + method, "shapes/compilation");
            } else {
                assertThat(losses(build)).as(text).isSubsetOf("shapes/compilation");
            }
        }
        assertThat(broken).isGreaterThan(90);
    }
}
