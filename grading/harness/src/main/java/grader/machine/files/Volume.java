package grader.machine.files;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Feature;
import com.google.common.jimfs.Jimfs;
import grader.machine.Disk;
import grader.machine.Machine;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.AccessMode;
import java.nio.file.CopyOption;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The files of one machine, in Jimfs. It adds what Linux would refuse to an ordinary user, and our limits. */
final class Volume implements Disk.Contents {
    /** Where the lab's resources are on the class path. */
    static final String CLASS_PATH = Disk.WORKING_FOLDER + "/target/test-classes/";

    private static final List<String> RESOURCE_FOLDERS = List.of(
            CLASS_PATH,
            Disk.WORKING_FOLDER + "/src/test/resources/",
            Disk.WORKING_FOLDER + "/tests/resources/",
            Disk.WORKING_FOLDER + "/");

    static final long MAX_BYTES = 32L << 20;
    private static final int MAX_FILES = 2_000;
    private static final int MAX_OPEN = 1_000;
    private static final int MAX_PATH = 1_024;
    private static final int BLOCK = 1_024;
    private static final int STEPS_PER_ACCESS = 40;

    private final Machine machine;
    private final FileSystem jimfs;
    private final History history = new History();

    /** A resource is in several folders, and each copy stays empty until it is reached. */
    private final Map<Path, byte[]> unfilled = new HashMap<>();

    private final Map<Path, Set<AccessMode>> denied = new HashMap<>();
    private final List<Opened> opened = new ArrayList<>();
    private final Set<Path> made = new HashSet<>();

    private record Opened(String name, FileChannel channel, int depth) {}

