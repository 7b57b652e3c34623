package checks.bank;

import grader.api.Constructor;
import grader.api.Exercise;
import grader.api.Instance;

/** A made-up exercise with a constructor and instance methods. */
@Exercise(
        id = "bank",
        className = "lab.Account",
        order = 41,
        questions = {"balance", "withdraw"})
interface Account {
    @Constructor
    Instance open(int amount);

    int balance(Instance account);

    void withdraw(Instance account, int amount);
}
