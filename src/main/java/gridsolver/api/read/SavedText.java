package gridsolver.api.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.StringWriter;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** The text of a file or S3 object: UTF-8, or UTF-16 if its byte-order mark says so. */
public final class SavedText {
  private SavedText() {}

  public static BufferedReader reader(InputStream bytes) throws IOException {
    BOMInputStream marked =
        BOMInputStream.builder()
            .setInputStream(bytes)
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get();
    String charset = marked.hasBOM() ? marked.getBOMCharsetName() : UTF_8.name();
    return new BufferedReader(new InputStreamReader(marked, charset));
  }

  public static String read(InputStream bytes) throws IOException {
    StringWriter text = new StringWriter();
    reader(bytes).transferTo(text);
    return text.toString();
  }
}
