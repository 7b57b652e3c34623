package grader.machine.jdk;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What would show an object's address, or a class of the machine's. */
public final class AddressShims {
    private static final ClassValue<Boolean> SHOWS_AN_ADDRESS = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return Hashing.declaring(type, "toString") == Object.class;
        }
    };

    private AddressShims() {}

    @Replaces(Object.class)
    public static String toString(Object object) {
        return showsAnAddress(object.getClass()) ? address(object) : object.toString();
    }

    @Replaces(String.class)
    public static String valueOf(@Nullable Object object) {
        return object == null ? "null" : toString(object);
    }

    @Replaces(value = Objects.class, name = "toString")
    public static String orNull(@Nullable Object object) {
        return valueOf(object);
    }

    @Replaces(StringBuilder.class)
    public static StringBuilder append(StringBuilder builder, @Nullable Object object) {
        return builder.append(valueOf(object));
    }

    @Replaces(Objects.class)
    public static String toIdentityString(Object object) {
        return object.getClass().getName() + "@" + Integer.toHexString(HashShims.identityHashCode(object));
    }

    /** What {@code Object} itself shows. */
    public static String address(Object object) {
        return object.getClass().getName() + "@" + Integer.toHexString(HashShims.hashCode(object));
    }

    public static boolean showsAnAddress(Class<?> type) {
        return type != String.class && !type.isInterface() && SHOWS_AN_ADDRESS.get(type);
    }

    /** A {@code new HashMap} is a {@code HashMap}, and so is the superclass of a class that extends it. */
    @Follows(
            type = Object.class,
            methods = {"getClass", "getSuperclass"})
    public static @Nullable Class<?> asWritten(@Nullable Class<?> type) {
        boolean ours = type != null && type.getClassLoader() == AddressShims.class.getClassLoader();
        return ours && SimulatedJdk.SUBCLASSES.containsValue(type)
                ? requireNonNull(type).getSuperclass()
                : type;
    }

    /** A loader that can be closed could then load nothing for the next student. */
    @Follows(
            type = {Class.class, ClassLoader.class},
            methods = {"getClassLoader", "getSystemClassLoader"})
    public static @Nullable ClassLoader unclosable(@Nullable ClassLoader loader) {
        return loader instanceof AutoCloseable ? ClassLoader.getPlatformClassLoader() : loader;
    }
}
