package grader.api;

/**
 * An object of the student's class, which a check can only hand back to the view. As a first parameter it is the
 * receiver: {@code void deposit(Instance account, int amount)} stands for an instance method.
 */
public interface Instance {}
