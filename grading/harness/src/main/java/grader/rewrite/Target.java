package grader.rewrite;

/**
 * A method or constructor of the student's that a test may call through a view, watch or stand in for. The machine
 * knows it by its rank in the lab's list of targets.
 *
 * @param owner the internal name of its class
 * @param name {@code <init>} for a constructor
 */
public record Target(String owner, String name, String descriptor, Kind kind) {
    /** How it is called. */
    public enum Kind {
        STATIC,
        INSTANCE,
        CONSTRUCTOR
    }

    /** Whether it stands for whichever {@code main} the {@code java} command would launch. */
    public boolean isMain() {
        return kind == Kind.STATIC && name.equals("main") && descriptor.equals("([Ljava/lang/String;)V");
    }
}
