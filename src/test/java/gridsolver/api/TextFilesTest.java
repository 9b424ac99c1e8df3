package gridsolver.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.input.InfiniteCircularInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextFilesTest {
  @ParameterizedTest
  @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true"})
  void decodesByTheByteOrderMark(String charset, boolean marked) throws IOException {
    byte[] saved = ((marked ? "\uFEFF" : "") + "입력\r\n→←").getBytes(charset);
    assertThat(TextFiles.read(new ByteArrayInputStream(saved))).isEqualTo("입력\r\n→←");
  }

  @Test
  void rejectsATextPastTheLimitWithoutReadingItAll() throws IOException {
    InputStream endless = new InfiniteCircularInputStream(new byte[] {'R'});

    ErrorAssertions.assertRejected(
        () -> TextFiles.read(endless, 100_000), ErrorCode.TOO_LARGE, "100000");
    assertThat(TextFiles.read(new ByteArrayInputStream(new byte[100_000]), 100_000))
        .hasSize(100_000);
  }
}
