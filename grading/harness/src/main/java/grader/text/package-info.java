/** Text for people: the two languages, messages, and making other people's text safe to show. */
package grader.text;
