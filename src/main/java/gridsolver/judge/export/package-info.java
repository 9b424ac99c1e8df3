/** Writes test packs and problem statements. Internal. */
@NullMarked
package gridsolver.judge.export;

import org.jspecify.annotations.NullMarked;
