package gridsolver.cli;

import gridsolver.judge.grade.GradeDirectory;
import gridsolver.judge.grade.Submission;
import gridsolver.judge.grade.SubmissionReader;
import gridsolver.judge.language.Language;
import gridsolver.judge.message.JudgeException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The folders, zips and source files that grade is given. */
record ClassFolders(List<Path> folders) {
  /** Fails before any work if a run could not be saved apart from what was handed in. */
  List<Submission> read(@Nullable GradeDirectory save) {
    SubmissionReader reader = new SubmissionReader();
    Map<Path, Path> distinct = new LinkedHashMap<>();
    folders.forEach(folder -> distinct.putIfAbsent(folder.toAbsolutePath().normalize(), folder));
    distinct.values().forEach(folder -> add(folder, distinct.keySet(), reader, save));
    List<Submission> submissions = reader.submissions();
    if (submissions.isEmpty()) {
      throw JudgeException.of("grade.no-submission", folders.stream().map(Folders::name).toList());
    }
    return submissions;
  }

  private static void add(
      Path folder, Set<Path> given, SubmissionReader reader, @Nullable GradeDirectory save) {
    if (!Files.isDirectory(folder) && !Files.isRegularFile(folder)) {
      throw JudgeException.of("grade.not-a-class", Folders.name(folder), Language.allEndings());
    }
    try {
      reader.add(folder, given);
      if (save != null && overlaps(folder, save)) {
        throw JudgeException.of(
            "grade.among-submissions", Folders.name(save.folder()), Folders.name(folder));
      }
    } catch (IOException error) {
      throw Files.isReadable(folder) && !Files.isDirectory(folder)
          ? JudgeException.of("grade.not-a-class", Folders.name(folder), Language.allEndings())
          : JudgeException.of("usage.unreadable", Folders.name(folder), UsageErrors.reason(error));
    }
  }

  private static boolean overlaps(Path folder, GradeDirectory save) throws IOException {
    List<Path> handedIn = new ArrayList<>(List.of(folder));
    if (Files.isDirectory(folder)) {
      try (Stream<Path> entries = Files.list(folder)) {
        entries.filter(Files::isSymbolicLink).forEach(handedIn::add);
      }
    }
    for (Path written : save.run(0)) {
      for (Path read : handedIn) {
        if (real(written).startsWith(real(read)) || real(read).startsWith(real(written))) {
          return true;
        }
      }
    }
    return false;
  }

  /** With links resolved, as far as the path exists. */
  private static Path real(Path path) throws IOException {
    Path parent = path.toAbsolutePath().getParent();
    return parent == null || Files.exists(path)
        ? path.toRealPath()
        : real(parent).resolve(Objects.requireNonNull(path.getFileName())).normalize();
  }
}
