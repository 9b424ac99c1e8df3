package gridsolver.judge.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridsolver.api.TextFiles;
import gridsolver.judge.message.JudgeException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.text.Normalizer;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** One of the user's files, read once from a disk or a zip. Its paths are {@link SourcePaths}. */
public final class Source {
  public static final int MAX_BYTES = 1 << 20;

  private final String location;
  private final String path;
  private final byte[] saved;
  private final byte[] bytes;
  private final @Nullable JudgeException error;

  private Source(
      String location, String path, byte[] saved, byte[] bytes, @Nullable JudgeException error) {
    this.location = location;
    // macOS spells a Korean syllable in parts in a file's name, and source code spells it whole.
    this.path = Normalizer.normalize(path, Normalizer.Form.NFC);
    this.saved = saved;
    this.bytes = bytes;
    this.error = error;
  }

  Source(Path name, byte[] bytes) {
    this(name.toString(), name.toString(), bytes, bytes, null);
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
    // Only a byte-order mark begins so. No toolchain takes the UTF-16 that Windows tools save.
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

  /** Where the file is stored, which identifies it. */
  public String location() {
    return location;
  }

  /** Where the program's other files expect it. */
  public String path() {
    return path;
  }

  String folder() {
    return SourcePaths.folder(path);
  }

  /** The name without its extension. */
  String stem() {
    return SourcePaths.name(path).replaceFirst("\\.[^.]*$", "");
  }

  public @Nullable JudgeException error() {
    return error;
  }

  byte[] bytes() {
    return bytes;
  }

  public String text() {
    return new String(bytes, UTF_8).replace("\uFEFF", "");
  }

  /** Of the file as it was saved. */
  public String sha256() {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(saved));
    } catch (NoSuchAlgorithmException everyJavaHasIt) {
      throw new IllegalStateException(everyJavaHasIt);
    }
  }
}
