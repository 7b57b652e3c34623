package grader.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class OutlineTest {
    @Test
    void findsMembersWhateverCommentsAndLiteralsHold() {
        var outline = new Outline("""
                // class Hidden {
                @Deprecated(since = "{") public sealed class A<T> permits B {
                    String block = \"""
                        } \\\""" class Hidden {
                        \""";
                    char[] marks = {'{', '\\'', '"', '\\\\'};
                    Runnable task = () -> { Object type = A.class; };
                    enum Side { LEFT(1) { }, RIGHT; void turn() {} }
                    static { }
                    /* } */ A() {}
                    record Point(int x) {}
                    <U> void record(U record) {}
                }
                """);

        assertThat(outline.isBalanced()).isTrue();
        assertThat(outline.types()).extracting(Member::name).containsExactly("A");
        assertThat(outline.types().get(0).members())
                .extracting(member -> member.kind() + " " + member.name())
                .containsExactly(
                        "OTHER block",
                        "OTHER marks",
                        "OTHER task",
                        "TYPE Side",
                        "OTHER ",
                        "METHOD A",
                        "TYPE Point",
                        "METHOD record");
        assertThat(outline.words()).doesNotContain("Hidden");
    }

    @Test
    void takesAnyText() {
        var random = new Random(1);
        List<String> pieces = List.of(
                "{",
                "}",
                "(",
                ")",
                ";",
                "=",
                "\"",
                "'",
                "\"\"\"\n",
                "/*",
                "*/",
                "//",
                "\n",
                "\\",
                "@",
                " ",
                "class A ",
                "enum B",
                "static ",
                "package ",
                "x",
                ".");
        for (int round = 0; round < 5_000; round++) {
            var text = new StringBuilder();
            random.ints(random.nextInt(30), 0, pieces.size()).forEach(i -> text.append(pieces.get(i)));

            var outline = new Outline(text.toString());

            assertThat(outline.code()).as("%s", text).hasSameSizeAs(text).hasLineCount((int)
                    text.toString().lines().count());
            assertInOrder(outline.members(), 0, text.length());
            Braces.mend(outline)
                    .ifPresent(mended -> assertThat(mended.outline().text().lines())
                            .hasSameSizeAs(text.toString().lines().toList()));
        }
    }

    @Test
    void takesAnyDepthOfNesting() {
        var outline = new Outline("class A {".repeat(50_000) + "}".repeat(50_000));

        assertThat(outline.types()).hasSize(1);
    }

    private static void assertInOrder(List<Member> members, int from, int to) {
        for (Member member : members) {
            assertThat(List.of(from, member.start(), member.open(), member.end(), to))
                    .isSorted();
            assertInOrder(member.members(), member.start(), member.end());
            from = member.end();
        }
    }
}
