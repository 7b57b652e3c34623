package grader.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SourceFileTest {
    @TempDir
    Path project;

    @ParameterizedTest
    @CsvSource({"UTF-8, false", "UTF-8, true", "windows-1252, false", "UTF-16LE, true", "UTF-16BE, true"})
    void readsTheSameTextHoweverItWasSaved(String charset, boolean marked) {
        String text = "class A {\n    int côté; // Résumé : à écrire\n}\n";
        byte[] bytes = ((marked ? "\ufeff" : "") + text.replace("\n", "\r\n")).getBytes(Charset.forName(charset));

        assertThat(SourceFile.decode("A.java", bytes).text()).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"é", "à", "ç", "€", "\u00a0", "~{", "~{ a ~}", "\u2019", "\u001b[31m", "🐑", "█·"})
    void readsAProgramWithOneUnusualCharacter(String character) {
        String text = "public class A {\n    String s() {\n        return \"" + character + "\";\n    }\n}\n";

        assertThat(SourceFile.decode("A.java", text.getBytes(StandardCharsets.UTF_8))
                        .text())
                .isEqualTo(text);
    }

    @Test
    void readsFrenchNamesAsExcelSavesThem() {
        List<String> names = List.of("Hélène", "Lefèvre", "Zoé", "Petit", "Roche", "Inès", "Moreau", "Noël", "Leroy");
        var random = new Random(1);
        for (int round = 0; round < 200; round++) {
            var text = new StringBuilder("Nom;Prénom\n");
            random.ints(2 * random.nextInt(5, 30), 0, names.size())
                    .forEach(index -> text.append(names.get(index)).append(random.nextBoolean() ? ';' : '\n'));
            text.append('\n');
            byte[] bytes = text.toString().getBytes(Charset.forName("windows-1252"));

            assertThat(SourceFile.decode("list.csv", bytes).text()).isEqualTo(text.toString());
        }
    }

    @Test
    void listsOnlyTheFilesThatMayHoldWork() throws IOException {
        for (String path : new String[] {
            "src/main/java/lab/B.java",
            "A.JAVA",
            "src/test/java/ATest.java",
            "src/test/java/Note.java",
            "target/classes/C.java",
            ".mvn/D.java",
            "src/main/java/module-info.java",
            "__MACOSX/E.java",
            "notes.txt"
        }) {
            Files.createDirectories(project.resolve(path).getParent());
            Files.writeString(project.resolve(path), "class X {}");
        }

        assertThat(SourceFile.under(project))
                .extracting(SourceFile::path)
                .containsExactly("A.JAVA", "src/main/java/lab/B.java", "src/test/java/ATest.java");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void followsNoLink(@TempDir Path elsewhere) throws IOException {
        Files.createSymbolicLink(project.resolve("A.java"), Files.writeString(elsewhere.resolve("B.java"), ""));
        Files.createSymbolicLink(project.resolve("folder"), elsewhere);

        assertThat(SourceFile.under(project)).isEmpty();
    }

    @Test
    void refusesAFileThatIsTooLargeByName() throws IOException {
        Files.write(project.resolve("Big.java"), new byte[SourceFile.MAX_BYTES + 1]);

        assertThatThrownBy(() -> SourceFile.under(project))
                .isInstanceOf(UnreadableProjectException.class)
                .hasMessage("The file Big.java is larger than 1 MB: take it out of the project, or shorten it.");
    }
}
