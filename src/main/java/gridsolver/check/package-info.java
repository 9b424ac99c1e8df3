/**
 * Judges a user's program: the verdict, the shrunk case, the likely mistake and the leads.
 * Internal: it may change in any release.
 */
@NullMarked
package gridsolver.check;

import org.jspecify.annotations.NullMarked;
