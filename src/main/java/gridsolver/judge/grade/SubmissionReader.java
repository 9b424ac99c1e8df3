package gridsolver.judge.grade;

import gridsolver.judge.language.DiskTree;
import gridsolver.judge.language.FileNames;
import gridsolver.judge.language.Language;
import gridsolver.judge.language.ProgramFinder;
import gridsolver.judge.language.Source;
import gridsolver.judge.language.SourcePaths;
import gridsolver.judge.language.Sources;
import gridsolver.judge.message.JudgeException;
import gridsolver.judge.message.Message;
import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Turns the paths that grade is given into rows: one for each program, whatever its name. */
public final class SubmissionReader {
  private final List<InputFile> files = new ArrayList<>();

  /** Each source file with the files that it uses. This map and the two sets hold locations. */
  private final Map<String, Sources> sources = new LinkedHashMap<>();

  private final Set<String> programs = new HashSet<>();
  private final Set<String> parts = new HashSet<>();

  /** Reads a folder, a zip or a source file. It leaves out the other {@code given} paths in it. */
  public void add(Path path, Set<Path> given) throws IOException {
    String root = FileNames.absolute(path);
    if (Files.isDirectory(path)) {
      InputScanner input = new InputScanner(root);
      input.addFolder(path, "", given);
      add(input);
    } else if (Language.of(root).isPresent()) {
      DiskTree disk = new DiskTree(path);
      files.add(new InputFile(SourcePaths.folder(root), SourcePaths.name(root), disk.main(), null));
      sources.put(root, StudentView.assemble(disk.main(), disk));
      programs.add(root);
    } else {
      try (SeekableByteChannel zip = Files.newByteChannel(path)) {
        add(InputScanner.ofZip(root, ZipMember.all(zip)));
      }
    }
  }

  void add(InputScanner input) {
    files.addAll(input.files.values());
    List<Sources> own =
        input.files.values().stream()
            .map(InputFile::code)
            .filter(code -> code != null && code.error() == null)
            .filter(code -> Language.of(code.path()).isPresent())
            .map(code -> StudentView.assemble(code, input))
            .toList();
    own.forEach(each -> sources.put(each.main().location(), each));
    for (Sources program : ProgramFinder.programs(own)) {
      programs.add(program.main().location());
      program.parts().forEach(part -> parts.add(part.location()));
    }
  }

  /** The rows, sorted by name. */
  public List<Submission> submissions() {
    StudentNames students = new StudentNames(programs);
    // A group is one student's files or, if the student is unknown, one top-level entry.
    Map<Object, List<InputFile>> groups = new LinkedHashMap<>();
    Set<Object> exports = new HashSet<>();
    for (InputFile file : files) {
      Student student = students.of(file.location());
      String entry = SourcePaths.join(file.root(), InputFile.entry(file.path()));
      Object key = student.isKnown() ? student : entry;
      groups.computeIfAbsent(key, first -> new ArrayList<>()).add(file);
      if (student.isKnown()) {
        exports.add(entry);
      }
    }
    Map<InputFile, List<String>> rows = new LinkedHashMap<>();
    groups.forEach((key, group) -> addRows(group, exports.contains(key), rows));
    Map<String, List<InputFile>> byName =
        rows.keySet().stream().collect(Collectors.groupingBy(row -> InputFile.entry(row.path())));
    return rows.entrySet().stream()
        .map(row -> submission(row.getKey(), students, byName, row.getValue()))
        .sorted(Comparator.comparing(Submission::name).thenComparing(Submission::path))
        .toList();
  }

  /**
   * Adds the group's rows, each with the nearest code that was neither run nor used. A folder that
   * only holds an export needs no row of its own.
   */
  private void addRows(
      List<InputFile> group, boolean holdsStudents, Map<InputFile, List<String>> rows) {
    List<InputFile> own = new ArrayList<>(group.stream().filter(this::isRow).toList());
    List<InputFile> rest = new ArrayList<>(group);
    boolean isUsed = rest.removeIf(file -> isRow(file) || parts.contains(file.location()));
    if (own.isEmpty()) {
      // A lone test.c is the program, and a lone file with no main is for the compiler to explain.
      List<Sources> code =
          rest.stream().map(file -> sources.get(file.location())).filter(Objects::nonNull).toList();
      Set<String> modules = ProgramFinder.modules(code);
      rest.removeIf(file -> modules.contains(file.location()));
      rest.stream().filter(file -> sources.containsKey(file.location())).forEach(own::add);
    }
    own.forEach(row -> rows.put(row, new ArrayList<>()));
    rest.removeIf(file -> rows.containsKey(file) || !file.mayBeCode());
    if (own.isEmpty() && !isUsed && !(holdsStudents && rest.isEmpty())) {
      InputFile first = group.get(0);
      Source none = Source.unreadable(first.location(), noProgram(group));
      rows.put(new InputFile(first.root(), first.path(), none, "skipped.no-source"), List.of());
    }
    for (InputFile file : rest) {
      int nearest = own.stream().mapToInt(file::closeness).max().orElse(0);
      own.stream()
          .filter(row -> file.closeness(row) == nearest)
          .forEach(row -> Objects.requireNonNull(rows.get(row)).add(file.path()));
    }
  }

  /** Whether it is a program, or may hold one but cannot be read. */
  private boolean isRow(InputFile file) {
    Source code = file.code();
    return programs.contains(file.location())
        || (code != null
            && code.error() != null
            && !parts.contains(file.location())
            && !InputScanner.HEADER.matcher(file.path()).matches());
  }

  private static JudgeException noProgram(List<InputFile> group) {
    List<Object> names = new ArrayList<>();
    for (InputFile file : group) {
      if (file.note() != null) {
        names.add(Message.of(file.note(), Submission.printable(file.path())));
      } else if (!file.path().endsWith("/") && !InputScanner.ZIP.matcher(file.path()).matches()) {
        names.add(Submission.printable(file.path()));
      }
    }
    return names.isEmpty()
        ? JudgeException.of("skipped.empty")
        : JudgeException.of("skipped.no-source", Language.allExtensions(), Submission.some(names));
  }

  /** Rows with one name are told apart by their paths, and if need be by their inputs' paths. */
  private Submission submission(
      InputFile row,
      StudentNames students,
      Map<String, List<InputFile>> byName,
      List<String> notJudged) {
    String name = InputFile.entry(row.path());
    List<InputFile> namesakes = Objects.requireNonNull(byName.get(name));
    String path = row.path();
    String file =
        path.equals(name) || InputScanner.ZIP.matcher(name).matches()
            ? path
            : path.substring(name.length() + 1);
    if (namesakes.stream().anyMatch(other -> !other.root().equals(row.root()))) {
      int shared =
          namesakes.stream()
              .mapToInt(other -> SourcePaths.sharedDepth(row.root(), other.root()))
              .min()
              .orElseThrow();
      path = row.location().split("/", shared + 1)[shared];
      file = path;
    }
    Sources program = sources.get(row.location());
    JudgeException error =
        program != null ? program.error().orElse(null) : Objects.requireNonNull(row.code()).error();
    String unique = namesakes.size() == 1 ? name : path.replaceAll("/$", "");

    String run = row.note() == null ? file : null;
    return new Submission(
        name, students.of(row.location()), run, unique, notJudged, program, error);
  }
}
