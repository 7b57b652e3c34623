/** What the three Masterminds share: rows of pegs, their marks, their draw, their typing, and whole games. */
package checks.pegs;
