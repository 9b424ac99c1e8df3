package gridsolver.judge.diagnose;

import gridsolver.judge.message.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why a program failed.
 *
 * @param hints what the failure was seen to depend on, the most certain first
 * @param isPlain whether the cause is so obvious that the case needs no drawing
 */
public record Diagnosis(
    @Nullable Mistake mistake, List<Message> hints, boolean isPlain, Tracing tracing) {
  /**
   * The result of reading the program's standard error.
   *
   * @param hint how to get a trace, where there is none and one could help
   */
  public record Tracing(@Nullable Trace trace, @Nullable Message hint) {
    public static final Tracing NONE = new Tracing(null, null);
  }

  public static Diagnosis plain(@Nullable Mistake mistake, Message cause) {
    return new Diagnosis(mistake, List.of(cause), true, Tracing.NONE);
  }
}
