package grader.lab;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import grader.results.Points;
import grader.rubric.Declaration;
import grader.rubric.ExerciseSpec;
import grader.rubric.Rubric;
import java.util.List;
import java.util.SortedMap;
import java.util.SortedSet;

/**
 * The table of contents of a lab's archive.
 *
 * @param files the source file of each test class in the lab's folder, by the internal name of the class
 * @param viewClasses the test classes that only reach students through a view, and so serve every submission
 * @param libraries the jars of the lab's dependencies on this machine
 * @param studentLibraries those of them that students may use
 * @param defects what was found wrong when the lab was compiled and tried on its reference
 * @param toolVersion of the tool that compiled it
 */
public record LabIndex(
        List<ExerciseSpec> exercises,
        List<Declaration> declarations,
        Points unseenPoints,
        LabSettings settings,
        SortedMap<String, String> files,
        SortedSet<String> viewClasses,
        List<String> libraries,
        List<String> studentLibraries,
        List<Defect> defects,
        String toolVersion) {

    static final String ENTRY = Section.ROOT + "index.json";

    static LabIndex parse(byte[] json) {
        return new Gson().fromJson(new String(json, UTF_8), LabIndex.class);
    }

    byte[] json() {
        return new Gson().toJson(this).getBytes(UTF_8);
    }

    public LabIndex with(Rubric rubric, List<Defect> newDefects) {
        return new LabIndex(
                rubric.lab(),
                rubric.declarations(),
                rubric.unseenPoints(),
                settings,
                files,
                viewClasses,
                libraries,
                studentLibraries,
                newDefects,
                toolVersion);
    }

    public LabIndex with(LabSettings newSettings) {
        return new LabIndex(
                exercises,
                declarations,
                unseenPoints,
                newSettings,
                files,
                viewClasses,
                libraries,
                studentLibraries,
                defects,
                toolVersion);
    }

    LabIndex withLibraries(List<String> all, List<String> ofStudents) {
        return new LabIndex(
                exercises,
                declarations,
                unseenPoints,
                settings,
                files,
                viewClasses,
                all,
                ofStudents,
                defects,
                toolVersion);
    }
}
