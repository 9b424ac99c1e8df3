package gridsolver.judge.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import gridsolver.api.InvalidUtf8;
import java.net.URI;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.commons.io.FileSystem;

/**
 * Users' names for files, on any system and under any locale. Where Java cannot encode a name, as
 * under LC_ALL=C, a path's URI still carries its bytes.
 */
public final class FileNames {
  private static final int KEPT_CHARACTERS = 60;

  private FileNames() {}

  /** Nothing states a name's encoding: macOS and Linux write UTF-8, and Korean Windows CP949. */
  public static String decode(byte[] name) {
    String text = new String(name, UTF_8);
    return InvalidUtf8.isIn(text) ? new String(name, Charset.forName("x-windows-949")) : text;
  }

  public static String of(Path path) {
    String name = String.valueOf(path.toAbsolutePath().normalize().getFileName());
    if (!InvalidUtf8.isIn(name)) {
      return name;
    }
    String escaped = path.toUri().toASCIIString().replaceAll(".*/(?=.)|/$", "").replace("+", "%2B");
    return decode(URLDecoder.decode(escaped, ISO_8859_1).getBytes(ISO_8859_1));
  }

  /** The whole path, in the form of {@link SourcePaths}. */
  public static String absolute(Path path) {
    Path whole = path.toAbsolutePath().normalize();
    Path parent = whole.getParent();
    return parent == null ? "" : SourcePaths.join(absolute(parent), of(whole));
  }

  /** Takes a relative path in the form of {@link SourcePaths}, and resolves each of its names. */
  public static Path resolvePath(Path folder, String relative) {
    Path path = folder;
    for (String name : SourcePaths.names(relative)) {
      path = name.equals("..") ? path.resolve(name) : resolve(path, name);
    }
    return path.normalize();
  }

  /** A child of the folder. A name that the system rejects is replaced by one with the same end. */
  public static Path resolve(Path folder, String name) {
    String legal = name;
    if (name.matches("(?s).*[. ]") || !FileSystem.getCurrent().isLegalFileName(name, UTF_8)) {
      String end = name.substring(Math.max(0, name.length() - KEPT_CHARACTERS));
      legal = "%08x-%s".formatted(name.hashCode(), end.replaceAll("[^\\p{L}\\p{N}.-]|\\.$", "_"));
    }
    try {
      return folder.resolve(legal);
    } catch (InvalidPathException cannotEncode) {
      URI encoded = URI.create("file:///" + URLEncoder.encode(legal, UTF_8).replace("+", "%20"));
      return folder.resolve(Objects.requireNonNull(Path.of(encoded).getFileName()));
    }
  }
}
