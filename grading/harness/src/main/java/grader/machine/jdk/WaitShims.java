package grader.machine.jdk;

import grader.machine.Machine;
import grader.machine.Tasks;
import grader.machine.threads.SimThread;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.BooleanSupplier;

/**
 * Every way to wait. The program's other tasks run until the wait is over. If it is not, a wait with a limit is a pause,
 * and one without is refused, where the real one would never end.
 */
public final class WaitShims {
    private WaitShims() {}

    @Replaces(TimeUnit.class)
    public static void sleep(TimeUnit unit, long duration) throws InterruptedException {
        SimThread.sleep(Math.max(0, unit.toMillis(duration)));
    }

    @Replaces(LockSupport.class)
    public static void parkNanos(long nanos) {
        Machine.current().clock().sleep(Math.max(0, TimeUnit.NANOSECONDS.toMillis(nanos)));
    }

    @Replaces(value = Object.class, name = "wait")
    public static void waitOn(Object monitor) throws InterruptedException {
        wait(monitor, 0);
    }

    @Replaces(Object.class)
    public static void wait(Object monitor, long millis) throws InterruptedException {
        if (!Thread.holdsLock(monitor)) {
            throw new IllegalMonitorStateException("current thread is not owner");
        }
        if (tasks().runNext()) {
            return;
        }
        if (millis == 0) {
            tasks().waitForEver("java.lang.Object.wait");
        }
        if (tasks().haveRealThreads()) {
            monitor.wait(millis);
        } else {
            SimThread.sleep(millis);
        }
    }

    @Replaces(Condition.class)
    public static void await(Condition condition) throws InterruptedException {
        if (!tasks().runNext()) {
            tasks().waitForEver("java.util.concurrent.locks.Condition.await");
            condition.await();
        }
    }

    @Precedes(
            type = {Future.class, CountDownLatch.class, BlockingQueue.class, Semaphore.class, Lock.class},
            methods = {"get", "join", "await", "take", "acquire", "acquireUninterruptibly", "lock", "lockInterruptibly"
            })
    public static void waitsFor(Object awaited) {
        waitUntil(() -> isReady(awaited), awaited);
    }

    @Precedes(
            type = Semaphore.class,
            methods = {"acquire", "acquireUninterruptibly"})
    public static void waitsFor(Semaphore semaphore, int permits) {
        waitUntil(() -> semaphore.availablePermits() >= permits, semaphore);
    }

    @Precedes(type = BlockingQueue.class, methods = "put")
    public static void waitsForRoom(BlockingQueue<?> queue) {
        waitUntil(() -> queue.remainingCapacity() > 0, queue);
    }

    @Precedes(
            type = {
                Future.class,
                CountDownLatch.class,
                BlockingQueue.class,
                Semaphore.class,
                Lock.class,
                Condition.class
            },
            methods = {"get", "await", "poll", "tryAcquire", "tryLock"})
    public static long waitsFor(Object awaited, long timeout, TimeUnit unit) {
        return timeLeft(() -> isReady(awaited), timeout, unit);
    }

    @Precedes(type = Semaphore.class, methods = "tryAcquire")
    public static long waitsFor(Semaphore semaphore, int permits, long timeout, TimeUnit unit) {
        return timeLeft(() -> semaphore.availablePermits() >= permits, timeout, unit);
    }

    @Precedes(type = BlockingQueue.class, methods = "offer")
    public static long waitsForRoom(BlockingQueue<?> queue, Object element, long timeout, TimeUnit unit) {
        return timeLeft(() -> queue.remainingCapacity() > 0, timeout, unit);
    }

    /** A program that asks again and again is waiting. */
    @Precedes(
            type = {Future.class, CountDownLatch.class},
            methods = {"isDone", "getCount"})
    public static void asks() {
        tasks().pause();
    }

    /** In place of the common pool, whose threads have no machine. */
    public static Executor atOnce() {
        return Runnable::run;
    }

    private static boolean isReady(Object awaited) {
        return switch (awaited) {
            case Future<?> future -> future.isDone();
            case CountDownLatch latch -> latch.getCount() == 0;
            case BlockingQueue<?> queue -> !queue.isEmpty();
            case Semaphore semaphore -> semaphore.availablePermits() > 0;
            // The one lock that a single thread can keep from itself, by holding the read lock.
            case ReentrantReadWriteLock.WriteLock lock -> isFree(lock);
            default -> !(awaited instanceof Condition);
        };
    }

    private static boolean isFree(Lock lock) {
        boolean free = lock.tryLock();
        if (free) {
            lock.unlock();
        }
        return free;
    }

    private static void waitUntil(BooleanSupplier over, Object awaited) {
        if (!tasks().runUntil(over)) {
            tasks().waitForEver(awaited.getClass().getName());
        }
    }

    /** The timeout for the real call. */
    private static long timeLeft(BooleanSupplier over, long timeout, TimeUnit unit) {
        boolean ready = tasks().runUntil(over);
        if (tasks().haveRealThreads()) {
            return timeout;
        }
        if (!ready) {
            Machine.current().clock().sleep(Math.max(0, unit.toMillis(timeout)));
        }
        return 0;
    }

    private static Tasks tasks() {
        return Machine.current().tasks();
    }
}
