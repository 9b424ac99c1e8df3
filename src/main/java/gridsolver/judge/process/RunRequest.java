package gridsolver.judge.process;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A command to run.
 *
 * @param inherits which of our environment's variables it gets, by name
 * @param variables those to add
 * @param folder where it works; null for a new folder, in which dev/stdin is its input
 */
public record RunRequest(
    List<String> words,
    Predicate<String> inherits,
    Map<String, String> variables,
    @Nullable Path folder) {}
