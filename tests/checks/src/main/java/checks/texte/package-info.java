/** The checks of TP3's text Mastermind. */
package checks.texte;
