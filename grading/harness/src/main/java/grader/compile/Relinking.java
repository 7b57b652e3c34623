package grader.compile;

import grader.compile.JavacRun.Problem;
import grader.results.Location;
import grader.source.Blueprint;
import grader.source.ExpectedClass;
import grader.source.Member;
import grader.source.Outline;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Compiles the tests again, against one surface, and puts each of their errors down to a gap in it. */
final class Relinking {
    /** Like {@link LinkedTests}, but for any submission with that surface. */
    record Result(Map<String, byte[]> classes, Map<Location, Gap> brokenBodies, Map<String, Gap> removed) {}

    /** How closely a gap is tied to an error, from the least to the most. */
    private enum Tie {
        NONE,
        IN_THE_SAME_MEMBER,
        ON_THE_SAME_LINE,
        IN_THE_FAULTY_CODE,
        POINTED_AT
    }

    private final TestUses uses;
    private final Disguise disguise;
    private final List<ClassFile> visible;
    private final List<Gap> gaps;
    private final List<TestDraft> drafts = new ArrayList<>();

    Relinking(Surface surface, List<Gap> gaps, Blueprint blueprint, TestUses uses, List<ClassFile> given) {
        this.uses = uses;
        this.gaps = gaps;
        disguise = new Disguise(surface, blueprint);
        visible = Stream.concat(given.stream(), ClassFile.of(disguise.classes()).stream())
                .toList();
        List<ExpectedClass> lost = blueprint.classes().stream()
                .filter(type -> surface.lost().contains(type.name()))
                .toList();
        uses.outlines().forEach((file, outline) -> drafts.add(new TestDraft(file, outline, lost)));
    }

    /** One round. Nothing if javac broke down, or if no error could be mended. */
    Optional<JavacRun> compileAndMend(Javac javac) {
        return javac.compile(drafts.stream().map(TestDraft::source).toList(), visible, List.of())
                .filter(run -> run.errors().isEmpty() || mend(run.errors()));
    }

    Result result(JavacRun last) {
        var brokenBodies = new HashMap<Location, Gap>();
        var removed = new HashMap<String, Gap>();
        for (TestDraft draft : drafts) {
            brokenBodies.putAll(draft.brokenBodies());
            removed.putAll(draft.removed());
        }
        return new Result(disguise.undo(last.classes()), brokenBodies, removed);
    }

    private boolean mend(List<Problem> errors) {
        List<Gap> causes = errors.stream().map(this::causeOf).toList();
        for (int i = 0; i < errors.size(); i++) {
            draftOf(errors.get(i)).mend(errors.get(i), causes.get(i));
        }
        boolean changed = false;
        for (TestDraft draft : drafts) {
            changed |= draft.revise();
        }
        return changed;
    }

    private Gap causeOf(Problem error) {
        TestDraft draft = draftOf(error);
        Outline outline = draft.outline();
        String subject = Explainer.subject(error, outline).replace(TestDraft.LOST, "");
        Set<String> faulty = wordsOf(error.codeIn(outline));
        Set<String> owners = uses.ownersAt(draft.at(error.line()));
        List<Member> path = outline.around(error.offset());
        Set<String> around = wordsOf(path.isEmpty() ? "" : outline.codeOf(path.getLast()));
        boolean isAboutMember =
                error.startsWithAny("cant.apply.symbol", "report.access", "not.def.public", "unreported");
        Map<Gap, Tie> ties = new HashMap<>();
        for (Gap gap : gaps) {
            boolean isConstructor = gap.member() != null && gap.member().isConstructor();
            Tie tie = around.contains(gap.sourceName()) ? Tie.IN_THE_SAME_MEMBER : Tie.NONE;
            tie = gap.member() == null && owners.contains(gap.type().name()) ? Tie.ON_THE_SAME_LINE : tie;
            tie = faulty.contains(gap.sourceName()) ? Tie.IN_THE_FAULTY_CODE : tie;
            ties.put(gap, subject.equals(gap.sourceName()) && !isConstructor ? Tie.POINTED_AT : tie);
        }
        Gap closest = gaps.stream()
                .max(Comparator.comparing((Gap gap) -> ties.getOrDefault(gap, Tie.NONE))
                        .thenComparing(gap -> (gap.member() != null) == isAboutMember)
                        .thenComparing(gap -> owners.contains(gap.type().name())))
                .orElseThrow();
        if (ties.get(closest) == Tie.POINTED_AT) {
            return closest;
        }
        Stream<String> names = Stream.concat(
                Stream.of(subject), ties.get(closest) == Tie.IN_THE_FAULTY_CODE ? Stream.empty() : faulty.stream());
        return names.flatMap(name -> Stream.concat(Stream.of(draft), drafts.stream())
                        .flatMap(other -> Stream.ofNullable(other.removedNames().get(name))))
                .findFirst()
                .orElse(closest);
    }

    private static Set<String> wordsOf(String code) {
        return Outline.wordsOf(code.replace(TestDraft.LOST, ""));
    }

    private TestDraft draftOf(Problem error) {
        return drafts.stream()
                .filter(draft -> draft.source() == error.source())
                .findFirst()
                .orElseThrow();
    }
}
