/** Runs {@code grade} and Maven as users do. The tests of the tool and those of the bundled labs share these classes. */
package acceptance;
