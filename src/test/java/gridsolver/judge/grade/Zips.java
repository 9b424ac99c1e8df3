package gridsolver.judge.grade;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** Makes zips from names and contents in turn. A text holds one character for each byte. */
public final class Zips {
  private Zips() {}

  public static String of(String... namesAndContents) throws IOException {
    return of(UTF_8, namesAndContents);
  }

  /** Like the zips of macOS and Windows, it does not say how its names are encoded. */
  static String of(Charset names, String... namesAndContents) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(bytes)) {
      zip.setEncoding(names.name());
      zip.setUseLanguageEncodingFlag(false);
      for (int index = 0; index < namesAndContents.length; index += 2) {
        zip.putArchiveEntry(new ZipArchiveEntry(namesAndContents[index]));
        zip.write(namesAndContents[index + 1].getBytes(ISO_8859_1));
        zip.closeArchiveEntry();
      }
    }
    return bytes.toString(ISO_8859_1);
  }

  public static Path save(Path file, String... namesAndContents) throws IOException {
    return Files.writeString(file, of(namesAndContents), ISO_8859_1);
  }
}
