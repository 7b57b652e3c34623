package grader.compile;

import static grader.compile.Lab.losses;
import static org.assertj.core.api.Assertions.assertThat;

import grader.results.Failure;
import grader.results.Outcome;
import grader.source.Member;
import grader.source.Outline;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BrokenMemberTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            package lab;              | package lab                              |
            package lab;              | packge lab;                              |
            import java.util.List;    | import java.util.List                    |
            import java.util.List;    | import java.util.List; import jav.util.*; |
            import java.util.List;    | import java.util.List;~#include <stdio.h> |
            import java.util.List;    | import java.util.List; import java.util.class Random; |
            public class Shapes       | pubic class Shapes                       |
            public class Shapes       | public Class Shapes                      |
            public class Shapes       | public class Shapes extends Nothing      |
            public class Shapes       | public class Shapes()                    |
            SIDES = 4;                | SIDES = 4                                |
            SIDES = 4;                | SIDES = four;                            |
            SIDES = 4;                | SIDES =                                  |
            SIDES = 4;                | SIDES = 4; int x = 1~int y;              |
            SIDES = 4;                | SIDES\u00b0= 4;                          |
            SIDES = 4;                | SIDES = 4; // C:\\users\\me              |
            SIDES = 4;                | SIDES = 4;~this was a comment, once      |
            SIDES = 4;                | SIDES = 4; static { nothing(); }         |
            SIDES = 4;                | SIDES = 4; System.out.println(1);        |
            {1, 1};                   | {1, 1}                                   |
            {1, 1};                   | {1 1};                                   | main
            " } ";                    | 3;                                       | describe
            SQUARE, OBLONG }          | SQUARE OBLONG }                          | Kind
            SQUARE, OBLONG }          | SQUARE; OBLONG; }                        | Kind
            int area(int width, int   | int area(int width; int                  | area
            int area(int width, int   | int area(width, int                      | area
            int area(int width, int   | area(int width, int                      | area
            int area(int width, int   | in area(int width, int                   | area
            int area(int width, int   | int area int width, int                  | area
            main(String[] args)       | main(String[] args                       | main
            SIDES = 4;                | SIDES = 4; static ( int x = 1;           |
            main(String[] args)       | main(string[] args)                      | main
            public static void main   | static void main(String[] a) {}~static void main | main
            """)
    void costsTheCompilationPointAndWhatDependsOnIt(String old, String replacement, String question) {
        Build build =
                new Lab().edit("Shapes", old, replacement.replace('~', '\n')).build();

        List<String> expected = Stream.concat(Stream.of("compilation"), Stream.ofNullable(question))
                .map(id -> "shapes/" + id)
                .toList();
        assertThat(losses(build)).containsExactlyInAnyOrderElementsOf(expected);
        assertThat(build.files().get("lab/Shapes").messages()).hasSize(1);
    }

    @Test
    void theUsersOfAFieldPointToItsError() {
        Build build = new Lab()
                .edit("Shapes", "String SEPARATOR = \" } \";", "Scanner in = null, SEPARATOR = null;")
                .build();

        Failure failure = build.unusable().get("lab/Shapes#describe");
        assertThat(failure.location().line()).isEqualTo(Lab.lineOf(Lab.SHAPES, "String SEPARATOR"));
        assertThat(failure.message()).contains("import java.util.Scanner;");
    }

    @Test
    void anEnumThatCannotBeMendedIsTheCauseOfItsUsersErrors() {
        Build build = new Lab().edit("Shapes", "OBLONG }", "OBLONG(2) }").build();

        assertThat(losses(build)).containsExactly("shapes/Kind", "shapes/compilation", "shapes/describe");
        assertThat(build.unusable().get("lab/Shapes#describe"))
                .isEqualTo(build.unusable().get("lab/Shapes#Kind"));
    }

    @Test
    void aHeaderWithASemicolonCostsItsMethod() {
        Build build = new Lab()
                .edit("Shapes", "int area(int width, int height)", "int area(int width, int height);")
                .build();

        assertThat(losses(build)).containsExactly("shapes/area", "shapes/compilation");
        assertThat(build.unusable().get("lab/Shapes#area").message()).contains("with no \";\"");
    }

    @Test
    void aMethodAfterTheEndOfTheClassCostsItself() {
        Build build = new Lab()
                .edit(
                        "Gallery",
                        "public static int count() {\n        return 1;\n    }\n}",
                        "}\npublic static int count() {\n return 1;\n}")
                .build();

        assertThat(losses(build)).containsExactly("shapes-gallery/compilation", "shapes-gallery/count");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            return 1;              | if (true) { return 1; | count | is missing (or there is one { too many)
            return 1;              | { return 1; } }       | count | one closing brace } too many
            public class Gallery { | public class Gallery  |       | one closing brace } too many
            """)
    void aBraceCostsItsMethodAtMost(String old, String replacement, String method, String explanation) {
        Build build = new Lab().edit("Gallery", old, replacement).build();

        assertThat(losses(build)).isSubsetOf("shapes-gallery/compilation", "shapes-gallery/" + method);
        assertThat(Lab.compilation(build, "lab/Gallery").outcome()).isEqualTo(Outcome.DOES_NOT_COMPILE);
        assertThat(Lab.compilation(build, "lab/Gallery").message()).contains(explanation);
        assertThat(build.files().get("lab/Gallery").messages()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"    ", ""})
    void anyOneBraceCostsItsMethodAtMost(String indentation) {
        String right = Lab.SHAPES.replace("    ", indentation);
        var outline = new Outline(right);
        for (MatchResult brace :
                Pattern.compile("[{}]").matcher(outline.code()).results().toList()) {
            List<Member> path = outline.around(brace.start());
            boolean isInKind = path.stream().anyMatch(around -> around.name().equals("Kind"));
            String member = isInKind ? "Kind" : path.getLast().name();
            // Without indentation, nothing tells where a nested type ends.
            if (member.equals("UNIT") || (isInKind && indentation.isEmpty())) {
                continue;
            }
            for (String written : List.of("", brace.group().repeat(2))) {
                String text = right.substring(0, brace.start()) + written + right.substring(brace.end());

                Build build = new Lab()
                        .only("shapes")
                        .with(Lab.ROOT + "Shapes.java", text)
                        .build();

                assertThat(losses(build))
                        .as(text)
                        .contains("shapes/compilation")
                        .isSubsetOf("shapes/compilation", "shapes/" + member);
            }
        }
    }

    @Test
    void aMergeConflictIsNamedAndCostsTheMethodsInIt() {
        String conflict =
                "\n<<<<<<< HEAD\nif (width > 0) {\n=======\nif (height > 0) {\n>>>>>>> it's theirs\nreturn 1; } return 0;";
        Build build =
                new Lab().edit("Shapes", "return width * height;", conflict).build();

        assertThat(losses(build)).containsExactly("shapes/area", "shapes/compilation");
        Failure failure = build.unusable().get("lab/Shapes#area");
        assertThat(failure.message()).startsWith("Git left a merge conflict");
        assertThat(failure.location().line()).isEqualTo(Lab.lineOf(Lab.SHAPES, "return width * height;") + 1);
    }

    @Test
    void noTypoAmongTheMembersCostsTheExercise() {
        var random = new Random(1);
        List<String> strays =
                List.of("(", ")", ";", ",", "\"", "[", "=", ".", "<", "@", "enum", "class", "\npublic", "x");
        List<MatchResult> tokens = Pattern.compile("\\w+|[()=;,]")
                .matcher(Lab.SHAPES)
                .region(Lab.SHAPES.indexOf("public static"), Lab.SHAPES.indexOf("return width * height"))
                .results()
                .toList();
        for (int round = 0; round < 60; round++) {
            MatchResult token = tokens.get(random.nextInt(tokens.size()));
            String typo = random.nextInt(3) == 0 ? "" : strays.get(random.nextInt(strays.size())) + " " + token.group();
            String text = Lab.SHAPES.substring(0, token.start()) + typo + Lab.SHAPES.substring(token.end());

            Build build = new Lab().with(Lab.ROOT + "Shapes.java", text).build();

            assertThat(build.lost()).as(text).isEmpty();
            assertThat(losses(build)).as(text).doesNotContain("shapes-gallery/count");
        }
    }

    @Test
    void aFileOfNothingButErrorsIsGivenUpInBoundedRounds() {
        var lab = new Lab().edit("Box", "private final", "void f() { + }\n".repeat(500) + "private final");

        assertThat(losses(lab.build())).containsExactly("shapes-box");
        assertThat(lab.steps).hasSizeLessThan(50);
    }
}
