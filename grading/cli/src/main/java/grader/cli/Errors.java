package grader.cli;

import grader.cli.options.UserError;
import grader.lab.LabException;
import grader.text.Language;
import grader.text.Messages;
import grader.text.Visible;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Turns whatever stops a command into one line and an exit status. */
final class Errors {
    static final int OUR_FAULT = 1;
    static final int BAD_INPUT = 2;

    private Errors() {}

    static int badUsage(ParameterException problem, String[] arguments) {
        CommandLine command = problem.getCommandLine();
        if (arguments.length == 0) {
            command.usage(command.getErr());
        } else {
            String name = command.getCommandSpec().qualifiedName();
            print(command, messages(command).get("usage", String.valueOf(problem.getMessage()), name));
        }
        return BAD_INPUT;
    }

    static int failure(Exception problem, CommandLine command, ParseResult parsed) {
        Messages messages = messages(command);
        for (Throwable cause = problem; cause != null; cause = cause.getCause()) {
            if (cause instanceof LabException mistakes) {
                mistakes.sentences().forEach(mistake -> print(command, mistake));
                return BAD_INPUT;
            }
            String sentence = explain(cause, messages);
            if (sentence != null) {
                print(command, sentence);
                return BAD_INPUT;
            }
        }
        print(command, messages.get("bug"));
        problem.printStackTrace(command.getErr());
        return OUR_FAULT;
    }

    private static @Nullable String explain(Throwable problem, Messages messages) {
        String detail = String.valueOf(problem.getMessage());
        if (problem instanceof UserError) {
            return detail;
        }
        if (problem instanceof NoSuchFileException) {
            return messages.get("missing", detail);
        }
        if (problem instanceof AccessDeniedException) {
            return messages.get("denied", detail);
        }
        if (problem instanceof FileAlreadyExistsException) {
            return messages.get("inTheWay", detail);
        }
        return problem instanceof IOException ? messages.get("disk", detail) : null;
    }

    private static Messages messages(CommandLine command) {
        OptionSpec option = command.getCommandSpec().findOption("--lang");
        Language chosen = option == null ? null : option.getValue();
        return Messages.of(Errors.class, chosen == null ? Language.of(Locale.getDefault()) : chosen);
    }

    private static void print(CommandLine command, String sentence) {
        command.getErr().println("grade: " + Visible.line(sentence));
    }
}
