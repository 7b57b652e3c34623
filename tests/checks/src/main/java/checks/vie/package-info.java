/** The checks of TD8's game of life. */
package checks.vie;
