package gridsolver.lambda.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.jr.ob.JSON;
import gridsolver.api.CaseCounts;
import gridsolver.api.JsonLinesSolver;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The limits of Step Functions, S3 and /tmp, at sizes that no test could really run. */
class PartSizesTest {
  private static final S3Location LONGEST = new S3Location("b".repeat(63), "\u0001".repeat(1024));

  private static ExecutionInput plan(long size) {
    return new ExecutionInput(
        "n".repeat(80), LONGEST, LONGEST, "e".repeat(40), size, TextEncoding.UTF_8, Map.of(), true);
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "2, 7", "200, 1", "1000, 1", "1000, 9999"})
  void cutsAtLineStartsIntoFewEnoughParts(int concurrency, int fromLine) throws IOException {
    byte[] file = "1\n".repeat(9_999).getBytes(UTF_8);

    List<InputPart> parts =
        new InputSplitter(plan(file.length), fromLine, concurrency)
            .split(new ByteArrayInputStream(file));

    assertThat(parts.size())
        .isBetween(Math.min(concurrency, 10_000 - fromLine) * 9 / 10, InputSplitter.MAX_PARTS);
    long start = 2L * (fromLine - 1);
    for (InputPart part : parts) {
      assertThat(part).isEqualTo(InputPart.of(start, part.end(), start / 2 + 1));
      start = part.end();
    }
    assertThat(start).isEqualTo(file.length);
  }

  @Test
  void fitsTheLargestExecutionInAPayload() throws IOException {
    long most = JobSolver.MAX_WHOLE_BYTES;
    long lines = InputSplitter.MAX_PART_BYTES;
    InputPart part =
        new InputPart(most, most, most, most, new CaseCounts(lines, lines, lines), 9_999);
    StepMessage.State state =
        new StepMessage.State(
            plan(most),
            Collections.nCopies(InputSplitter.MAX_PARTS, part),
            null,
            new StepMessage.JoinProgress(false, "u".repeat(1_024)),
            Map.of("Error", "e".repeat(256), "Cause", "c".repeat(32_768)));
    StepMessage step = new StepMessage("give-up", "t".repeat(2_048), state);

    String message = JSON.std.asString(step);

    assertThat(message.length()).isLessThan(256 << 10);
    assertThat(JSON.std.beanFrom(StepMessage.class, message)).isEqualTo(step);
    assertThat(most / InputSplitter.MAX_PART_BYTES).isLessThan(InputSplitter.MAX_PARTS);
  }

  @Test
  void readsEnoughOfAnEndlessLineToRefuseIt() {
    long longestLine = JsonLinesSolver.MAX_LINE_LENGTH;

    assertThat(StepHandler.MAX_READ_BYTES - InputSplitter.MAX_PART_BYTES)
        .isGreaterThan(3 * longestLine + 3);
  }

  @ParameterizedTest
  @ValueSource(ints = {10, 22, 24, 30})
  void laysOutEveryByteInPartsThatS3Takes(int sizeBits) {
    Random random = new Random(sizeBits);
    List<ByteRange> objects = new ArrayList<>();
    while (objects.size() < 20_000) {
      long size = random.nextLong(1L << (1 + random.nextInt(sizeBits)));
      objects.add(new ByteRange(new S3Location("bucket", "" + objects.size()), 0, size));
    }

    List<List<ByteRange>> parts = MultipartUpload.layOut(objects);

    assertThat(parts.size()).isBetween(1, 10_000);
    List<ByteRange> rejoined = new ArrayList<>();
    for (int index = 0; index < parts.size(); index++) {
      assertThat(parts.get(index).stream().mapToLong(ByteRange::length).sum())
          .isBetween(index == parts.size() - 1 ? 1L : 5L << 20, 1L << 30);
      for (ByteRange span : parts.get(index)) {
        if (span.start() > 0) {
          assertThat(rejoined.remove(rejoined.size() - 1))
              .isEqualTo(new ByteRange(span.object(), 0, span.start()));
        }
        rejoined.add(new ByteRange(span.object(), 0, span.end()));
      }
    }
    assertThat(rejoined).isEqualTo(objects.stream().filter(object -> object.end() > 0).toList());
  }
}
