package gridsolver.judge.diagnose;

import gridsolver.judge.message.Message;
import java.util.List;
import java.util.Optional;

/** What a puzzle offers for explaining a failure. A method that probes may throw Unfinished. */
public interface Clues<G> {
  /** One of an endless run of varied small grids. */
  G probe(int index);

  /** A cause that leaves nothing else to say. */
  Optional<Diagnosis> plainCause(Prober<G> probes);

  /** The mistakes that are known by the exact answers that they lead to. */
  List<MistakeModel<G>> wrongSolvers();

  /** A mistake that is known by where the program fails. */
  default Optional<Mistake> symptom(Prober<G> probes) {
    return Optional.empty();
  }

  /** Adds what the failure is seen to depend on, the surest first. */
  void observe(Prober<G> probes, List<Message> leads);

  default Diagnosis.Tracing trace(Prober<G> probes) {
    return Diagnosis.Tracing.NONE;
  }
}
