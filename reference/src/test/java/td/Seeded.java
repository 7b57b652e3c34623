package td;

import java.lang.reflect.Field;
import java.util.Random;

/** Makes a game's draws repeat, so that a test knows the secret. */
final class Seeded {
    private Seeded() {}

    static void seed(Class<?> game, long seed) throws ReflectiveOperationException {
        Field generator = game.getDeclaredField("HASARD");
        generator.setAccessible(true);
        ((Random) generator.get(null)).setSeed(seed);
    }

    /** Runs the named game with seed 1, whose secret is 3 4 1 3 in Mastermind and 20110 in MastermindTexte. */
    public static void main(String[] args) throws ReflectiveOperationException {
        Class<?> game = Class.forName(args[0]);
        seed(game, 1);
        game.getMethod("main", String[].class).invoke(null, (Object) new String[0]);
    }
}
