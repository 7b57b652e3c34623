package acceptance;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import grader.author.LabFolder;
import grader.lab.Lab;
import grader.text.Language;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The boundaries of the design. ArchUnit fails a rule that finds no class to look at. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter().importPackages("grader", "checks");

    @Test
    void theHarnessNeedsNothingThatStaysWithInstructors() {
        noClasses()
                .that()
                .resideInAPackage("grader..")
                .and()
                .resideOutsideOfPackage("grader.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("grader.cli..", "checks..", "td..")
                .check(PRODUCT);
    }

    @Test
    void checksUseOnlyWhatAuthorsAreOffered() {
        classes()
                .that()
                .resideInAPackage("checks..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "checks..",
                        "td",
                        "grader.api",
                        "grader.kit",
                        "grader.text",
                        "java..",
                        "org.junit..",
                        "org.assertj..",
                        "org.jspecify..")
                .check(PRODUCT);
    }

    @Test
    void theControllerNeverTouchesStudentBytecode() {
        noClasses()
                .that()
                .resideInAPackage("grader.cli..")
                .and()
                .resideOutsideOfPackage("grader.cli.mutants")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("grader.machine..", "grader.rewrite")
                .check(PRODUCT);
    }

    @Test
    void theMachineKnowsNothingOfMarksOrOfJUnit() {
        noClasses()
                .that()
                .resideInAPackage("grader.machine..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("grader.session", "grader.rubric", "grader.score", "org.junit..")
                .check(PRODUCT);
    }

    @Test
    void reportsAreViewsOfTheResults() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "grader.report",
                        "grader.results",
                        "grader.cli.publish",
                        "grader.cli.compare",
                        "grader.cli.moodle")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("grader.session", "grader.compile", "grader.machine..")
                .check(PRODUCT);
    }

    @Test
    void nothingIsDeserialised() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .areAssignableTo(ObjectInputStream.class)
                .check(PRODUCT);
    }

    @Test
    void gradingNamesNoExerciseOfTheLab() throws IOException {
        Lab lab = LabFolder.open(Project.ROOT, Language.EN);
        Stream<String> names = Stream.concat(
                lab.classNames().stream().map(name -> name.replace("td.", "")),
                lab.rubric().lab().stream().map(exercise -> '"' + exercise.id() + '"'));
        Pattern naming = Pattern.compile(names.collect(joining("|", "(?<!\\w)(", ")(?!\\w)")));
        for (String module : List.of("harness", "cli")) {
            try (Stream<Path> files = Files.walk(Project.ROOT.resolve("grading/" + module + "/src"))) {
                assertThat(files.filter(Files::isRegularFile))
                        .isNotEmpty()
                        .allSatisfy(file -> assertThat(
                                        naming.matcher(Files.readString(file, StandardCharsets.ISO_8859_1))
                                                .results()
                                                .map(MatchResult::group))
                                .as("%s", file)
                                .isEmpty());
            }
        }
    }
}
