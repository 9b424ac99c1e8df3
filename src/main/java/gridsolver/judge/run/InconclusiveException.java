package gridsolver.judge.run;

/**
 * Ends an experiment that cannot be completed: its {@link CpuBudget} is spent, or a run overran.
 */
public final class InconclusiveException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public InconclusiveException() {
    super(null, null, false, false);
  }
}
