package gridsolver.zones;

/**
 * How many safe zones a map needs.
 *
 * @param zones the puzzle's answer: one for each loop and one for each exit
 * @param exits how many of them are on a cell whose arrow leaves the map
 */
public record ZoneCount(int zones, int exits) {}
