package lab7;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;

public class Catalog {
    public static int totalFees(List<Item> items, int daysLate) {
        int total = 0;
        for (Item item : items) {
            total += item.lateFee(daysLate);
        }
        return total;
    }

    public static Comparator<Item> byYearThenTitle() {
        return (a, b) -> a.getYear() != b.getYear() ? a.getYear() - b.getYear() : a.getTitle().compareTo(b.getTitle());
    }

    public static HashMap<Integer, Integer> countByYear(List<Item> items) {
        var counts = new HashMap<Integer, Integer>();
        items.forEach(item -> counts.put(item.getYear(), counts.getOrDefault(item.getYear(), 0) + 1));
        return counts;
    }

    public static int digitSum(int n) {
        return n == 0 ? 0 : lastAndRest(n);
    }

    private static int lastAndRest(int n) {
        return n % 10 + digitSum(n / 10);
    }

    public static void sortYears(int[] years) {
        sort(years, years.length);
    }

    private static void sort(int[] years, int count) {
        for (int i = 1; i < count; i++) {
            if (years[i] < years[i - 1]) {
                int kept = years[i];
                years[i] = years[i - 1];
                years[i - 1] = kept;
            }
        }
        if (count > 1) {
            sort(years, count - 1);
        }
    }

    public static void main(String[] arguments) {
        int[] years = {3, 1, 2};
        java.util.Arrays.sort(years);
    }
}
