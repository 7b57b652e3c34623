package grader.cli.intake;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.averagingInt;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOFunction;

/** Tells a teaching group's folder, which holds students, from a student's, which may hold several versions of the work. */
final class GroupFolders {
    private static final int MAX_LEVELS = 3;
    private static final Pattern GROUP = Pattern.compile(
            "(?iu)(g|td|tp|(.*[-_ ])?(gr|grp|groupe?|section|classe?))[-_ ]?(\\d+[-_ .]?\\p{Alnum}?|[a-h]\\d*)"
                    + "|.*[-_ ]g\\d+");

    /** What people add to a name to tell versions or parts of their own work apart. */
    private static final Pattern VERSION = Pattern.compile("(?iu)\\(\\d+\\)|(?<!\\p{L})"
            + "(v|version|old|new|ancien(ne)?|nouveau|copie|copy|backup|bak|sauvegarde|finale?|essai|tests?|draft"
            + "|brouillon|rendu|src|sources?|code|tp|td|lab|projet|project|ex|exo|exercice|exercise|partie|part"
            + "|squelette|skeleton|template|master|main|target|out|bin)[-_ ]?\\d*(?!\\p{L})");

    /** @param prefix the names of the groups that hold it, each followed by a dash */
    record Placed(String prefix, Item item) {}

    /** A child of the class, with the names, versions aside, of the answers that it holds. */
    private record Candidate(Item item, List<Item> children, Set<String> authors) {}

    private final Layout layout;
    private final IOFunction<Item, List<Item>> opener;

    GroupFolders(Layout layout, IOFunction<Item, List<Item>> opener) {
        this.layout = layout;
        this.opener = opener;
    }

    /** The same children, but for each group, what it holds. */
    List<Placed> flatten(List<Item> children) {
        var placed = new ArrayList<Placed>();
        flatten(children, "", 0, placed);
        return placed;
    }

    private void flatten(List<Item> level, String prefix, int depth, List<Placed> placed) {
        List<Candidate> candidates = level.stream().map(this::candidate).toList();
        Set<Item> groups = depth < MAX_LEVELS ? groupsAmong(candidates) : Set.of();
        for (Candidate candidate : candidates) {
            if (groups.contains(candidate.item)) {
                flatten(candidate.children, prefix + Upload.idOf(candidate.item) + '-', depth + 1, placed);
            } else {
                placed.add(new Placed(prefix, candidate.item));
            }
        }
    }

    /**
     * Two answers make a group of a folder that is named like one, or of any if most folders have two; else it takes
     * three. A name that comes back in other folders, such as an exercise's, is no author's.
     */
    private static Set<Item> groupsAmong(List<Candidate> candidates) {
        Map<String, Long> holders = candidates.stream()
                .flatMap(candidate -> candidate.authors.stream())
                .collect(groupingBy(identity(), counting()));
        ToLongFunction<Candidate> ownAuthors = candidate -> candidate.authors.stream()
                .filter(author -> holders.getOrDefault(author, 0L) == 1)
                .count();
        long folders = candidates.stream()
                .filter(candidate -> candidate.item.isFolder())
                .count();
        long withTwo = candidates.stream()
                .filter(candidate -> ownAuthors.applyAsLong(candidate) >= 2)
                .count();
        int quorum = withTwo >= 2 && withTwo * 2 > folders ? 2 : 3;
        Map<String, Double> shareWithTwo = candidates.stream()
                .filter(candidate -> isNamedLikeAGroup(candidate.item))
                .collect(groupingBy(
                        candidate -> series(candidate.item),
                        averagingInt(candidate -> candidate.authors.size() >= 2 ? 1 : 0)));

        Set<Item> groups = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Candidate candidate : candidates) {
            boolean named = isNamedLikeAGroup(candidate.item);
            int authors = candidate.authors.size();
            long moodleStudents = candidate.children.stream()
                    .flatMap(child -> MoodleName.parse(child.name()).stream())
                    .map(MoodleName::id)
                    .distinct()
                    .count();
            if (named && authors >= (shareWithTwo.getOrDefault(series(candidate.item), 0.0) >= 0.5 ? 1 : 2)
                    || ownAuthors.applyAsLong(candidate) >= quorum
                    || moodleStudents >= (named ? 1 : 2)) {
                groups.add(candidate.item);
            }
        }
        return groups;
    }

    private Candidate candidate(Item item) {
        List<Item> children;
        try {
            boolean opens = item.isFolder()
                    || item.isArchive() && isNamedLikeAGroup(item) && Signature.of(item) == Signature.ZIP;
            children = opens && MoodleName.parse(item.name()).isEmpty() ? opener.apply(item) : List.of();
        } catch (IOException | Limit.Exceeded flaggedWhenRead) {
            children = List.of();
        }
        boolean mayBeAGroup = !children.isEmpty()
                && !layout.isProject(children)
                && children.stream().noneMatch(child -> layout.isExercise(child.name()));
        return new Candidate(item, children, mayBeAGroup ? authors(children) : Set.of());
    }

    private Set<String> authors(List<Item> children) {
        return children.stream()
                .filter(layout::mayBeAnAnswer)
                .filter(child -> !layout.isExercise(Upload.idOf(child) + ".java"))
                .map(child -> VERSION.matcher(Upload.idOf(child)).replaceAll(""))
                .map(name -> name.replaceAll("[^\\p{L}\\d]", "").toLowerCase(Locale.ROOT))
                .filter(name -> !name.isEmpty())
                .collect(toSet());
    }

    private static boolean isNamedLikeAGroup(Item item) {
        return GROUP.matcher(Upload.idOf(item)).matches();
    }

    /** What G1 and G2, or groupe-A and groupe-B, have in common. A group of one student is known by its fellows. */
    private static String series(Item item) {
        return Upload.idOf(item).replaceFirst("(\\d+|.)\\z", "");
    }
}
