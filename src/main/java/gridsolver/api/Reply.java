package gridsolver.api;

import org.jspecify.annotations.Nullable;

/**
 * What a request that did not fail gets back.
 *
 * @param randomSeed the seed that was drawn for a generate request that gave none
 */
public record Reply(
    Format format, ReplyBuffer body, CaseCounts counts, @Nullable String randomSeed) {}
