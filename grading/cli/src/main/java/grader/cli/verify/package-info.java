/** The commands of a lab's author: {@code new} writes a small lab, and {@code verify} says if one can be handed out. */
package grader.cli.verify;
