/** The output folder: its lock, its file names, and writes that a crash cannot leave half done. */
package grader.cli.store;
