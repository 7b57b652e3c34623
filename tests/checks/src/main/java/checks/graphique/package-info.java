/** The checks of TP3's Mastermind in a window. */
package checks.graphique;
