package gridsolver.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/** The bytes of a reply. Writing stops with {@code too-large} at the first byte past the cap. */
public final class ReplyBuffer extends ByteArrayOutputStream {
  private final ReplyLimit cap;

  public ReplyBuffer(ReplyLimit cap) {
    this.cap = cap;
  }

  @Override
  public synchronized void write(int oneByte) {
    cap.check(count + 1L);
    super.write(oneByte);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) {
    cap.check((long) count + length);
    super.write(bytes, offset, length);
  }

  public ReplyBuffer append(String text) {
    writeBytes(text.getBytes(UTF_8));
    return this;
  }

  public ReplyBuffer append(ReplyBuffer other) {
    write(other.buf, 0, other.count);
    return this;
  }

  /** The quotes and backslashes, each of which takes a byte more inside a JSON string. */
  int escapes() {
    int escapes = 0;
    for (int index = 0; index < count; index++) {
      escapes += buf[index] == '"' || buf[index] == '\\' ? 1 : 0;
    }
    return escapes;
  }

  /** The bytes and a line feed, to be written at once: a stream then never ends within a line. */
  public byte[] toLine() {
    byte[] line = Arrays.copyOf(buf, count + 1);
    line[count] = '\n';
    return line;
  }

  public String text() {
    return toString(UTF_8);
  }
}
