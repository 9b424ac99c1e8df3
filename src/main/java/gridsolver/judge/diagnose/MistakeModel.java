package gridsolver.judge.diagnose;

import java.util.OptionalLong;
import java.util.function.Function;

/**
 * One way of writing a mistake. Most mistakes have several, which give different answers.
 *
 * @param answers what such a program prints; empty where that takes too long to work out
 */
public record MistakeModel<G>(Mistake mistake, Function<G, OptionalLong> answers) {}
