package td;

/** Deux outils pour animer un affichage. Classe fournie : une copie modifiée est ignorée à la notation. */
public final class Terminal {
    private Terminal() {}

    /** Efface l'écran, comme {@code system("clear")} en C. */
    public static void effacer() {
        // Le saut de ligne garde l'affichage aligné dans les consoles qui ne comprennent pas ces codes.
        System.out.println("\033[H\033[2J");
    }

    /** Fait une pause : {@code attendre(2000)} dure deux secondes, comme {@code system("sleep 2")} en C. */
    public static void attendre(int millisecondes) {
        try {
            Thread.sleep(millisecondes);
        } catch (InterruptedException interruption) {
            throw new IllegalStateException("La pause a été interrompue.", interruption);
        }
    }
}
