package gridsolver.judge.grade;

import gridsolver.judge.language.FileNames;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry.NameSource;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.input.ChecksumInputStream;

/** A file or a folder in a zip. It is read where it lies, and never unpacked under its own path. */
record ZipMember(String path, ZipFile zip, ZipArchiveEntry entry) {
  /** They can be read while the channel is open. */
  static List<ZipMember> all(SeekableByteChannel channel) throws IOException {
    ZipFile zip = ZipFile.builder().setSeekableByteChannel(channel).get();
    List<ZipMember> members = new ArrayList<>();
    for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
      String name =
          entry.getNameSource() == NameSource.NAME
              ? FileNames.decode(entry.getRawName())
              : entry.getName();
      String path = name.replace('\\', '/').replaceAll("(?<![^/])\\.?/", "");
      if (!path.isEmpty() && !InputScanner.IGNORED.matcher(path).find()) {
        members.add(new ZipMember(path, zip, entry));
      }
    }
    return members;
  }

  /** The stream fails at its end if the CRC is wrong, which Commons Compress does not check. */
  InputStream open() throws IOException {
    return ChecksumInputStream.builder()
        .setInputStream(zip.getInputStream(entry))
        .setChecksum(new CRC32())
        .setExpectedChecksumValue(entry.getCrc())
        .get();
  }
}
