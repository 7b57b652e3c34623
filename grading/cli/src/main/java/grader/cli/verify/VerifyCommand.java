package grader.cli.verify;

import static java.util.Comparator.comparing;

import grader.author.LabFolder;
import grader.cli.options.LabOption;
import grader.cli.options.LanguageOption;
import grader.cli.options.UserError;
import grader.cli.worker.Workers;
import grader.lab.Lab;
import grader.rubric.Prerequisites;
import grader.rubric.Rubric;
import grader.text.Messages;
import grader.text.Visible;
import java.io.IOException;
import java.util.ArrayList;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code grade verify}. */
@Command(
        name = "verify",
        header = "Say whether a lab is fit to hand out.",
        description =
                "The reference must earn every point on several seeds, the skeleton's declarations must match, and no"
                        + " solution may be left in it. Also names the tests that the skeleton passes, and the reference's lines"
                        + " that no test reaches. Exits with 0 if the lab is fit, and with 1 or 2 if not.",
        sortOptions = false,
        footer = "%nExample: grade verify --lab week1")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class VerifyCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private LabOption lab;

    @Mixin
    private LanguageOption language;

    @Override
    public Integer call() throws IOException {
        Messages messages = Messages.of(VerifyCommand.class, language.language());
        Prerequisites.missingCompiler(messages.language()).ifPresent(UserError::raise);
        Lab opened = lab.open(messages.language());
        Rubric rubric = opened.rubric();
        print(messages.get(
                "lab",
                opened.title(messages.language()),
                rubric.exercises().size(),
                rubric.exercises().stream()
                        .mapToInt(exercise -> exercise.questions().size())
                        .sum(),
                rubric.maxPoints().format(messages.language())));
        Workers.unconfinedNotice(messages.language()).ifPresent(this::print);
        var remarks = new ArrayList<Observation>();
        opened.index()
                .defects()
                .forEach(defect ->
                        remarks.add(new Observation(defect.text().in(messages.language()), defect.blocking())));
        try (var workers = new Workers(opened, Workers.byDefault())) {
            LabFolder.Programs programs = LabFolder.programs(lab.folder(), messages.language());
            remarks.addAll(new ReferenceReview(opened, programs.reference(), workers, messages).observations());
            remarks.addAll(new SkeletonReview(opened, programs, workers, messages).observations());
        }
        remarks.stream()
                .sorted(comparing(Observation::blocking))
                .forEach(remark -> print(messages.get(remark.blocking() ? "error" : "note", remark.text())));
        long errors = remarks.stream().filter(Observation::blocking).count();
        print(errors == 0 ? messages.get("fit", ReferenceReview.SEEDS) : messages.get("unfit", errors));
        return errors == 0 ? 0 : 1;
    }

    private void print(String line) {
        spec.commandLine().getOut().println(Visible.line(line));
    }
}
