/**
 * What a teacher hands out or takes in: statements, packs and marks. Internal: it may change in any
 * release.
 */
@NullMarked
package gridsolver.course;

import org.jspecify.annotations.NullMarked;
