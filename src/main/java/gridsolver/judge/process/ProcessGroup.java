package gridsolver.judge.process;

import java.time.Duration;
import java.util.List;

/** The processes of one run. */
interface ProcessGroup {
  /** A signal only asks a process to die, so ending takes sweeps. */
  int MOST_SWEEPS = 3000;

  long NANOS_BETWEEN_SWEEPS = 1_000_000;

  /** The run is over when this one exits. */
  Process root();

  /** How long to wait between samples. */
  int pollMillis();

  /** What each process has used so far. */
  List<ResourceUsage> sample();

  /** How long the processes have been ready to run with no core free, if the system says. */
  default Duration queued() {
    return Duration.ZERO;
  }

  /** Ends them all, and returns what the system says that they used. */
  ResourceUsage end();
}
