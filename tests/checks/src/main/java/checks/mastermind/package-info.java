/** The checks of TD8's Mastermind. */
package checks.mastermind;
