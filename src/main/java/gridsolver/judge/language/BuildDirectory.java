package gridsolver.judge.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridsolver.api.Excerpt;
import gridsolver.judge.process.RunResult;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A copy of a program's files in a temporary folder, where no other file of the user's can hide a
 * standard header or module. Compilation units, the files that a build command lists, are renamed
 * so that every tool accepts them.
 */
final class BuildDirectory {
  private final SourceSyntax syntax;

  /** The main file's folder. */
  final Path home;

  /** The units' paths from {@link #home}, the main one first. */
  final List<String> units = new ArrayList<>();

  /** The user's name for each unit. */
  private final Map<String, String> names = new HashMap<>();

  /** The user's files, by the names that messages give them. */
  final Map<String, Source> sources = new LinkedHashMap<>();

  BuildDirectory(Language language, List<Source> program, Path folder) throws IOException {
    syntax = language.syntax;
    String mainFolder = program.get(0).folder();
    // A file may use one from a folder above its own.
    int shared =
        program.stream()
            .mapToInt(file -> SourcePaths.sharedDepth(mainFolder, file.folder()))
            .min()
            .orElseThrow();
    home = folder.resolve("in/".repeat(SourcePaths.names(mainFolder).size() - shared));
    for (String name : language.words("support-files")) {
      write(home.resolve(name), Language.resource(name));
    }
    for (Map.Entry<String, String> manifest : syntax.manifests(program.get(0)).entrySet()) {
      write(folder.resolve(manifest.getKey()), manifest.getValue().getBytes(UTF_8));
    }
    for (Source file : program) {
      String relative = SourcePaths.relative(mainFolder, file.path());
      String name = Excerpt.printable(relative, 255);
      Path target = FileNames.resolvePath(home, relative);
      if (units.isEmpty() || syntax.isUnit(file, program)) {
        String stem = syntax.stem(file).orElse("gridsolver_" + units.size());
        target = target.resolveSibling(stem + language.words("extensions").get(0));
        units.add(home.relativize(target).toString());
        names.put(home.relativize(target).toString(), name);
        names.put(String.valueOf(target.getFileName()), name);
      }
      sources.put(name, file);
      write(target, syntax.contents(file, program));
    }
  }

  private static void write(Path file, byte[] bytes) throws IOException {
    Files.createDirectories(Objects.requireNonNull(file.getParent()));
    Files.write(file, bytes);
  }

  /** The run, with messages that name the user's files in place of the copies. */
  RunResult restore(RunResult run) {
    if (run.errors().isEmpty()) {
      return run;
    }
    String copies = names.keySet().stream().map(Pattern::quote).collect(Collectors.joining("|"));
    String errors =
        Pattern.compile(ErrorLocator.NAME_START + "(" + copies + ")\\b")
            .matcher(run.errors().replace(home + File.separator, ""))
            .replaceAll(
                copy -> Matcher.quoteReplacement(Objects.requireNonNull(names.get(copy.group(1)))));
    return run.withStreams(run.output(), syntax.restore(errors));
  }
}
