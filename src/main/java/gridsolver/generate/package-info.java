/**
 * Seeded families of cases. Internal: the classes may change in any release, but the case that a
 * seed gives may not. Every draw from {@link gridsolver.generate.SeededRandom}, and the order of
 * the draws, is part of that promise: to make different cases, add a family.
 */
@NullMarked
package gridsolver.generate;

import org.jspecify.annotations.NullMarked;
