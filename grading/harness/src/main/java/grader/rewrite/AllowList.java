package grader.rewrite;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.FileFilter;
import java.io.FilenameFilter;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** The members of the JDK that student code may use as they are, read from {@code allow-list.txt}. */
final class AllowList {
    /** A member that takes or gives one of these is refused, whatever its class. */
    private static final Pattern OUTSIDE = Pattern.compile("Ljava/lang/(reflect/|invoke/|Thread;|Module)");

    /** The JDK would open a {@code File} by its name, on the host, so only its own kin may take one. */
    private static final Set<Class<?>> MAY_TAKE_FILES =
            Set.of(File.class, FileFilter.class, FilenameFilter.class, Path.class);

    private final Map<String, Entry> entries = new HashMap<>();

    /** Either all members but those named, or only those named. A name may be followed by the start of a descriptor. */
    private record Entry(boolean allBut, List<String> named) {
        boolean names(String name, String descriptor) {
            return named.stream()
                    .anyMatch(member ->
                            member.equals(name) || (member.contains("(") && (name + descriptor).startsWith(member)));
        }
    }

    AllowList() {
        String text;
        try (InputStream file = AllowList.class.getResourceAsStream("allow-list.txt")) {
            text = new String(requireNonNull(file).readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        String folder = "";
        for (String line : text.lines()
                .filter(line -> !line.isBlank() && !line.strip().startsWith("#"))
                .toList()) {
            List<String> words = List.of(line.strip().split(" +"));
            if (!line.startsWith(" ")) {
                folder = words.get(0).replace('.', '/') + "/";
            } else if (words.size() > 1 && List.of("but", "only").contains(words.get(1))) {
                entries.put(
                        folder + words.get(0), new Entry(words.get(1).equals("but"), words.subList(2, words.size())));
            } else {
                for (String type : words) {
                    entries.put(folder + type, new Entry(true, List.of()));
                }
            }
        }
    }

    /** @param lineage the class that the code names, then all its supertypes */
    boolean allows(List<Class<?>> lineage, String name, String descriptor) {
        if (OUTSIDE.matcher(descriptor).find()
                || (descriptor.contains("Ljava/io/File;") && !MAY_TAKE_FILES.contains(lineage.getFirst()))) {
            return false;
        }
        for (Class<?> type : lineage) {
            Entry entry = entryOf(type);
            boolean inherited = type != lineage.get(0);
            if (entry != null
                    && entry.allBut()
                    && entry.names(name, descriptor)
                    && !(inherited && name.equals("<init>"))) {
                return false;
            }
        }
        Entry own = entryOf(lineage.get(0));
        return own != null && (own.allBut() || own.names(name, descriptor));
    }

    private @Nullable Entry entryOf(Class<?> type) {
        Entry entry = entries.get(Type.getInternalName(type));
        if (entry == null) {
            entry = entries.get(type.getPackageName().replace('.', '/') + "/*");
        }
        boolean plainException =
                Throwable.class.isAssignableFrom(type) && type.getName().startsWith("java");
        return entry == null && plainException ? entries.get("java/lang/Throwable") : entry;
    }
}
