/** {@code grade compare}: two runs, groups or students side by side, in a terminal and on a page. */
package grader.cli.compare;
