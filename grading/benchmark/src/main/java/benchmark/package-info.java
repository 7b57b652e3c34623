/** Times the commands that users type, each beside its baseline, and prints the tables of docs/performance.md. */
package benchmark;
