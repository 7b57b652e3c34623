package grader.source;

import java.util.List;

/** A submitted file, as it came, with its outline. */
record Parsed(SourceFile file, Outline outline) {
    static Parsed of(SourceFile file) {
        return new Parsed(file, new Outline(file.text()));
    }

    String path() {
        return file.path();
    }

    /** With its last slash. */
    String folder() {
        return path().substring(0, path().lastIndexOf('/') + 1);
    }

    String packageName() {
        return outline.packageName();
    }

    /** Its lines of text, whatever their indentation and the package line. */
    List<String> essence() {
        return file.text()
                .substring(outline.packageLine().map(Member::end).orElse(0))
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
    }
}
