package grader.compile;

import static grader.compile.Lab.losses;
import static org.assertj.core.api.Assertions.assertThat;

import grader.results.Note;
import grader.results.Outcome;
import grader.source.SourceFile;
import org.junit.jupiter.api.Test;

/** What befalls one exercise, or one helper, leaves the others graded. */
class IsolationTest {
    @Test
    void aMissingExerciseLeavesAShellToThoseThatNeedIt() throws Exception {
        var lab = new Lab().without("Shapes");
        Build build = lab.build();

        assertThat(lab.steps).hasSize(1);
        assertThat(losses(build)).containsExactly("shapes");
        assertThat(build.lost().get("lab/Shapes").outcome()).isEqualTo(Outcome.MISSING_FILE);
        Program program = build.programs().get("shapes-gallery");
        assertThat(Lab.call(program, "Gallery", "show", (Object) null)).isInstanceOf(Repair.ABSENT_BODY);
        assertThat(program.origins()).doesNotContainKey("lab/Shapes");
    }

    @Test
    void whatAShellLacksCostsItsUserNoCompilationPoint() {
        Build build = new Lab()
                .without("Shapes")
                .edit("Gallery", "return 1;", "return Shapes.UNIT[0];")
                .build();

        assertThat(losses(build)).containsExactly("shapes", "shapes-gallery/count");
        assertThat(build.unusable().get("lab/Gallery#count").message()).contains("Shapes.java");
    }

    @Test
    void aBraceInOneExerciseCostsNothingInAnother() throws Exception {
        Build build = new Lab()
                .edit("Shapes", "i++) {", "i++) {{")
                .edit("Gallery", "return 1;", "return Shapes.UNIT[0] + Shapes.Kind.OBLONG.ordinal();")
                .build();

        assertThat(losses(build)).containsExactly("shapes/compilation", "shapes/describe");
        assertThat(Lab.call(build.programs().get("shapes-gallery"), "Gallery", "count"))
                .isEqualTo(2);
    }

    @Test
    void aBrokenFieldOfAnotherExerciseCostsNoCompilationPointHere() {
        Build build = new Lab()
                .edit("Shapes", "{1, 1}", "{1, one}")
                .edit("Gallery", "return 1;", "return Shapes.UNIT[0];")
                .build();

        assertThat(losses(build)).containsExactly("shapes-gallery/count", "shapes/compilation", "shapes/main");
    }

    @Test
    void theSameSlipInTwoFilesCostsBothCompilationPoints() {
        Build build = new Lab()
                .edit("Shapes", "public enum", "static Scanner keys; static Kind kind = 1;\npublic enum")
                .edit("Gallery", "return 1;", "Scanner keys; return 1;")
                .build();

        assertThat(losses(build))
                .containsExactly("shapes-gallery/compilation", "shapes-gallery/count", "shapes/compilation");
    }

    @Test
    void aBrokenHelperCostsOnlyWhatReachesItsError() throws Exception {
        Build build = new Lab()
                .edit("Gallery", "return 1;", "return Tools.one();")
                .with(
                        Lab.ROOT + "Tools.java",
                        "package lab; class Tools { static int one() { return 1; } void f() { g() } }")
                .build();

        assertThat(losses(build)).isEmpty();
        assertThat(Lab.call(build.programs().get("shapes-gallery"), "Gallery", "count"))
                .isEqualTo(1);
        assertThat(build.files().get("lab/Gallery").messages()).hasSize(1);
        assertThat(build.files().get("lab/Box").messages()).isEmpty();
    }

    @Test
    void helpersOfTheSameNameAreKeptApart() throws Exception {
        String helper = "class Tools { static int value() { return %d; } }";
        Build build = new Lab()
                .with(Lab.ROOT + "Box.java", Lab.BOX + helper.formatted(7))
                .with(Lab.ROOT + "Gallery.java", Lab.GALLERY + helper.formatted(8))
                .edit("Gallery", "return 1;", "return Tools.value();")
                .build();

        assertThat(losses(build)).isEmpty();
        assertThat(Lab.call(build.programs().get("shapes-box"), "Tools", "value"))
                .isEqualTo(7);
        assertThat(Lab.call(build.programs().get("shapes-gallery"), "Gallery", "count"))
                .isEqualTo(8);
    }

    @Test
    void aStepThatIsGivenUpCostsItsExerciseAlone() {
        var lab = new Lab().givingUp(key -> key.startsWith("compile#") || key.startsWith("compile:lab/Shapes#"));
        Build build = lab.build();

        assertThat(losses(build)).containsExactly("shapes");
        assertThat(build.lost().get("lab/Shapes").outcome()).isEqualTo(Outcome.EXHAUSTED);
        assertThat(lab.steps).doesNotHaveDuplicates();
    }

    @Test
    void aSearchThatIsGivenUpIsFlagged() {
        Build build = new Lab().givingUp("select"::equals).build();

        assertThat(build.lost()).hasSize(3);
        assertThat(build.flags()).extracting(Note::id).containsExactly("too-much-code");
    }

    @Test
    void anOverflowOfJavacCostsItsExerciseAlone() {
        Build build = new Lab()
                .edit("Box", "2 * side", "(".repeat(50_000) + "side" + ")".repeat(50_000))
                .build();

        assertThat(losses(build)).containsExactly("shapes-box");
        assertThat(build.lost().get("lab/Box").outcome()).isEqualTo(Outcome.EXHAUSTED);
    }

    @Test
    void aChosenExerciseBringsOnlyWhatItNeeds() {
        Build build =
                new Lab().only("shapes-gallery").edit("Box", "2 * side", "{").build();

        assertThat(losses(build)).isEmpty();
        assertThat(build.programs()).containsOnlyKeys("shapes-gallery");
        assertThat(build.files()).containsOnlyKeys("lab/Gallery", "lab/Shapes");
        assertThat(build.sources()).extracting(SourceFile::name).containsExactly("Gallery.java", "Shapes.java");
        assertThat(build.repairs()).isEmpty();
    }

    @Test
    void aChosenExerciseMayUseOneThatIsNot() {
        Build build = new Lab()
                .only("shapes-box")
                .edit("Box", "2 * side", "Shapes.area(2, side)")
                .build();

        assertThat(losses(build)).isEmpty();
    }
}