    private Volume(Machine machine) {
        this.machine = machine;
        Map<String, byte[]> resources = machine.disk().resources();
        long forResources = resources.values().stream()
                .mapToLong(bytes -> bytes.length + BLOCK)
                .sum();
        jimfs = Jimfs.newFileSystem(Configuration.unix().toBuilder()
                .setWorkingDirectory(Disk.WORKING_FOLDER)
                .setSupportedFeatures(Feature.FILE_CHANNEL)
                .setBlockSize(BLOCK)
                .setMaxSize(MAX_BYTES + forResources * RESOURCE_FOLDERS.size())
                .setMaxCacheSize(0)
                .setFileTimeSource(() -> FileTime.from(machine.clock().peek()))
                .build());
        try {
            Files.createDirectories(jimfs.getPath(Disk.TEMPORARY_FOLDER));
            Files.createDirectories(jimfs.getPath(CLASS_PATH));
            Files.createDirectories(jimfs.getPath("src/test/resources"));
            for (String folder : RESOURCE_FOLDERS) {
                for (var resource : resources.entrySet()) {
                    place(jimfs.getPath(folder + resource.getKey()), resource.getValue());
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Volume current() {
        Machine machine = Machine.current();
        machine.meter().charge(STEPS_PER_ACCESS);
        return (Volume) machine.disk().contents(() -> new Volume(machine));
    }

    /** The same path in Jimfs, to be looked at. */
    synchronized Path reach(Path path) throws IOException {
        Path inner = jimfs.getPath(SimPath.checked(path).toString());
        if (inner.toString().length() > MAX_PATH) {
            throw new FileSystemException(path.toString(), null, "File name too long");
        }
        fill(key(inner));
        return inner;
    }

    /** The same path in Jimfs, to be made, replaced or removed. */
    synchronized Path change(Path path) throws IOException {
        Path inner = reach(path);
        Path key = key(inner);
        Path folder = key.getParent();
        for (Path above = folder; above != null; above = above.getParent()) {
            if (Files.isRegularFile(above)) {
                throw new FileSystemException(path.toString(), null, "Not a directory");
            }
        }
        if (folder != null && !Files.exists(folder)) {
            throw new NoSuchFileException(path.toString());
        }
        boolean isNew = !Files.exists(key);
        if (folder == null || !isOwn(folder) || (isNew && isDenied(folder, AccessMode.WRITE))) {
            throw new AccessDeniedException(path.toString());
        }
        if (isNew && made.add(key) && made.size() > MAX_FILES) {
            made.removeIf(earlier -> !Files.exists(earlier));
            if (made.size() >= MAX_FILES) {
                throw new FileSystemException(path.toString(), null, "No space left on device");
            }
            made.add(key);
        }
        history.remember(key, machine.disk().depth());
        return inner;
    }

    synchronized void move(Path source, Path target, CopyOption... options) throws IOException {
        Path from = change(source);
        Path to = change(target);
        if (Files.isDirectory(from)) {
            for (Path inside : History.allUnder(key(from))) {
                Path moved = key(to).resolve(key(from).relativize(inside));
                machine.meter().charge(STEPS_PER_ACCESS);
                fill(inside);
                history.remember(inside, machine.disk().depth());
                history.remember(moved, machine.disk().depth());
                made.add(moved);
            }
        }
        Files.move(from, to, options);
    }

    synchronized FileChannel open(Path path, Set<? extends OpenOption> options) throws IOException {
        boolean writes = options.contains(StandardOpenOption.WRITE) || options.contains(StandardOpenOption.APPEND);
        Path inner = writes ? change(path) : reach(path);
        if (Files.isDirectory(inner) && !options.contains(StandardOpenOption.CREATE_NEW)) {
            throw new FileSystemException(path.toString(), null, "Is a directory");
        }
        if (isDenied(key(inner), writes ? AccessMode.WRITE : AccessMode.READ)) {
            throw new AccessDeniedException(path.toString());
        }
        opened.removeIf(file -> !file.channel().isOpen());
        int depth = machine.disk().depth();
        if (opened.stream().filter(file -> file.depth() == depth).count() >= MAX_OPEN) {
            throw new FileSystemException(path.toString(), null, "Too many open files");
        }
        FileChannel channel = FileChannel.open(inner, options);
        opened.add(new Opened(path.toString(), channel, depth));
        return channel;
    }

    synchronized void checkAccess(Path path, AccessMode... modes) throws IOException {
        Path inner = reach(path);
        jimfs.provider().checkAccess(inner);
        for (AccessMode mode : modes) {
            if (isDenied(key(inner), mode) || (mode == AccessMode.WRITE && !isOwn(key(inner)))) {
                throw new AccessDeniedException(path.toString());
            }
        }
    }

    synchronized void permit(Path path, AccessMode mode, boolean permitted) throws IOException {
        checkAccess(path);
        Set<AccessMode> modes = denied.computeIfAbsent(key(reach(path)), _ -> EnumSet.noneOf(AccessMode.class));
        if (permitted) {
            modes.remove(mode);
        } else {
            modes.add(mode);
        }
    }

    /** What is put in that folder stays until the current scope is left, whatever scope puts it there. */
    synchronized void keepInside(Path folder) throws IOException {
        history.keepInside(key(reach(folder)));
    }

    @Override
    public synchronized void leave(int depth) {
        try {
            for (Opened file : opened) {
                // A static field may still use a file that was left open, but a large one would keep its space.
                if (file.depth() == depth
                        && file.channel().isOpen()
                        && history.isChanged(key(jimfs.getPath(file.name())), depth)
                        && file.channel().size() > MAX_BYTES / MAX_OPEN) {
                    file.channel().close();
                }
            }
            opened.removeIf(file -> file.depth() == depth);
            denied.clear();
            history.undo(depth);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public synchronized List<String> stillOpen(int depth) {
        return opened.stream()
                .filter(file -> file.depth() == depth && file.channel().isOpen())
                .map(Opened::name)
                .toList();
    }

    private void place(Path file, byte[] bytes) throws IOException {
        try {
            Files.createDirectories(file.getParent());
            unfilled.put(Files.createFile(file), bytes);
        } catch (FileAlreadyExistsException taken) {
            // A resource named like one of the project's folders is still in the other places.
        }
    }

    private void fill(Path key) throws IOException {
        byte[] bytes = unfilled.remove(key);
        if (bytes != null) {
            Files.write(key, bytes);
        }
    }

    private boolean isDenied(Path key, AccessMode mode) {
        return denied.getOrDefault(key, Set.of()).contains(mode);
    }

    private static boolean isOwn(Path key) {
        return key.startsWith(Disk.HOME) || key.startsWith(Disk.TEMPORARY_FOLDER);
    }

    /** There are no links, so a file has only this name. */
    private static Path key(Path inner) {
        return inner.toAbsolutePath().normalize();
    }
}
