package td;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.Frame;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledIf;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 3, unit = MINUTES)
class WindowTest {
    @TempDir
    Path scratch;

    @Test
    void saysSoWithoutADisplay() throws Exception {
        assertThat(Program.run(scratch, new byte[0], "-Djava.awt.headless=true", "td.MastermindGraphique"))
                .isEqualTo(new Program(
                        1,
                        "",
                        "Impossible d'ouvrir la fenêtre : il faut un écran, et un Java qui ne soit pas \"headless\""
                                + " (la notation, elle, s'en passe).\n"));
    }

    @Nested
    @DisabledIf("java.awt.GraphicsEnvironment#isHeadless")
    @DisabledOnOs(value = OS.MAC, disabledReason = "macOS drops a robot's keys unless the user has granted access")
    class WithADisplay {
        @Test
        void eachKeyHasItsCodeAndItsLegend() throws Exception {
            Fenetre window = Fenetre.ouvrir(5, 10);
            try (Player player = new Player()) {
                player.sees("R rouge V vert B bleu J jaune M magenta C cyan");
                player.type("rvbjmcRVBJMC\bx ");

                assertThat(IntStream.generate(window::clavier).limit(15))
                        .containsExactly(0, 1, 2, 3, 4, 5, 0, 1, 2, 3, 4, 5, -1, -2, -2);
            }
        }

        @Test
        void theGameIsWonAfterACorrection() throws Exception {
            Future<Boolean> won = start();
            try (Player player = new Player()) {
                player.type("\bjxjc\b");
                player.sees("Essai 1 J J . . . . Essai 2");
                player.type("MrR");
                player.sees("Essai 1 J J M R R bien placés : 1 mal placés : 2");
                player.sees("Secret . . . . .");
                player.type("jmvjb");
                player.sees("Essai 2 J M V J B bien placés : 5 mal placés : 0");
                player.sees("Secret J M V J B . Bravo, vous avez gagné !");
                assertThat(won.get()).isTrue();
            }
        }

        @Test
        void theGameIsLostAfterTenTries() throws Exception {
            Future<Boolean> won = start();
            try (Player player = new Player()) {
                player.type("ccccc".repeat(10));
                player.sees("Essai 10 C C C C C bien placés : 0 mal placés : 0 Secret J M V J B . Vous avez perdu.");
                assertThat(won.get()).isFalse();
            }
        }

        @Test
        void aWrongArgumentIsExplainedToItsCaller() {
            Fenetre window = Fenetre.ouvrir(2, 3);
            Player.openFrame().dispose();

            assertThatThrownBy(() -> window.afficheIndices(0, 0, 4))
                    .hasMessage("Le numéro de ligne va de 0 à 3, et non 4.");
            assertThatThrownBy(() -> window.afficheCombinaison(new int[3], 0)).hasMessage("Il faut 2 cases, et non 3.");
            assertThatThrownBy(() -> window.afficheCombinaison(new int[] {0, -2}, 0))
                    .hasMessage("Une case va de -1 à 5, et non -2.");
        }

        @Test
        void closingTheWindowEndsAProgramThatWaitsForAKey() throws Exception {
            assertThat(Program.run(scratch, new byte[0], Closing.class.getName())
                            .status())
                    .isZero();
        }

        private Future<Boolean> start() throws ReflectiveOperationException {
            Seeded.seed(MastermindTexte.class, 1);
            Fenetre window = Fenetre.ouvrir(5, 10);
            return CompletableFuture.supplyAsync(() -> MastermindGraphique.jouer(window));
        }
    }

    static final class Closing {
        public static void main(String[] args) {
            Fenetre window = Fenetre.ouvrir(5, 10);
            Frame frame = Player.openFrame();
            frame.getToolkit().getSystemEventQueue().postEvent(new WindowEvent(frame, WindowEvent.WINDOW_CLOSING));
            MastermindGraphique.jouer(window);
        }
    }
}
