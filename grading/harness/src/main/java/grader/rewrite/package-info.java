/** Rewrites compiled classes for the simulated machine: the allow-list, the meter's hooks and JaCoCo's probes. */
package grader.rewrite;
