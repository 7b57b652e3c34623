package grader.cli.worker;

import grader.session.Settings;
import grader.source.SourceFile;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * One submission for a worker to grade. It is not told whose.
 *
 * @param mutant for a mutant of these files: its changed classes by internal name, in Base64
 */
record Request(List<SourceFile> files, Settings settings, Set<String> exhaustedSteps, Map<String, String> mutant) {}
