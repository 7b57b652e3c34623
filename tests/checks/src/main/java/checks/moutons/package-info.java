/** The checks of TD8's sheep war. */
package checks.moutons;
