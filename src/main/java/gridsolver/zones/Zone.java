package gridsolver.zones;

/**
 * A safe zone. It is placed on its loop's first cell in reading order, or on an exit.
 *
 * @param row the row of its cell, from 0
 * @param column the column of its cell, from 0
 * @param loopLength the cells on its loop, or 0 for an exit
 * @param cells the cells whose walkers reach it, its own included
 */
public record Zone(int row, int column, int loopLength, int cells) {}
