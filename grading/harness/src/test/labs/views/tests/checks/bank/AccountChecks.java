package checks.bank;

import static org.assertj.core.api.Assertions.assertThat;

import grader.api.Check;
import grader.api.Instance;
import grader.api.Trial;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class AccountChecks {
    @Check(question = "balance", points = 1)
    @Test
    void keepsEachBalance(Account student) {
        Instance first = student.open(10);
        student.open(20);
        assertThat(student.balance(first)).isEqualTo(10);
    }

    @Check(question = "withdraw", points = 2.5)
    @Test
    void refusesAnOverdraft(Account student, Trial trial) {
        Instance account = student.open(10);
        student.withdraw(account, 4);
        assertThat(trial.thrownBy(() -> student.withdraw(account, 7)))
                .isEqualTo(Optional.of("IllegalArgumentException"));
        assertThat(student.balance(account)).isEqualTo(6);
    }
}
