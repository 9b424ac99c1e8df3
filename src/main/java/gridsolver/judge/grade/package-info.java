/** Reads a class's submissions, and scores them. Internal. */
@NullMarked
package gridsolver.judge.grade;

import org.jspecify.annotations.NullMarked;
