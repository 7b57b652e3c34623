package grader.suspect;

import grader.results.Location;
import java.util.BitSet;

/**
 * The program with one small change.
 *
 * @param number what selects it
 * @param place the line of source that differs
 * @param lines the numbers of the lines whose code differs: several for a constant, which javac copies to its uses
 */
record Variant(int number, Slip slip, Location place, BitSet lines) {}
