package grader.compile;

import static grader.compile.Lab.losses;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModernJavaTest {
    private static final String COMPACT = """
            import lab.Canvas;

            /// Markdown: `{` isn't code.
            record Pair(int one, int other) {}

            static final List<Integer> ALL = List.of(1, 2);

            static void show(Canvas canvas) {
                canvas.draw(Shapes.describe(new int[] {1, 1}));
            }

            static int count() {
                return switch (new Pair(ALL.getLast(), 0)) {
                    case Pair(int one, _) when one > 1 -> one;
                    case Pair _ -> 0;
                };
            }

            void main() {
                IO.println(count());
            }
            """;

    @Test
    void aCompactFileIsTheClassThatItIsNamedAfter() throws Exception {
        Build build = new Lab().with(Lab.ROOT + "Gallery.java", COMPACT).build();

        assertThat(losses(build)).isEmpty();
        assertThat(build.flags()).isEmpty();
        assertThat(Lab.call(build.programs().get("shapes-gallery"), "Gallery", "count"))
                .isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            case Pair _ -> 0;  | case Pair _ -> 0
            case Pair _ -> 0;  | ''
            case Pair _ -> 0;  | case Pair _ -> { yield 0;
            """)
    void anErrorInACompactFileCostsItsMethod(String old, String written) {
        Build build = new Lab()
                .with(Lab.ROOT + "Gallery.java", COMPACT.replace(old, written))
                .build();

        assertThat(losses(build)).containsExactly("shapes-gallery/compilation", "shapes-gallery/count");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            void main() { String[] args = {};        | true
            static void main() { String[] args = {}; | true
            void main(String[] args) {               | true
            private void main(String[] args) {       | false
            void main(int n) { String[] args = {};   | false
            """)
    void anyMainThatJavaLaunchesWillDo(String header, boolean launches) {
        Build build = new Lab()
                .edit("Shapes", "public static void main(String[] args) {", header)
                .build();

        assertThat(losses(build)).isEqualTo(launches ? java.util.Set.of() : java.util.Set.of("shapes/main"));
    }

    @Test
    void moduleImportsAndStatementsBeforeThis() {
        Build build = new Lab()
                .edit("Box", "package lab;", "package lab; import module java.base; import module java.desktop;")
                .edit(
                        "Box",
                        "public int volume",
                        "Box(Point p) { int s = Objects.requireNonNull(p).x; this(s); } public int volume")
                .with("old/Objects.java", "package lab; class Objects {}")
                .build();

        assertThat(losses(build)).isEmpty();
    }
}
