package acceptance;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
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
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The boundaries of the design. ArchUnit fails a rule that finds no class to look at. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter().importPackages("grader");

    /** A package uses only those before it, as in docs/architecture.md. */
    private static final List<String> LAYERS = List.of(
            "text",
            "results",
            "api",
            "source",
            "compile",
            "machine",
            "rewrite",
            "kit",
            "rubric",
            "lab",
            "likeness",
            "calls",
            "suite",
            "suspect",
            "session",
            "rules",
            "mutation",
            "score",
            "report",
            "author",
            "student",
            "cli.options",
            "cli.results",
            "cli.store",
            "cli.intake",
            "cli.worker",
            "cli.marks",
            "cli.marking",
            "cli.publish",
            "cli.compare",
            "cli.moodle",
            "cli.run",
            "cli.verify",
            "cli.handout",
            "cli.mutants",
            "cli");

    @Test
    void eachPackageUsesOnlyThoseBeforeIt() {
        assertThat(PRODUCT.stream().map(ArchitectureTest::layerOf).distinct())
                .containsExactlyInAnyOrderElementsOf(LAYERS);
        assertThat(PRODUCT.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> use.getTargetClass().getPackageName().startsWith("grader."))
                        .filter(use -> LAYERS.indexOf(layerOf(use.getTargetClass()))
                                > LAYERS.indexOf(layerOf(use.getOriginClass()))))
                .isEmpty();
    }

    @Test
    void eachPackageSaysWhatItIsForAndNoTwoClassesShareAName() throws IOException {
        var names = new ArrayList<String>();
        for (String module : List.of("harness", "cli")) {
            try (Stream<Path> files = Files.walk(Project.ROOT.resolve("grading/" + module + "/src/main/java"))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    assertThat(file.resolveSibling("package-info.java"))
                            .content()
                            .startsWith("/**");
                    names.add(file.getFileName().toString());
                }
            }
        }
        names.removeIf("package-info.java"::equals);
        assertThat(names).isNotEmpty().doesNotHaveDuplicates();
    }

    /** The machine's packages, and the student's, count as one each. */
    private static String layerOf(JavaClass type) {
        return type.getPackageName().replaceFirst("^grader\\.(cli\\.\\w+|\\w+).*", "$1");
    }

    @Test
    void theControllerNeverTouchesStudentBytecode() {
        noClasses()
                .that()
                .resideInAPackage("grader.cli..")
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
