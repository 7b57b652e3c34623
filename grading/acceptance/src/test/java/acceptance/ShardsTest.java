package acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShardsTest {
    @TempDir
    private static Path shared;

    private static Path students;
    private static Path whole;
    private static Path one;
    private static Path two;

    @TempDir
    private Path temp;

    @BeforeAll
    static void gradeWholeAndInShards() throws IOException {
        students = Uploads.ofClass(6).with("unreadable.rar", "Rar!").asFolder(shared.resolve("class"));
        whole = run(students, shared.resolve("whole"));
        one = run(students, shared.resolve("one"), "--shard=1/2");
        two = run(students, shared.resolve("two"), "--shard=2/2");
    }

    @Test
    void mergedShardsAreTheBytesOfAWholeRun() throws IOException {
        Grade.ok("merge", two, one, "--out", temp);

        assertThat(Output.byId(one)).isNotEmpty().hasSizeLessThan(7);
        assertThat(Output.files(temp)).isEqualTo(Output.files(whole));
    }

    @Test
    void aRosterMayComeWithTheMerge() throws IOException {
        Path roster = Files.writeString(
                temp.resolve("roster.csv"), "submission,student\nstudent-1,First of pair\nstudent-1,Second of pair\n");
        Grade.ok("merge", one, two, "--out", temp.resolve("merged"), "--roster", roster);

        Path unsharded = run(students, Project.copy(whole, temp.resolve("unsharded")), "--roster=" + roster);

        assertThat(Output.files(temp.resolve("merged")))
                .isEqualTo(Output.files(unsharded))
                .isNotEqualTo(Output.files(whole));
    }

    @Test
    void idsThatDifferByCaseGetFilesOfTheirOwnHoweverTheyCome() throws IOException {
        Path first = new Uploads().student("Twin-a", Uploads.RIGHT).asZip(temp.resolve("first.zip"));
        Path second = new Uploads().student("twin-a", Uploads.UNTOUCHED).asZip(temp.resolve("second.zip"));
        Path both = new Uploads()
                .student("Twin-a", Uploads.RIGHT)
                .student("twin-a", Uploads.UNTOUCHED)
                .asZip(temp.resolve("both.zip"));
        Path together = run(both, temp.resolve("together"));
        Path left = run(both, temp.resolve("1"), "--shard=1/2");
        Grade.ok("merge", left, run(both, temp.resolve("2"), "--shard=2/2"), "--out", temp.resolve("merged"));
        Path late = run(second, run(first, temp.resolve("late")));

        assertThat(Output.byId(left)).hasSize(1);
        assertThat(Output.byId(together).get("Twin-a").isFull()).isTrue();
        assertThat(Output.byId(together).get("twin-a").isFull()).isFalse();
        assertThat(Output.files(together).keySet())
                .filteredOn(path -> path.contains("win"))
                .map(path -> path.toLowerCase(Locale.ROOT))
                .hasSize(4)
                .doesNotHaveDuplicates();
        assertThat(Output.files(together)).isEqualTo(Output.files(temp.resolve("merged")));
        assertThat(Output.files(together)).isEqualTo(Output.files(late));
    }

    @Test
    void aShardMayBeEmpty() throws IOException {
        Path lone = new Uploads().with("unreadable.rar", "Rar!").asFolder(temp.resolve("class"));

        Grade.ok(
                "merge",
                run(lone, temp.resolve("1"), "--shard=1/2"),
                run(lone, temp.resolve("2"), "--shard=2/2"),
                "--out",
                temp.resolve("out"));

        assertThat(Output.byId(temp.resolve("out"))).containsOnlyKeys("unreadable");
    }

    @Test
    void aMissingOrRepeatedShardIsRefused() {
        merge(one).refused("Shard 2/2 is missing.");
        merge(one, one).refused("Shard 1/2 is given twice");
        merge(whole).refused("is not a shard");
        Grade.run("merge", one, two, "--out", two, "--lang", "en").refused("is one of the shards");
        Grade.run("run", students, "--out", one, "--shard", "2/2", "--seed", 3, "--lang", "en")
                .refused("give each shard its own --out");
        assertThat(temp).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "seed": "3"        | "seed": "4"         | another seed
            "lang": "en"       | "lang": "fr"        | another language
            "checksVersion": " | "checksVersion": "0 | another version of the checks
            "TillTest"         | "ReceiptTest"       | other exercises
            "count": 2         | "count": 3          | another number of shards
            """)
    void aMismatchedShardIsRefused(String old, String changed, String cause) throws IOException {
        Path other = Project.copy(two, temp.resolve("other"));
        Files.writeString(
                other.resolve("results.json"),
                Files.readString(two.resolve("results.json")).replace(old, changed));

        merge(one, other).refused(cause);
    }

    @Test
    void aShardOfAnotherClassIsRefused() throws IOException {
        Path otherClass = new Uploads().with("unreadable.rar", "Rar!").asFolder(temp.resolve("class"));

        merge(one, run(otherClass, temp.resolve("other"), "--shard=2/2")).refused("another list of students");
    }

    private Grade merge(Path... shards) {
        var arguments = new ArrayList<Object>(List.of("merge", "--out", temp.resolve("out"), "--lang", "en"));
        arguments.addAll(List.of(shards));
        return Grade.run(arguments.toArray());
    }

    private static Path run(Path uploads, Path out, String... options) {
        var arguments = new ArrayList<Object>(List.of("run", uploads, "--out", out, "--exercise", Uploads.EXERCISE));
        arguments.addAll(List.of("--seed=3", "--lang=en", "--jobs=1"));
        arguments.addAll(List.of(options));
        Grade.ok(arguments.toArray());
        return out;
    }
}
