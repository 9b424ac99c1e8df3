package gridsolver.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.api.JsonLinesSolver.Progress;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** Each line's one cell is the seconds that it needs, and a run has ten. */
class JsonLinesResumeTest {
  private final FakePuzzle puzzle = new FakePuzzle();

  private Progress run(String file, long fromLine, boolean hasWholeRun, long maxResultBytes)
      throws IOException {
    RequestLimits limits =
        RequestLimits.of(Duration.ofSeconds(10), ReplyLimit.FILE, puzzle.nanoClock::get);
    Options outer = Options.NONE.with(Option.TIME_LIMIT_MS, "900000");
    ByteArrayOutputStream results = new ByteArrayOutputStream();
    Progress progress =
        new JsonLinesSolver<>(puzzle, outer, limits, maxResultBytes, results)
            .solveFrom(new StringReader(file), 101, fromLine, hasWholeRun);
    assertThat(results.toString(UTF_8)).hasLineCount((int) progress.counts().solved());
    return progress;
  }

  private static Progress progress(long solved, long unproven, long nextLine) {
    return new Progress(new CaseCounts(solved, unproven, 0), nextLine);
  }

  @Test
  void givesALineThatTheDeadlineCutARunOfItsOwn() throws IOException {
    String file = "[[4]]\n\n[[8]]\n[[64]]\n[[2]]\n";

    assertThat(run(file, 101, true, 999)).isEqualTo(progress(1, 0, 103));
    assertThat(run(file, 103, true, 999)).isEqualTo(progress(1, 0, 104));
    assertThat(run(file, 104, false, 999)).as("a shared run").isEqualTo(progress(0, 0, 104));
    assertThat(run(file, 104, true, 999)).isEqualTo(progress(1, 1, 105));
    assertThat(run(file, 105, true, 999)).isEqualTo(progress(1, 0, Progress.FINISHED));
  }

  @Test
  void keepsALineThatItsOwnLimitCut() throws IOException {
    assertThat(run("[[2]]\n{\"grid\":[[64]],\"timeLimitMs\":7000}", 101, false, 999))
        .isEqualTo(progress(2, 1, Progress.FINISHED));
  }

  @Test
  void stopsWhenItsResultsFillTheirRoom() throws IOException {
    assertThat(run("[[0]]\n".repeat(9), 101, true, 20)).isEqualTo(progress(2, 0, 103));
  }
}
