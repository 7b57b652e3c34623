/** What several commands share: their common options, a new folder to write, and the error that a user can put right. */
package grader.cli.options;
