package grader.cli.worker;

import grader.session.Settings;
import grader.source.SourceFile;
import java.util.List;
import java.util.Set;

/** One submission for a worker to grade. It is not told whose. */
record Request(List<SourceFile> files, Settings settings, Set<String> exhaustedSteps) {}
