package grader.cli.publish;

import grader.cli.results.Results;
import grader.cli.store.OutputFolder;

/** Writes every view of a run into its output folder, whose sources must already be there. */
public final class Publisher {
    private Publisher() {}

    /** @throws grader.cli.options.UserError before writing anything, if a row of the roster or adjustments matches nobody */
    public static void publish(Results results, OutputFolder out) {
        ClassView view = ClassView.of(results);
        Reports.write(results, view.marks(), out);
        out.write(OutputFolder.GRADEBOOK, writer -> Gradebook.write(view, writer));
        out.write(OutputFolder.JUNIT, writer -> JunitXml.write(view, writer));
        out.write(OutputFolder.SUMMARY, MarkdownSummary.render(view));
        out.write(OutputFolder.INDEX, ClassPage.render(view));
    }
}
