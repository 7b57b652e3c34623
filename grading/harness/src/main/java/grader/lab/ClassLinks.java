package grader.lab;

import static java.util.stream.Collectors.toSet;

import grader.source.SourceFile;
import java.lang.classfile.ClassFile;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.classfile.constantpool.StringEntry;
import java.lang.classfile.constantpool.Utf8Entry;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** What class files name, read off their constant pools. Classes go by their internal names. */
public final class ClassLinks {
    private static final Pattern IN_A_SIGNATURE = Pattern.compile("L([^;<>()\\[:]+)[;<]");

    private ClassLinks() {}

    /** Those of {@code candidates} that a class names, in its code, its signatures, or a string for reflection. */
    public static Set<String> among(Set<String> candidates, byte[] classFile) {
        var named = new LinkedHashSet<String>();
        for (PoolEntry entry : ClassFile.of().parse(classFile).constantPool()) {
            if (entry instanceof Utf8Entry utf8) {
                String text = utf8.stringValue();
                named.add(text.replace('.', '/'));
                if (text.indexOf(';') > 0) {
                    IN_A_SIGNATURE.matcher(text).results().forEach(type -> named.add(type.group(1)));
                }
            }
        }
        named.retainAll(candidates);
        return named;
    }

    /** These classes, and those of {@code classes} that they lead to. */
    public static Set<String> closure(Collection<String> roots, Map<String, byte[]> classes) {
        var reached = new LinkedHashSet<String>();
        for (var queue = new ArrayDeque<>(roots); !queue.isEmpty(); ) {
            String name = queue.remove();
            byte[] bytes = classes.get(name);
            if (bytes != null && reached.add(name)) {
                queue.addAll(among(classes.keySet(), bytes));
            }
        }
        return reached;
    }

    /** The names of the members that a class uses on those owners, and its strings, which reflection may use. */
    public static Set<String> memberNames(Predicate<String> owners, byte[] classFile) {
        var names = new HashSet<String>();
        for (PoolEntry entry : ClassFile.of().parse(classFile).constantPool()) {
            if (entry instanceof MemberRefEntry member
                    && owners.test(member.owner().asInternalName())) {
                names.add(member.name().stringValue());
            } else if (entry instanceof StringEntry text) {
                names.add(text.stringValue());
            }
        }
        return names;
    }

    public static String topLevel(String name) {
        int nested = name.indexOf('$', name.lastIndexOf('/') + 2);
        return nested < 0 ? name : name.substring(0, nested);
    }

    public static String simpleName(String name) {
        return name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('$')) + 1);
    }

    /** The identifiers of source files, and the words of their comments and strings. */
    public static Set<String> words(Collection<SourceFile> sources) {
        Pattern word = Pattern.compile("\\p{javaJavaIdentifierPart}+");
        return sources.stream()
                .flatMap(source -> word.matcher(source.text()).results())
                .map(MatchResult::group)
                .collect(toSet());
    }
}
