package grader.source;

import java.util.List;

/**
 * A submitted file with its outline.
 *
 * @param outline of its text, once rid of what pasting or its encoding did to it, and with a class if it was compact
 */
record Parsed(SourceFile file, Outline outline, Damage damage) {
    /** What its text had suffered. */
    enum Damage {
        NONE,
        ODD_BLANKS,
        GARBLED
    }

    static Parsed of(SourceFile file) {
        var outline = new Outline(Pasting.isRichText(file.text()) ? "" : file.text());
        Damage damage = Damage.NONE;
        if (!Pasting.isAscii(outline.text())) {
            boolean isGarbled = Pasting.isGarbled(outline);
            String text = isGarbled ? Pasting.withLegalNames(outline) : Pasting.withPlainBlanks(outline);
            boolean changes = !text.equals(outline.text());
            damage = isGarbled ? Damage.GARBLED : changes ? Damage.ODD_BLANKS : Damage.NONE;
            outline = changes ? new Outline(text) : outline;
        }
        return new Parsed(
                file,
                CompactFile.asClass(outline, file.name()).map(Outline::new).orElse(outline),
                damage);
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
        return outline.text()
                .substring(outline.packageLine().map(Member::end).orElse(0))
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
    }
}
