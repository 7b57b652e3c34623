package grader.machine.jdk;

import grader.machine.Machine;
import grader.machine.Meter;
import java.util.function.Function;
import java.util.stream.BaseStream;
import java.util.stream.DoubleStream;
import java.util.stream.Gatherer;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Work that the JDK does for the student, and that the meter would not see. */
public final class WorkShims {
    private WorkShims() {}

    /** A string that grows in an endless loop would take minutes to use up the steps. */
    @Follows(
            type = {StringBuilder.class, StringBuffer.class, String.class},
            methods = {"toString", "concat", "repeat"})
    public static String weigh(String made) {
        Meter meter = Machine.current().meter();
        meter.checkString(made.length());
        meter.allocate(made.length());
        return made;
    }

    @Follows(
            type = String.class,
            methods = {"format", "formatted"})
    public static String formatted(String made) {
        Machine.current().meter().formatted();
        return weigh(made);
    }

    /** An endless stream need not call any code of the student's. */
    @Follows(
            type = {Stream.class, IntStream.class, LongStream.class, DoubleStream.class},
            methods = {"generate", "iterate"})
    public static BaseStream<?, ?> counted(BaseStream<?, ?> stream) {
        Meter meter = Machine.current().meter();
        if (stream instanceof IntStream ints) {
            return ints.peek(element -> meter.step());
        }
        if (stream instanceof LongStream longs) {
            return longs.peek(element -> meter.step());
        }
        if (stream instanceof DoubleStream doubles) {
            return doubles.peek(element -> meter.step());
        }
        return ((Stream<?>) stream).peek(element -> meter.step());
    }

    @Follows(
            type = StreamSupport.class,
            methods = {"stream", "intStream", "longStream", "doubleStream"})
    public static BaseStream<?, ?> sequential(BaseStream<?, ?> stream) {
        return stream.sequential();
    }

    @Replaces(Gatherers.class)
    public static <T, R> Gatherer<T, ?, R> mapConcurrent(int maxConcurrency, Function<T, R> mapper) {
        Gatherers.mapConcurrent(maxConcurrency, mapper); // only to reject what it would
        return Gatherer.ofSequential((_, element, downstream) -> downstream.push(mapper.apply(element)));
    }
}
