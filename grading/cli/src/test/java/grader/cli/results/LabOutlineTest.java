package grader.cli.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LabOutlineTest {
    private static final LabOutline LAB =
            outline("lab.Main lab.Stack", "MainTest/push MainTest/pop MainTest/size MainTest/prints");

    private static LabOutline outline(String classes, String questions) {
        return new LabOutline(classes == null ? List.of() : List.of(classes.split(" ")), List.of(questions.split(" ")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tests added            | lab.Main lab.Stack lab.Queue | MainTest/push MainTest/pop MainTest/size MainTest/prints Q/a Q/b Q/c Q/d Q/e | true
            tests dropped          | lab.Stack                    | MainTest/push                                              | true
            tests renamed          | lab.Main lab.Stack           | MainTest/push MainTest/pop MainTest/counts MainTest/shows  | true
            test class renamed     | tp.Main tp.Stack             | StackTest/push StackTest/pop StackTest/size                | true
            classes not stored     |                              | MainTest/push MainTest/pop                                 | true
            another MainTest       | lab.Main                     | MainTest/area MainTest/perimeter MainTest/prints           | false
            alike tests, new class | lab.Deque                    | MainTest/push MainTest/pop MainTest/size MainTest/prints   | false
            """)
    void anEditedLabIsTheSameAndAnotherIsNot(String change, String classes, String questions, boolean same) {
        assertThat(LAB.isSameLabAs(outline(classes, questions))).as(change).isEqualTo(same);
        assertThat(outline(classes, questions).isSameLabAs(LAB)).as(change).isEqualTo(same);
    }
}
