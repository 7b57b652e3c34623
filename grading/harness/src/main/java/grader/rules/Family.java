package grader.rules;

import java.util.List;

/** Methods of the JDK that do the same job, so that a rule can forbid them all at once. */
public enum Family {
    /** Whatever puts values in order, the collections that keep them so included. */
    SORTS(
            "Arrays.sort",
            "Arrays.parallelSort",
            "Collections.sort",
            "List.sort",
            "Stream.sorted",
            "IntStream.sorted",
            "LongStream.sorted",
            "DoubleStream.sorted",
            "new SortedSet",
            "new SortedMap",
            "new PriorityQueue",
            "new java.util.concurrent.PriorityBlockingQueue"),
    /** Any operation on a stream. */
    STREAMS("BaseStream.*");

    private final String[] members;

    Family(String... members) {
        this.members = members;
    }

    List<String> members() {
        return List.of(members);
    }
}
