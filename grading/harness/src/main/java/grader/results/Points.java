package grader.results;

import grader.text.Language;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.function.Function;

/** A mark, exact to two decimals. */
public record Points(long hundredths) implements Comparable<Points> {
    public static final Points ZERO = new Points(0);

    /** Rounds half up to two decimals. */
    public static Points of(BigDecimal value) {
        return new Points(
                value.setScale(2, RoundingMode.HALF_UP).unscaledValue().longValueExact());
    }

    public static Points of(double value) {
        return of(BigDecimal.valueOf(value));
    }

    public static <T> Points sum(Collection<T> items, Function<T, Points> points) {
        return items.stream().map(points).reduce(ZERO, Points::plus);
    }

    public Points plus(Points other) {
        return new Points(hundredths + other.hundredths);
    }

    public Points minus(Points other) {
        return new Points(hundredths - other.hundredths);
    }

    /** This mark out of {@code maximum}, brought to a mark out of {@code scale}. */
    public Points scaled(Points maximum, Points scale) {
        return of(decimal().multiply(scale.decimal()).divide(maximum.decimal(), 2, RoundingMode.HALF_UP));
    }

    public BigDecimal decimal() {
        return BigDecimal.valueOf(hundredths, 2);
    }

    /** Without trailing zeros, and with the language's decimal mark. */
    public String format(Language language) {
        return language == Language.FR ? toString().replace('.', ',') : toString();
    }

    @Override
    public int compareTo(Points other) {
        return Long.compare(hundredths, other.hundredths);
    }

    @Override
    public String toString() {
        return decimal().stripTrailingZeros().toPlainString();
    }
}
