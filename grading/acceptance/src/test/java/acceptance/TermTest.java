package acceptance;

import static acceptance.Uploads.EXERCISE;
import static acceptance.Uploads.FILE;
import static acceptance.Uploads.SOURCES;
import static org.assertj.core.api.Assertions.assertThat;

import grader.results.Points;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.csv.CSVFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An instructor's whole term, from the handout to the marks in Moodle. */
class TermTest {
    private static final String UPLOAD = "_assignsubmission_file/";

    @TempDir
    private Path term;

    @Test
    void fromTheHandoutToTheFilledWorksheet() throws Exception {
        Path project = term.resolve("TP de l'élève");
        Grade.ok("handout", project, "--exercise", EXERCISE, "--lang", "fr");
        Files.writeString(project.resolve(SOURCES + FILE), Uploads.FAULTY);
        String seenAtHome = Maven.test(project, "-Dlang=en").report();

        Path marks = gradeInShards(download(project));
        Points first = Output.byId(marks).get("Élève Un_11").points();
        assertThat(first).isEqualTo(Points.of(3));
        assertThat(seenAtHome).contains(" 3 / 4");
        Path firstDeadline = Project.copy(marks, term.resolve("first-deadline"));

        resubmitAndAppeal(marks);

        Grade comparison =
                Grade.ok("compare", firstDeadline, marks, "--out", term.resolve("comparison.html"), "--lang", "en");
        assertThat(comparison.out())
                .contains("Élève Un", "Élève Quatre", "findsTheCheapest")
                .doesNotContain("Élève Deux");
        assertThat(term.resolve("comparison.html")).content().contains("Élève Un");

        assertThat(export(marks))
                .isEqualTo(Map.of("Élève Un", 20.0, "Élève Deux", 20.0, "Élève Trois", 20.0, "Élève Quatre", 7.5));
        try (var feedback = new ZipFile(marks.resolve("moodle-feedback.zip").toFile())) {
            assertThat(feedback.stream().map(ZipEntry::getName))
                    .anyMatch(name -> name.contains("_13_assignsubmission_file/"));
        }
    }

    /** Un zips the whole built project, Deux hands in for Trois too, Quatre did nothing, and Cinq sends a rar. */
    private Path download(Path project) throws IOException {
        var whole = new Uploads();
        try (Stream<Path> files = Files.walk(project)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                whole.with(term.relativize(file).toString().replace('/', '\\'), Files.readAllBytes(file));
            }
        }
        return new Uploads()
                .with("Élève Un_11" + UPLOAD + "TP.zip", whole.zipped())
                .with(
                        "Élève Deux_12" + UPLOAD + "Till (1).java",
                        Uploads.RIGHT
                                .replace("package shop;", "// Élève Deux")
                                .replace("\n", "\r\n")
                                .getBytes("windows-1252"))
                .with("Élève Quatre_14" + UPLOAD + FILE, Uploads.UNTOUCHED)
                .with("Élève Cinq_15" + UPLOAD + "TP.rar", "Rar!")
                .asZip(term.resolve("download.zip"));
    }

    private Path gradeInShards(Path download) throws IOException {
        for (int shard = 1; shard <= 2; shard++) {
            Grade.ok(
                    "run",
                    download,
                    "--exercise",
                    EXERCISE,
                    "--seed",
                    2027,
                    "--lang",
                    "fr",
                    "--jobs=1",
                    "--shard",
                    shard + "/2",
                    "--out",
                    term.resolve("shard-" + shard));
        }
        Path roster = Files.writeString(term.resolve("roster.csv"), """
                rendu;étudiant;groupe
                Élève Un;Élève Un;A
                Élève Deux;Élève Deux;B
                Élève Deux;Élève Trois;B
                Élève Quatre;Élève Quatre;A
                Élève Cinq;Élève Cinq;A
                """);
        Path marks = term.resolve("marks");
        Grade merge =
                Grade.ok("merge", term.resolve("shard-1"), term.resolve("shard-2"), "--out", marks, "--roster", roster);
        assertThat(merge.out()).contains("Élève Cinq", "TP.rar");
        return marks;
    }

    private void resubmitAndAppeal(Path marks) throws IOException {
        Path late =
                new Uploads().with("Élève Un_11" + UPLOAD + FILE, Uploads.RIGHT).asZip(term.resolve("late.zip"));
        Path appeal = Files.writeString(
                term.resolve("appeals.csv"), "étudiant;points;motif\nÉlève Quatre;1,5;Mauvais fichier envoyé\n");

        Grade rerun = Grade.ok("run", late, "--exercise", EXERCISE, "--out", marks, "--adjust", appeal);

        assertThat(rerun.out()).contains("Graine : 2027", "Rendus notés : 1 ; inchangés : 3.");
        assertThat(marks.resolve("reports/Élève Quatre_14.html"))
                .content(StandardCharsets.UTF_8)
                .contains("Mauvais fichier envoyé");
    }

    /** The grades of the filled worksheet, by name. */
    private Map<String, Double> export(Path marks) throws IOException {
        Path worksheet = Files.writeString(term.resolve("worksheet.csv"), """
                Identifiant,"Nom complet",Note,"Note maximale","Dernière modification (note)","Feedback par commentaires"
                Participant11,"Élève Un",,"20,00",-,
                Participant12,"Élève Deux",,"20,00",-,
                Participant13,"Élève Trois",,"20,00",-,
                Participant14,"Élève Quatre",,"20,00",-,
                Participant15,"Élève Cinq",,"20,00",-,
                """);
        Grade.ok("export", "moodle", marks, worksheet);
        var grades = new TreeMap<String, Double>();
        try (Reader filled = Files.newBufferedReader(marks.resolve("moodle-grades.csv"))) {
            CSVFormat.DEFAULT.parse(filled).stream()
                    .skip(1)
                    .filter(row -> !row.get(2).isEmpty())
                    .forEach(row -> grades.put(row.get(1), Double.valueOf(row.get(2))));
        }
        return grades;
    }
}
