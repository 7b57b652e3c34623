package grader.compile;

import static grader.compile.Lab.losses;
import static org.assertj.core.api.Assertions.assertThat;

import grader.results.Failure;
import grader.results.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeclarationTest {
    private static final String AREA = "public static int area(int width, int height)";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            public int area(int width, int height)                    | The word static is missing
            static int area(int width, int height, int depth)         | The parameters of area
            static int Area(int width, int height)                    | must be named exactly area
            static int aréa(int width, int height)                    | must be named exactly area
            static int areas(int width, int height)                   | must be named exactly area
            """)
    void aWrongOneCostsItsQuestionButNotThoseOfItsCallers(String header, String explanation) {
        Build build = new Lab().edit("Shapes", AREA, header).build();

        assertThat(losses(build)).containsExactly("shapes/area", "shapes/compilation");
        Failure failure = build.unusable().get("lab/Shapes#area");
        assertThat(failure.outcome()).isEqualTo(Outcome.WRONG_DECLARATION);
        assertThat(failure.message()).contains(explanation);
        assertThat(failure.expected()).isEqualTo("static int area(int width, int height)");
        assertThat(failure.actual()).isEqualTo(header);
        assertThat(failure.location().line()).isEqualTo(Lab.lineOf(Lab.SHAPES, AREA));
    }

    @Test
    void aWrongOneThatCompilesKeepsTheCompilationPoint() throws Exception {
        Build build = new Lab().edit("Shapes", "int area(", "long area(").build();

        assertThat(losses(build)).containsExactly("shapes/area");
        assertThat(build.unusable().get("lab/Shapes#area").message()).contains("return type");
        assertThat(describe(build)).asString().endsWith("6");
    }

    @Test
    void aWrongReturnTypeGivesWayToWhatCallersExpect() throws Exception {
        Build build = new Lab()
                .edit("Shapes", "boolean isSquare", "int isSquare")
                .edit("Shapes", "width == height && SIDES == 4", "1")
                .build();

        assertThat(losses(build)).containsExactly("shapes/compilation", "shapes/isSquare");
        assertThat(describe(build)).isInstanceOf(Repair.ABSENT_BODY);
    }

    @Test
    void aMethodThatOnlyLacksStaticStillServesItsCallers() throws Exception {
        Build build = new Lab().edit("Shapes", "static int area", "int area").build();

        assertThat(describe(build)).asString().endsWith("6");
    }

    @Test
    void aMissingOneIsSuppliedToItsCallers() throws Exception {
        Build build = new Lab().edit("Shapes", "int area(", "int surface(").build();

        assertThat(losses(build)).containsExactly("shapes/area", "shapes/compilation");
        assertThat(build.unusable().get("lab/Shapes#area").actual()).isNull();
        assertThat(describe(build)).isInstanceOf(Repair.ABSENT_BODY);
    }

    @Test
    void callersInAnotherFileLoseNothing() {
        Build build = new Lab()
                .edit("Shapes", "String describe(", "String tell(")
                .edit("Shapes", "describe(UNIT)", "tell(UNIT)")
                .build();

        assertThat(losses(build)).containsExactly("shapes/describe");
    }

    @Test
    void aCallWithTheWrongArgumentsIsStillTheCallersError() {
        Build build = new Lab()
                .edit("Shapes", "String describe(", "String tell(")
                .edit("Shapes", "describe(UNIT)", "tell(UNIT)")
                .edit("Gallery", "new int[] {1, Shapes.SIDES}", "1")
                .build();

        assertThat(losses(build))
                .containsExactly("shapes-gallery/compilation", "shapes-gallery/show", "shapes/describe");
    }

    @Test
    void aConstructorIsCheckedAndSupplied() {
        Build build = new Lab()
                .edit("Box", "Box(int side)", "Box(int side, int other)")
                .build();

        assertThat(losses(build)).containsExactly("shapes-box/<init>", "shapes-box/compilation");
        assertThat(build.unusable().get("lab/Box#<init>").expected()).isEqualTo("Box(int side)");
        assertThat(build.unusable().get("lab/Box#<init>").actual()).isEqualTo("public Box(int side, int other)");
    }

    @Test
    void anInstanceMethodMayNotBeStatic() {
        Build build = new Lab()
                .edit("Box", "int volume()", "static int volume()")
                .edit("Box", "side * side * side", "1")
                .build();

        assertThat(losses(build)).containsExactly("shapes-box/volume");
        assertThat(build.unusable().get("lab/Box#volume").message()).contains("take the word static out");
    }

    @Test
    void aRecordHasItsConstructor() {
        Build build = new Lab().with(Lab.ROOT + "Box.java", """
                        package lab;
                        public record Box(int side) {
                            int volume() { return side * side * side; }
                            Box doubled() { return new Box(2 * side) }
                        }
                        """).build();

        assertThat(losses(build)).containsExactly("shapes-box/compilation", "shapes-box/doubled");
    }

    private static Object describe(Build build) throws Exception {
        return Lab.call(build.programs().get("shapes"), "Shapes", "describe", new int[] {2, 3});
    }
}
