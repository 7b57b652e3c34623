/** What a lab's author may add to plain JUnit tests: points, grouping, hints, stand-ins, pictures and views. */
package grader.api;
