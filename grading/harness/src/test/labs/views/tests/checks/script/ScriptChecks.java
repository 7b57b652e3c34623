package checks.script;

import static org.assertj.core.api.Assertions.assertThat;

import grader.api.Check;
import grader.api.Trial;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

public class ScriptChecks {
    public static final List<String> TYPED = List.of("12 34", "héllo wörld", "3.5", "fin");

    /** Takes what each run of {@code main} printed, to the test that put it among the JVM's properties. */
    @SuppressWarnings("unchecked")
    static final List<String> PRINTED =
            (List<String>) System.getProperties().computeIfAbsent("script.printed", _ -> new CopyOnWriteArrayList<>());

    @Check(question = "before", points = 1)
    @Test
    void answersBefore(Script student) {
        assertThat(student.before()).isEqualTo(1);
    }

    @Check(question = "main", points = 1)
    @Test
    void runsTwice(Script student, Trial trial) {
        for (int run = 0; run < 2; run++) {
            trial.restart(0);
            trial.terminal().type(TYPED);
            student.main(new String[0]);
            PRINTED.add(trial.terminal().printed());
        }
    }

    @Check(question = "after", points = 1)
    @Test
    void answersAfter(Script student) {
        assertThat(student.after()).isEqualTo(2);
    }
}
