/**
 * Builds a user's program and runs it within limits, whatever the program does. Internal: it may
 * change in any release.
 */
@NullMarked
package gridsolver.check.run;

import org.jspecify.annotations.NullMarked;
