/** One submission's mark and all that its reports say, as plain data. These records are stored in results.json. */
package grader.results;
