package grader.compile;

import static grader.compile.Lab.losses;
import static org.assertj.core.api.Assertions.assertThat;

import grader.results.Outcome;
import grader.source.SourceFile;
import grader.text.Language;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RightWorkTest {
    @Test
    void takesOneRunOfJavacAndDrawsNoRemark() throws Exception {
        var lab = new Lab();
        Build build = lab.build();

        assertThat(lab.steps).hasSize(1);
        assertThat(losses(build)).isEmpty();
        assertThat(build.repairs()).isEmpty();
        assertThat(build.flags()).isEmpty();
        assertThat(build.sources())
                .extracting(SourceFile::name)
                .containsExactly("Box.java", "Gallery.java", "Shapes.java");
        Program program = build.programs().get("shapes");
        assertThat(build.programs())
                .hasSize(3)
                .allSatisfy((id, other) -> assertThat(other).isSameAs(program));
        assertThat(program.classes()).containsKeys("lab/Shapes$Kind").doesNotContainKey("lab/Canvas");
        assertThat(program.origins().get("lab/Shapes$Kind").text()).isEqualTo(Lab.SHAPES);
        assertThat(Lab.call(program, "Shapes", "area", 2, 3)).isEqualTo(6);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            public static int area(int width, int height) | private static int area(final int width, int height) throws Exception_
            main(String[] args)                           | main(String... args)
            describe(int[] sides)                         | describe(int sides[])
            public static void main                       | static long area(long side) { return side; } static void main
            public class Shapes                           | final class Shapes
            import java.util.List;                        | import java.util.*; import java.sql.Array; import org.w3c.dom.ls.LSOutput;
            import java.util.List;                        | import java.util.*; import javax.swing.*; import com.sun.source.tree.Tree;
            return width * height;                        | java.awt.Point p = new java.awt.Point(); return width * height;
            return width * height;                        | if (width < 0) \\u007b return 0; } return width * height;
            """)
    void mayBeWrittenInOtherWays(String old, String replacement) {
        Build build = new Lab()
                .edit("Shapes", old, replacement)
                .with(Lab.ROOT + "Exception_.java", "package lab; class Exception_ extends RuntimeException {}")
                .build();

        assertThat(losses(build)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "grader.source.SourceFile.MAX_BYTES",
                "org.objectweb.asm.Opcodes.ASM9",
                "org.junit.jupiter.api.Order.DEFAULT",
                "jdk.internal.misc.Unsafe.ARRAY_INT_INDEX_SCALE",
                "sun.security.util.KeyUtil.getKeySize((java.security.Key) null)"
            })
    void seesOnlyTheJdkAndTheGivenClasses(String hidden) {
        Build build = new Lab().edit("Shapes", "width * height", hidden).build();

        assertThat(losses(build)).containsExactly("shapes/area", "shapes/compilation");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            int x = (int) width;                                            | cast is useless
            new java.util.Date().getYear();                                 | deprecated
            int x = width / 0;                                              | divides by zero
            if (width > 0);                                                 | without effect
            switch (width) { case 1: height++; case 2: height--; }          | break
            try { width++; } finally { if (true) return 1; else return 2; } | finally
            List raw = null;                                                | angle brackets
            Object x = new ThreadDeath();                                   | leave Java
            int x = new Shapes().SIDES;                                     | name of its class
            List<String> x = (List<String>) (Object) null;                  | cannot be checked
            """)
    void losesOnlyTheCompilationPointToAWarning(String statement, String explanation) {
        var lab = new Lab().edit("Shapes", "return width * height;", "if (height > 0) { " + statement + " } return 0;");
        Build build = lab.build();

        assertThat(losses(build)).containsExactly("shapes/compilation");
        assertThat(Lab.compilation(build, "lab/Shapes").outcome()).isEqualTo(Outcome.COMPILER_WARNING);
        assertThat(Lab.compilation(build, "lab/Shapes").message()).contains(explanation);
        assertThat(Lab.compilation(lab.build(Language.FR), "lab/Shapes").message())
                .contains("avertissement");
        assertThat(build.files().get("lab/Shapes").messages()).singleElement().satisfies(message -> {
            assertThat(message.error()).isFalse();
            assertThat(message.location().line()).isEqualTo(Lab.lineOf(Lab.SHAPES, "width * height"));
            assertThat(message.sourceLine()).contains(statement);
        });
    }

    @Test
    void losesNothingToAWarningOutsideTheStatedKeys() {
        Build build = new Lab()
                .edit("Shapes", "return width * height;", "synchronized ((Integer) 1) { width *= 1.0; } return 0;")
                .build();

        assertThat(losses(build)).isEmpty();
    }

    @Test
    void manyWarningsInOneFileHideNoneInAnother() {
        Build build = new Lab()
                .edit("Shapes", "return width * height;", "width = (int) width;\n".repeat(150) + "return 0;")
                .edit("Box", "2 * side", "(int) side")
                .build();

        assertThat(losses(build)).containsExactly("shapes-box/compilation", "shapes/compilation");
        assertThat(build.files().get("lab/Shapes").messages()).hasSize(20);
    }
}
