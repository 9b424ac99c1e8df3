package gridsolver.judge.language;

import static org.apache.commons.codec.digest.DigestUtils.sha256Hex;

import gridsolver.judge.message.JudgeException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The files of one program: the one to run, and then those beside it that it uses. */
public record Sources(Language language, List<Source> files) {
  private static final int MAX_FILES = 100;

  public static Sources of(Path main) {
    DiskTree disk = new DiskTree(main);
    return of(disk.main(), disk);
  }

  /** Takes a file whose name {@link Language#of} knows, and finds its headers and modules. */
  public static Sources of(Source main, SourceTree tree) {
    Language language = Language.of(main.path()).orElseThrow();
    List<Source> program = new ArrayList<>(List.of(main));
    for (int next = 0; next < program.size(); next++) {
      for (Source used : language.syntax.uses(program.get(next), program, tree)) {
        if (program.size() < MAX_FILES
            && program.stream().noneMatch(known -> known.path().equals(used.path()))) {
          program.add(used);
        }
      }
    }
    return new Sources(language, List.copyOf(program));
  }

  public Source main() {
    return files.get(0);
  }

  /** The files other than the main one. */
  public List<Source> parts() {
    return files.subList(1, files.size());
  }

  /** The digest of each file that could be read, by its stored path from the main file's folder. */
  public Map<String, String> sha256() {
    String folder = SourcePaths.folder(main().location());
    Map<String, String> digests = new LinkedHashMap<>();
    files.stream()
        .filter(file -> file.error() == null)
        .forEach(
            file ->
                digests.put(
                    SourcePaths.relative(folder, file.location()), sha256Hex(file.saved())));
    return digests;
  }

  /** Whether the first file can be run: it has a main, or is a script. */
  boolean hasEntry() {
    return language.syntax.hasEntry(main());
  }

  /** Why one of the files could not be read, if so. */
  public Optional<JudgeException> error() {
    return files.stream().map(Source::error).filter(Objects::nonNull).findFirst();
  }
}
