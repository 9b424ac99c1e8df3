package gridsolver.judge.grade;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a row says about the files that were handed in.
 *
 * @param name the file, folder or zip at the top of the input
 * @param file the one to run, if there is one
 * @param path tells this row from all others: the name, or a longer path if rows share the name
 * @param sha256 for each file of the program, the main one first
 * @param notJudged code near the program that is neither run nor part of any program
 */
public record SubmissionInfo(
    String name,
    Student student,
    @Nullable String file,
    String path,
    Map<String, String> sha256,
    List<String> notJudged) {}
