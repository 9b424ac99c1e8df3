package gridsolver.api;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.api.BoundedLineReader.Line;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BoundedLineReaderTest {
  /** The larger lengths put a line break at each side of the end of the reader's buffer. */
  @ParameterizedTest
  @ValueSource(ints = {1, 7, 65_534, 65_535, 65_536, 200_000})
  void keepsALineOfExactlyTheLimitAndDropsALongerOne(int maxLength) throws IOException {
    String longest = "x".repeat(maxLength);
    String text = longest + "\r\n" + longest + "x\r\n\n" + longest + "\r" + longest;
    BoundedLineReader reader = new BoundedLineReader(new StringReader(text), 1, 1, maxLength);

    List<Line> lines = new ArrayList<>();
    for (Line line = reader.next(); line != null; line = reader.next()) {
      lines.add(line);
    }

    assertThat(lines)
        .containsExactly(
            new Line(1, longest), new Line(2, null), new Line(4, longest), new Line(5, longest));
  }
}
