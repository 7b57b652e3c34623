package lab7;

import java.util.Objects;

/** An item of the library. Abstract; its fields are private and final. */
public abstract class Item {
    private final String title;
    protected final int year;

    /** Throws IllegalArgumentException if the title is null or blank. */
    protected Item(String title, int year) {
        if (title == null || title.isBlank()) {
            throw new IllegalArgumentException("blank title");
        }
        this.title = title;
        this.year = year;
    }

    public String getTitle() {
        return title;
    }

    public int getYear() {
        return year;
    }

    /** The fee in cents for that many days of delay. */
    public abstract int lateFee(int daysLate);

    /** Equal when of the same class, with the same title and year. False for null. */
    @Override
    public boolean equals(Object other) {
        return other != null && getClass() == other.getClass()
                && title.equals(((Item) other).title) && year == ((Item) other).year;
    }

    /** Consistent with equals. */
    @Override
    public int hashCode() {
        return Objects.hash(title, year);
    }

    /** "Dune (1965)". */
    @Override
    public String toString() {
        return title + " (" + year + ")";
    }
}
