package gridsolver.judge.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridsolver.api.TextFiles;
import gridsolver.judge.message.JudgeException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.text.Normalizer;
import org.jspecify.annotations.Nullable;

/**
 * One of the user's files, read once from a disk or a zip. Its paths are {@link SourcePaths}.
 *
 * @param location where the file is stored, which identifies it
 * @param path where the program's other files expect it
 * @param saved the bytes as they are stored
 * @param bytes the bytes for a compiler
 * @param error why the file could not be read
 */
@SuppressWarnings("ArrayRecordComponent") // The arrays are never modified.
public record Source(
    String location, String path, byte[] saved, byte[] bytes, @Nullable JudgeException error) {
  public static final int MAX_BYTES = 1 << 20;

  public Source {
    // macOS decomposes a Korean syllable in a file's name, and source code does not.
    path = Normalizer.normalize(path, Normalizer.Form.NFC);
  }

  static Source ofText(String name, String text) {
    return new Source(name, name, text.getBytes(UTF_8), text.getBytes(UTF_8), null);
  }

  /**
   * A file that is too large to be a solution comes back with an {@link #error}.
   *
   * @param shown its name in that error
   */
  public static Source of(String location, String shown, byte[] saved) throws IOException {
    if (saved.length > MAX_BYTES) {
      return unreadable(location, JudgeException.of("setup.source-too-large", shown));
    }
    // Only a byte-order mark starts with these bytes. No toolchain takes the UTF-16 that Windows
    // tools save.
    boolean isUtf16 = saved.length > 0 && (saved[0] == (byte) 0xfe || saved[0] == (byte) 0xff);
    byte[] bytes =
        isUtf16 ? TextFiles.read(new ByteArrayInputStream(saved)).getBytes(UTF_8) : saved;
    return new Source(location, location, saved, bytes, null);
  }

  /** An empty placeholder, so that a program that needs the file is not blamed for its absence. */
  public static Source unreadable(String location, JudgeException error) {
    return new Source(location, location, new byte[0], new byte[0], error);
  }

  /** The same file under the path that a program knows it by. */
  public Source at(String otherPath) {
    return otherPath.equals(path) ? this : new Source(location, otherPath, saved, bytes, error);
  }

  String folder() {
    return SourcePaths.folder(path);
  }

  /** The name without its extension. */
  String stem() {
    return SourcePaths.name(path).replaceFirst("\\.[^.]*$", "");
  }

  public String text() {
    return new String(bytes, UTF_8).replace("\uFEFF", "");
  }

  /** Whether running the file does its work, as opposed to only defining things. */
  boolean runsAlone() {
    return Language.of(path).filter(language -> language.syntax.runsAlone(this)).isPresent();
  }
}
