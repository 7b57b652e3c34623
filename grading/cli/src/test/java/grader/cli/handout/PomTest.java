package grader.cli.handout;

import static org.assertj.core.api.Assertions.assertThat;

import grader.lab.Dependency;
import grader.text.Language;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.StreamSupport;
import javax.xml.xpath.XPathFactory;
import javax.xml.xpath.XPathNodes;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Node;
import org.xml.sax.InputSource;

class PomTest {
    private static final String LIBRARIES = "/*/*[name()='dependencies']/*";
    private static final List<Dependency> OF_THE_LAB = List.of(
            new Dependency("com.google.code.gson", "gson", "2.0", true),
            new Dependency("org.mockito", "m", "1", false));

    @Test
    void listsEveryLibraryOfTheHarness() throws Exception {
        String harness = Files.readString(Path.of("../harness/pom.xml"));
        List<String> needed = texts(harness, LIBRARIES + "[not(*[name()='scope'])]/*[name()='artifactId']");

        // The first comes with junit-jupiter; a lab that needs the next two names them; PIT only serves to compile a
        // lab.
        assertThat(needed)
                .isNotEmpty()
                .filteredOn(name -> !List.of("junit-jupiter-engine", "junit-vintage-engine", "hamcrest", "pitest")
                        .contains(name))
                .isSubsetOf(artifacts(Pom.text(List.of(), true, true, null), "test"));
    }

    @Test
    void aLibraryOfBothIsDeclaredOnceAndOpenToStudents() throws Exception {
        String pom = Pom.text(OF_THE_LAB, true, true, null);

        assertThat(artifacts(pom, "compile")).containsExactly("gson");
        assertThat(artifacts(pom, "test")).contains("m").doesNotContain("gson");
    }

    @Test
    void anExamWithoutTestsNeedsOnlyTheStudentsLibraries() throws Exception {
        assertThat(texts(Pom.text(OF_THE_LAB, false, false, null), LIBRARIES + "/*[name()='artifactId']"))
                .containsExactly("gson");
    }

    @Test
    void anOldJavaIsToldInTheImposedLanguage() throws Exception {
        assertThat(texts(Pom.text(List.of(), false, false, Language.FR), "/*/*/*[name()='old.java']"))
                .singleElement()
                .asString()
                .startsWith("Ce projet demande Java 25");
    }

    private static List<String> artifacts(String pom, String scope) throws Exception {
        return texts(pom, LIBRARIES + "[*[name()='scope']='" + scope + "']/*[name()='artifactId']");
    }

    private static List<String> texts(String xml, String path) throws Exception {
        XPathNodes nodes = XPathFactory.newInstance()
                .newXPath()
                .evaluateExpression(path, new InputSource(new StringReader(xml)), XPathNodes.class);
        return StreamSupport.stream(nodes.spliterator(), false)
                .map(Node::getTextContent)
                .toList();
    }
}
