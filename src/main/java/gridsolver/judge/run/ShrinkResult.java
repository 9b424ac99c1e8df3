package gridsolver.judge.run;

/**
 * The smallest failure found.
 *
 * @param outOfBudget whether shrinking ended before it had tried every step
 * @param unstable whether one case gave two outputs
 */
public record ShrinkResult<G>(TestResult<G> trial, boolean outOfBudget, boolean unstable) {}
