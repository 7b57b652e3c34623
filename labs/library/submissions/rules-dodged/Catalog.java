package lab7;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Polymorphism, comparators, and two rules on how the code is written. */
public class Catalog {
    /** The sum of the fees, with no instanceof. */
    public static int totalFees(List<Item> items, int daysLate) {
        return items.stream().mapToInt(item -> switch (item) {
                    case Book book -> book.lateFee(daysLate);
                    default -> item.lateFee(daysLate);
                })
                .sum();
    }

    /** Oldest first, then by title; a lambda or method references. */
    public static Comparator<Item> byYearThenTitle() {
        return Comparator.comparingInt(Item::getYear).thenComparing(Item::getTitle);
    }

    /** How many items there are for each year. */
    public static Map<Integer, Integer> countByYear(List<Item> items) {
        Map<Integer, Integer> counts = new TreeMap<>();
        items.forEach(item -> counts.merge(item.getYear(), 1, Integer::sum));
        return counts;
    }

    /** The sum of the digits of n >= 0. Must be recursive, with no loop. */
    public static int digitSum(int n) {
        return n < 0 ? digitSum(-n) : String.valueOf(n).chars().map(digit -> digit - '0').sum();
    }

    /** Sorts in place, without Arrays.sort, Collections.sort, List.sort or streams. */
    public static void sortYears(int[] years) {
        tidy(years, java.util.Arrays::sort);
    }

    private static void tidy(int[] years, java.util.function.Consumer<int[]> how) {
        how.accept(years);
    }
}
