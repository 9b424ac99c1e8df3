package gridsolver.judge.language;

import gridsolver.judge.message.Message;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the judge reads in a language's files. A program is a list of them, the main one first. */
interface SourceSyntax {
  /** The text without its comments. */
  default String code(Source file) {
    return file.text().replaceAll("//.*|/\\*(?s:.*?)\\*/", " ");
  }

  /** Whether the file can be run. A script always can. */
  default boolean hasEntry(Source file) {
    return true;
  }

  /** Whether running the file does its work. A script may only define things for another. */
  default boolean runsAlone(Source file) {
    return hasEntry(file);
  }

  /** The files that this one uses. The program holds those found so far. */
  List<Source> uses(Source file, List<Source> program, SourceTree tree);

  /** Whether the build must name this file, besides the main one. It finds the others itself. */
  default boolean isUnit(Source file, List<Source> program) {
    return false;
  }

  /** The name, without its extension, that a unit's copy must have, if any. */
  default Optional<String> stem(Source unit) {
    return Optional.empty();
  }

  /** The bytes of the file's copy. Line numbers must not change. */
  default byte[] contents(Source file, List<Source> program) {
    return file.bytes();
  }

  /** The text of each further file that this program's copy needs, by name. */
  default Map<String, String> manifests(Source main) {
    return Map.of();
  }

  /** Undoes in a message what {@link #contents} did. */
  default String restore(String message) {
    return message;
  }

  /** The class to run, in a language that needs one named. */
  default String entry(Source main) {
    return "";
  }

  /** The likely cause of a failed build, from the compiler's errors. */
  default Optional<Message> adviceOnBuild(Source main, String errors) {
    return Optional.empty();
  }

  /** See {@link Program#adviceOnDepth}. */
  default Optional<Message> adviceOnDepth(List<Source> program, int calls) {
    return Optional.empty();
  }

  default boolean contains(Pattern pattern, Source file) {
    return pattern.matcher(code(file)).find();
  }

  /** The first group of each match in the file's code. */
  default Stream<String> find(Pattern pattern, Source file) {
    return pattern.matcher(code(file)).results().map(match -> match.group(1));
  }
}
