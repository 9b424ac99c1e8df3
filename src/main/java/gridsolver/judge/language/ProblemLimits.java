package gridsolver.judge.language;

import java.time.Duration;

/**
 * The limits of a problem, before a language raises them.
 *
 * @param limitsCpu false where the user's wall time takes the place of that limit
 * @param pypy whether Python runs under PyPy
 */
public record ProblemLimits(int memoryMb, Duration wall, boolean limitsCpu, boolean pypy) {}
