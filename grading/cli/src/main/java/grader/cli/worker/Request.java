package grader.cli.worker;

import grader.session.Settings;
import grader.source.SourceFile;
import java.util.List;
import java.util.Set;

/**
 * One submission for a worker to grade. It is not told whose.
 *
 * @param checksVersion the controller's: the jar may have been built again before this worker started
 */
record Request(String checksVersion, List<SourceFile> files, Settings settings, Set<String> exhaustedSteps) {}
