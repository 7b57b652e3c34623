package grader.machine.threads;

import grader.machine.Hooks;
import grader.machine.Machine;
import grader.machine.Tasks;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The twin of {@link Thread}. Once started, it is one of the machine's {@link Tasks}. */
public class SimThread implements Runnable {
    private final @Nullable Runnable task;
    private final long id;
    private String name;
    private int priority = Thread.NORM_PRIORITY;
    private boolean daemon;
    private boolean started;
    private boolean ended;
    private boolean interrupted;

    public SimThread() {
        this((Runnable) null);
    }

    public SimThread(String name) {
        this(null, name);
    }

    public SimThread(@Nullable Runnable task) {
        this(task, "");
        name = "Thread-" + (id - 2);
    }

    public SimThread(@Nullable Runnable task, String name) {
        this(task, name, 2 + Machine.current().tasks().nextNumber());
    }

    private SimThread(@Nullable Runnable task, String name, long id) {
        this.task = task;
        this.name = name;
        this.id = id;
    }

    public static SimThread currentThread() {
        return (SimThread) tasks().roles().computeIfAbsent(Thread.currentThread(), _ -> new SimThread(null, "main", 1));
    }

    public static SimThread startVirtualThread(Runnable task) {
        var thread = new SimThread(task, "");
        thread.start();
        return thread;
    }

    public static void sleep(long millis) throws InterruptedException {
        if (millis < 0) {
            throw new IllegalArgumentException("timeout value is negative");
        }
        if (interrupted()) {
            throw new InterruptedException("sleep interrupted");
        }
        Machine.current().clock().sleep(millis);
        tasks().pause();
    }

    public static void sleep(long millis, int nanos) throws InterruptedException {
        sleep(millis);
    }

    public static void sleep(Duration duration) throws InterruptedException {
        sleep(Math.max(0, TimeUnit.MILLISECONDS.convert(duration)));
    }

    public static void yield() {
        tasks().pause();
    }

    public static void onSpinWait() {
        tasks().pause();
    }

    public static boolean interrupted() {
        SimThread current = currentThread();
        boolean was = current.interrupted;
        current.interrupted = false;
        return was;
    }

    public void start() {
        if (started) {
            throw new IllegalThreadStateException();
        }
        started = true;
        tasks().start(this::live);
    }

    @Override
    public void run() {
        if (task != null) {
            task.run();
        }
    }

    public void join() {
        if (!tasks().runUntil(this::isOver)) {
            Hooks.refuse("java.lang.Thread.join");
        }
    }

    public void join(long millis) {
        tasks().runUntil(this::isOver);
    }

    public boolean join(Duration timeout) {
        return tasks().runUntil(this::isOver);
    }

    public boolean isAlive() {
        boolean alive = !isOver();
        tasks().pause();
        return alive;
    }

    public void interrupt() {
        interrupted = true;
    }

    public boolean isInterrupted() {
        return interrupted;
    }

    public void setDaemon(boolean isDaemon) {
        daemon = isDaemon;
    }

    public boolean isDaemon() {
        return daemon;
    }

    public void setPriority(int newPriority) {
        priority = newPriority;
    }

    public int getPriority() {
        return priority;
    }

    public void setName(String newName) {
        name = newName;
    }

    public String getName() {
        return name;
    }

    public long threadId() {
        return id;
    }

    public long getId() {
        return id;
    }

    public ClassLoader getContextClassLoader() {
        return ClassLoader.getPlatformClassLoader();
    }

    /** Runs code as this thread. */
    void play(Runnable code) {
        SimThread waiter = currentThread();
        tasks().roles().put(Thread.currentThread(), this);
        try {
            code.run();
        } catch (Throwable uncaught) {
            Hooks.caught(uncaught);
            Machine.current().meter().throwIfStopped();
            Machine.current().screen().err().println("Exception in thread \"" + name + "\" " + uncaught);
        } finally {
            tasks().roles().put(Thread.currentThread(), waiter);
        }
    }

    private void live() {
        play(this);
        ended = true;
    }

    private boolean isOver() {
        return ended || !started;
    }

    private static Tasks tasks() {
        return Machine.current().tasks();
    }
}
