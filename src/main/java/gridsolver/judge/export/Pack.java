package gridsolver.judge.export;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import gridsolver.judge.report.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * A teacher's suite as files, in one of the layouts.
 *
 * @param files the contents by relative path, in the order of the cases
 */
public record Pack(Map<String, String> files, int cases) {
  /** The pack's names that are already taken in the folder. */
  public List<String> clashes(Path folder) {
    return files.keySet().stream()
        .filter(name -> Files.exists(folder.resolve(name), NOFOLLOW_LINKS))
        .toList();
  }

  public void write(Path folder) throws IOException {
    AtomicFiles.write(folder, files);
  }
}
