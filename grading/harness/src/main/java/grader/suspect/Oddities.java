package grader.suspect;

import grader.results.Location;
import grader.source.SourceFile;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.JumpInsnNode;

/** Code that cannot do what it was written for, and that no variant mends, as javac has dropped a part of it. */
final class Oddities {
    private static final Pattern LOOP = Pattern.compile("\\s*(for|while)\\s*\\(.*");

    private Oddities() {}

    /** The key of the reason for each odd line. */
    static Map<Location, String> in(MethodCode code, SourceFile file, List<String> source) {
        var found = new LinkedHashMap<Location, String>();
        for (int index = 0; index < code.size(); index++) {
            int line = code.at(index).line();
            if (code.at(index).instruction() instanceof JumpInsnNode jump
                    && jump.getOpcode() != Opcodes.GOTO
                    && line >= 1
                    && line <= source.size()) {
                int exit = code.indexOf(jump.label);
                String text = source.get(line - 1);
                if (exit == index + 1 && text.strip().matches("if\\b.*\\)\\s*;")) {
                    found.put(new Location(file.path(), line), "noEffect");
                } else if (exit > index && LOOP.matcher(text).matches() && !turns(code, line)) {
                    found.put(new Location(file.path(), code.at(exit - 1).line()), "oneTurn");
                }
            }
        }
        return found;
    }

    private static boolean turns(MethodCode code, int line) {
        return IntStream.range(0, code.size())
                .anyMatch(index -> code.at(index).instruction() instanceof JumpInsnNode jump
                        && code.indexOf(jump.label) <= index
                        && code.at(index).line() >= line
                        && code.at(code.indexOf(jump.label)).line() <= line + 1
                        && code.at(code.indexOf(jump.label)).line() >= line);
    }
}
