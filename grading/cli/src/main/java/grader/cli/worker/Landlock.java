package grader.cli.worker;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Linux's rules on which files a thread, and all that it starts, may open. See {@code man 7 landlock}. */
final class Landlock {
    private static final long EXECUTE = 1;
    private static final long WRITE_FILE = 1 << 1;
    private static final long READ_FILE = 1 << 2;
    private static final long LIST = 1 << 3;
    private static final long REMOVE = 1 << 4 | 1 << 5;
    private static final long MAKE_FOLDER_OR_FILE = 1 << 7 | 1 << 8;
    private static final long MOVE = 1 << 13;
    private static final long TRUNCATE = 1 << 14;
    private static final long ON_A_FILE = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE;
    private static final long BIND_AND_CONNECT = 0b11;
    private static final long ABSTRACT_SOCKETS_AND_SIGNALS = 0b11;

    private static final long ASK_VERSION = 1;
    private static final long PATH_BENEATH = 1;
    private static final long AT_FDCWD = -100;
    private static final long O_PATH_CLOEXEC = 0x200000 | 0x80000;

    /** What may be done with a file, or under a folder. */
    enum Access {
        LIST_ONLY(LIST),
        READ(READ_FILE | LIST),
        RUN(READ_FILE | LIST | EXECUTE),
        WRITE(READ_FILE | LIST | WRITE_FILE | REMOVE | MAKE_FOLDER_OR_FILE | MOVE | TRUNCATE);

        private final long rights;

        Access(long rights) {
            this.rights = rights;
        }
    }

    record Rule(Path path, Access access) {}

    private Landlock() {}

    /** Below 1 if the kernel has no Landlock, or a container hides it. */
    static long version() {
        return SystemCall.LANDLOCK_CREATE_RULESET.attempt(0, 0, ASK_VERSION);
    }

    /** For good: the calling thread can then open only what the rules allow. A path that does not exist is skipped. */
    static void restrictThisThread(List<Rule> rules, Arena arena) throws IOException {
        // A kernel refuses the rights that came after its version.
        long version = version();
        long onFiles = (1L << (version >= 5 ? 16 : version >= 3 ? 15 : version == 2 ? 14 : 13)) - 1;
        var denied = arena.allocateFrom(
                JAVA_LONG,
                onFiles,
                version >= 4 ? BIND_AND_CONNECT : 0,
                version >= 6 ? ABSTRACT_SOCKETS_AND_SIGNALS : 0);
        long ruleset = SystemCall.LANDLOCK_CREATE_RULESET.require(denied.address(), denied.byteSize());
        try {
            for (Rule rule : rules) {
                long rights = rule.access.rights & onFiles & (Files.isDirectory(rule.path) ? -1 : ON_A_FILE);
                allow(ruleset, rule.path, rights, arena);
            }
            SystemCall.LANDLOCK_RESTRICT_SELF.require(ruleset);
        } finally {
            SystemCall.CLOSE.attempt(ruleset);
        }
    }

    private static void allow(long ruleset, Path path, long rights, Arena arena) throws IOException {
        long file = SystemCall.OPEN_AT.attempt(
                AT_FDCWD, arena.allocateFrom(path.toString()).address(), O_PATH_CLOEXEC);
        if (file >= 0) {
            try {
                // The descriptor is an int: on these little-endian processors, the first half of a long.
                SystemCall.LANDLOCK_ADD_RULE.require(
                        ruleset,
                        PATH_BENEATH,
                        arena.allocateFrom(JAVA_LONG, rights, file).address());
            } finally {
                SystemCall.CLOSE.attempt(file);
            }
        }
    }
}
