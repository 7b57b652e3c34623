package grader.compile;

import grader.results.Failure;
import grader.results.Location;
import grader.results.Outcome;
import grader.source.ExpectedClass;
import grader.source.ExpectedMember;
import grader.source.Member;
import grader.source.Outline;
import grader.source.SourceFile;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A declaration that the tests expect, and that a program lacks or has otherwise. It holds nothing of that program, so
 * it serves every submission that is declared alike.
 *
 * @param member none if it is the class itself that is lost or declared otherwise
 */
record Gap(ExpectedClass type, @Nullable ExpectedMember member) {
    String sourceName() {
        return member == null ? type.simpleName() : member.sourceName();
    }

    /** What that submission's author reads. */
    Failure explain(Build build, Program program, Explainer explainer) {
        Failure known = member == null ? whyAbsent(build) : build.unusable().get(type.name() + '#' + member.name());
        if (known != null) {
            return known;
        }
        String expected = member == null ? type.header() : member.visibility() + member.header();
        SourceFile file = program.origins().get(type.name());
        Outline outline = new Outline(file == null ? "" : file.text());
        Optional<Member> written = outline.type(type.path())
                .flatMap(owner -> member == null ? Optional.of(owner) : Declarations.nearest(member, owner));
        if (file == null || written.isEmpty()) {
            return explainer
                    .failure(Outcome.WRONG_DECLARATION, "declaration.missing", sourceName())
                    .comparing(expected, null);
        }
        String header = outline.headerOf(written.get());
        String key = Outline.wordsOf(header).contains("private") ? "declaration.private" : "declaration.other";
        return explainer
                .failure(Outcome.WRONG_DECLARATION, key, sourceName())
                .comparing(expected, Explainer.shown(header))
                .at(new Location(file.path(), outline.lineAt(written.get().start())));
    }

    private @Nullable Failure whyAbsent(Build build) {
        if (type.path().size() == 1) {
            return build.lost().get(type.name());
        }
        String outer = type.name()
                .substring(0, type.name().length() - type.simpleName().length() - 1);
        return build.unusable().get(outer + '#' + type.simpleName());
    }
}
