package gridsolver.judge.grade;

import gridsolver.judge.language.ProgramFinder;
import gridsolver.judge.language.Source;
import gridsolver.judge.language.SourcePaths;
import gridsolver.judge.language.SourceTree;
import gridsolver.judge.language.Sources;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The files as one source file sees them. In a flat export, its student's files have their own
 * names back, and other students' files are not listed.
 *
 * @param uploads the student's files in the folder, the likeliest to belong to this attempt first
 */
record StudentView(SourceTree tree, Source main, List<CourseName> uploads) implements SourceTree {
  static Sources assemble(Source main, SourceTree tree) {
    String folder = SourcePaths.folder(main.path());
    List<CourseName> readings = CourseName.readings(SourcePaths.name(main.path()));
    for (CourseName own : readings) {
      List<CourseName> uploads =
          tree.list(folder).stream()
              .filter(name -> name.contains(own.id()))
              .flatMap(name -> CourseName.readings(name).stream())
              .filter(upload -> upload.owner().equals(own.owner()))
              .sorted(
                  Comparator.comparing((CourseName upload) -> !upload.repeat().equals(own.repeat()))
                      .thenComparingLong(upload -> Math.abs(upload.serial() - own.serial())))
              .toList();
      if (own.fileName().contains(".") && (uploads.size() > 1 || readings.size() == 1)) {
        return Sources.of(
            main.at(SourcePaths.join(folder, own.originalName())),
            new StudentView(tree, main, uploads));
      }
    }
    return Sources.of(main, new StudentView(tree, main, List.of()));
  }

  @Override
  public Optional<Source> file(String path) {
    String folder = SourcePaths.folder(main.path());
    String stored =
        uploads.stream()
            .filter(
                upload ->
                    Stream.of(upload.originalName(), upload.fileName())
                        .anyMatch(name -> SourcePaths.join(folder, name).equals(path)))
            .map(upload -> SourcePaths.join(folder, upload.stored()))
            .findFirst()
            .orElse(path);
    return tree.file(stored)
        .filter(file -> ProgramFinder.mayUse(main, file))
        .map(file -> file.at(path));
  }

  @Override
  public List<String> list(String folder) {
    Stream<String> own =
        folder.equals(SourcePaths.folder(main.path()))
            ? uploads.stream().map(CourseName::originalName)
            : Stream.empty();
    Stream<String> plain =
        tree.list(folder).stream().filter(name -> CourseName.readings(name).isEmpty());
    return Stream.concat(own, plain).distinct().sorted().toList();
  }
}
