package grader.compile;

import static grader.compile.Lab.losses;
import static org.assertj.core.api.Assertions.assertThat;

import grader.results.Note;
import grader.results.Outcome;
import grader.source.SourceFile;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FindingWorkTest {
    private static final String HALF_DONE = Lab.GALLERY.replace("return 1;", Lab.TO_WRITE);
    private static final String SKELETON = Lab.GALLERY_SKELETON;
    private static final String OTHER_VERSION = Lab.GALLERY.replace("return 1;", "return 2;");

    @Test
    void aRenamedFile() {
        Build build = new Lab().without("Box").with("a b/Box (1).java", Lab.BOX).build();

        assertRight(build, "renamed-file");
        assertThat(build.repairs().get(0).text())
                .isEqualTo("a b/Box (1).java was graded as Box.java, since it declares that class.");
    }

    @Test
    void noPackageLineWithAHelperAndAGivenCopy() {
        Build build = new Lab()
                .without("Gallery")
                .with("Gallery.java", Lab.GALLERY.replace("package lab;", "").replace("return 1;", "return Tools.ONE;"))
                .with("Tools.java", "class Tools { static final int ONE = 1; }")
                .with("Canvas.java", "public interface Canvas { broken }")
                .build();

        assertRight(build, "no-package", "no-package", "given-replaced");
    }

    @Test
    void anotherPackageWithImportsAndASubPackage() throws Exception {
        String imports =
                "package my.work; import my.work.util.*; import static my.work.Shapes.*; import my.work.Canvas;";
        Build build = new Lab()
                .edit("Shapes", "package lab;", "package\nmy.work;")
                .edit("Gallery", "package lab;", imports)
                .edit("Gallery", "return 1;", "return Tools.twice(UNIT[0]) / Integer.signum(0);")
                .with("util/Tools.java", """
                        package my.work.util;
                        import my.work.*;
                        public class Tools { public static int twice(int n) { return Shapes.area(2, n); } }
                        """)
                .build();

        assertRight(build, "other-package", "other-package");
        var thrown = (Throwable) Lab.call(build.programs().get("shapes-gallery"), "Gallery", "count");
        assertThat(thrown).isInstanceOf(ArithmeticException.class);
        assertThat(thrown.getStackTrace()[0].getLineNumber()).isEqualTo(Lab.lineOf(Lab.GALLERY, "return 1;"));
    }

    @Test
    void severalExercisesAndAGivenCopyInOneFile() {
        String rest = (Lab.BOX + Lab.GALLERY).replace("package lab;", "").replace("public class", "class");
        Build build = new Lab()
                .without("Box", "Gallery")
                .with(Lab.ROOT + "Shapes.java", Lab.SHAPES + rest + "interface Canvas {}")
                .build();

        assertRight(build, "renamed-file", "renamed-file", "given-replaced");
    }

    @Test
    void filesThatNothingUses() {
        Build build = new Lab()
                .with(Lab.ROOT + "Scratch.java", "package lab; class Scratch { {{ \"")
                .with(Lab.ROOT + "Kind.java", "package lab; enum Kind { (")
                .with(Lab.ROOT + "Empty.java", "")
                .with("module-info (1).java", "module lab { requires junit; }")
                .with("Nameless.java", "public class { }")
                .with("old/String.java", "package lab; public class String {}")
                .with("test/BoxTest.java", "package lab; import org.junit.Test; class BoxTest { Box box; }")
                .build();

        assertRight(build, "unused-files");
        assertThat(build.sources()).hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"List", "Math", "Test", "Assertions"})
    void aStudentsOwnClassWithAWellKnownName(String name) throws Exception {
        Build build = new Lab()
                .edit("Gallery", "package lab;", "package lab; import java.util.*;")
                .edit("Gallery", "return 1;", "return " + name + ".own();")
                .with(Lab.ROOT + name + ".java", "package lab; class " + name + " { static int own() { return 5; } }")
                .build();

        assertRight(build);
        assertThat(Lab.call(build.programs().get("shapes-gallery"), "Gallery", "count"))
                .isEqualTo(5);
    }

    @Test
    void theNearestOfTwoHelpers() throws Exception {
        String helper = "package lab; class Tools { static int value = %d; }";
        Build build = new Lab()
                .edit("Gallery", "return 1;", "return Tools.value;")
                .with("old/Tools.java", helper.formatted(2))
                .with(Lab.ROOT + "Tools.java", helper.formatted(3))
                .with(Lab.ROOT + "A/Tools.java", helper.formatted(4))
                .build();

        assertThat(Lab.call(build.programs().get("shapes-gallery"), "Gallery", "count"))
                .isEqualTo(3);
    }

    @Test
    void realWorkBesideASkeletonInTheSourceRoot() {
        Build build = new Lab()
                .with(Lab.ROOT + "Gallery.java", SKELETON)
                .with("Gallery.java", Lab.GALLERY)
                .build();

        assertRight(build, "skeleton-ignored");
        assertThat(build.sources()).extracting(SourceFile::text).contains(Lab.GALLERY);
    }

    @Test
    void workWithAMissingBraceIsNoSkeleton() {
        Build build = new Lab()
                .with(Lab.ROOT + "Gallery.java", SKELETON)
                .with("Gallery.java", SKELETON.replace("count() {", "count() { if (true) {"))
                .build();

        assertThat(Lab.compilation(build, "lab/Gallery").location().file()).isEqualTo("Gallery.java");
    }

    @Test
    void copiesAndAnOlderVersionOutsideTheSourceRoot() {
        Build build = new Lab()
                .with("backup/Box.java", Lab.BOX.replace("    ", "\t"))
                .with("backup/Gallery.java", OTHER_VERSION)
                .build();

        assertRight(build, "version-ignored", "copy-ignored");
        assertThat(build.sources()).allMatch(file -> file.path().startsWith(Lab.ROOT));
    }

    @Test
    void rivalsAreFlaggedAndNeverGuessedAt() {
        List<Lab> labs = List.of(
                new Lab().without("Gallery").with("a/Gallery.java", Lab.GALLERY).with("b/Gallery.java", OTHER_VERSION),
                new Lab().with(Lab.ROOT + "Gallery.java", HALF_DONE).with("Gallery.java", Lab.GALLERY),
                new Lab().with(Lab.ROOT + "Gallery (1).java", OTHER_VERSION));
        for (Lab lab : labs) {
            Build build = lab.build();

            assertThat(losses(build)).containsExactly("shapes-gallery");
            assertThat(build.lost().get("lab/Gallery").outcome()).isEqualTo(Outcome.NOT_GRADED);
            assertThat(build.flags()).extracting(Note::id).containsExactly("rival-files");
        }
    }

    @Test
    void aClassUnderAnotherNameIsFlagged() {
        Build build = new Lab().edit("Gallery", "class Gallery", "class Main").build();

        assertThat(build.lost().get("lab/Gallery").actual()).isEqualTo("class Main");
        assertThat(build.flags()).extracting(Note::id).containsExactly("misnamed-class");
    }

    @Test
    void anExercisesFileWithoutTextIsFlagged() {
        assertThat(new Lab().without("Box").build().flags()).isEmpty();
        for (String content : new String[] {"", "\n", "PK\3\4\0\0"}) {
            assertThat(new Lab()
                            .without("Box")
                            .with("Box.java", content)
                            .build()
                            .flags())
                    .extracting(Note::id)
                    .containsExactly("blank-file");
        }
    }

    @Test
    void aSubmissionWithoutAnyExerciseIsFlagged() {
        var lab = new Lab().without("Shapes", "Gallery", "Box").with("Hello.java", "class Hello {} // class Box {}");
        Build build = lab.build();

        assertThat(build.lost()).hasSize(3);
        assertThat(build.flags()).extracting(Note::id).containsExactly("no-exercise");
        assertThat(lab.steps).isEmpty();
    }

    @Test
    void aClassInsideAnotherIsFlagged() {
        String nested = Lab.BOX.replace("public class Box", "class Main { static class Box") + "}";
        Build build = new Lab().with(Lab.ROOT + "Box.java", nested).build();

        assertThat(build.flags()).extracting(Note::id).containsExactly("nested-class");
        assertThat(build.lost().get("lab/Box").message()).contains("take it out, into a file Box.java");
    }

    @Test
    void theSkeletonAloneIsFlaggedAndGraded() {
        Build build = new Lab()
                .without("Shapes", "Box")
                .with(Lab.ROOT + "Gallery.java", "// Mine\n" + SKELETON)
                .build();
        Build begun = new Lab()
                .without("Shapes", "Box")
                .with(Lab.ROOT + "Gallery.java", SKELETON.replace("0", "1"))
                .build();

        assertThat(build.flags()).extracting(Note::id).containsExactly("only-skeleton");
        assertThat(build.programs().get("shapes-gallery").origins()).containsKey("lab/Gallery");
        assertThat(begun.flags()).isEmpty();
    }

    @Test
    void aChangedCopyOfAGivenClassIsNamed() {
        Build build = new Lab()
                .with(Lab.ROOT + "Canvas.java", Lab.CANVAS.replace("void draw", "int ONE = 1; void draw"))
                .edit("Gallery", "return 1;", "return Canvas.ONE;")
                .build();

        assertThat(build.repairs()).extracting(Note::id).containsExactly("given-replaced");
        assertThat(build.unusable().get("lab/Gallery#count").message()).contains("Canvas.java is ignored");
        assertRight(new Lab().with(Lab.ROOT + "Canvas.java", Lab.CANVAS).build());
    }

    @Test
    void blanksFromAPdfCostNothingAndStayInStrings() throws Exception {
        String pasted = "\u00a0\u200breturn\u202f\"\u00a0\".charAt(0)\u2003+\u00a00;";
        Build build = new Lab()
                .edit("Gallery", "return 1;", pasted)
                .edit("Gallery", "class Gallery", "class\u00a0Gallery")
                .build();

        assertRight(build, "odd-blanks");
        assertThat(Lab.call(build.programs().get("shapes-gallery"), "Gallery", "count"))
                .isEqualTo(0xa0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "int rangÃ©e = 1; return rangÃ©e;",
                "int rang\ufffde = 1; return rang\ufffde;",
                "return \"gagnÃ©\".length();"
            })
    void garbledTextIsFlaggedAndNotMarkedDown(String body) {
        Build build = new Lab().edit("Gallery", "return 1;", body).build();

        assertThat(losses(build)).isEmpty();
        assertThat(build.flags()).extracting(Note::id).containsExactly("garbled-text");
    }

    @Test
    void accentsAndAGarbledCommentAreNoFlag() {
        assertRight(new Lab()
                .edit("Gallery", "return 1;", "int âge = \"À bientôt… « SÃO »\".length(); return âge; // Ã©")
                .build());
    }

    @Test
    void richTextIsFlaggedAndNotGraded() {
        Build build = new Lab()
                .with(Lab.ROOT + "Box.java", "{\\rtf1\\ansi public class Box \\{\\par \\}}")
                .build();

        assertThat(build.flags()).extracting(Note::id).containsExactly("not-plain-text");
        assertThat(build.lost().get("lab/Box").outcome()).isEqualTo(Outcome.NOT_GRADED);
    }

    private static void assertRight(Build build, String... repairs) {
        assertThat(losses(build)).isEmpty();
        assertThat(build.flags()).isEmpty();
        assertThat(build.repairs()).extracting(Note::id).containsExactly(repairs);
    }
}
