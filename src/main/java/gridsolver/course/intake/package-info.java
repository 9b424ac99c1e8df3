/**
 * From folders and zips, as course systems export them, to one row for each program. Internal: it
 * may change in any release.
 */
@NullMarked
package gridsolver.course.intake;

import org.jspecify.annotations.NullMarked;
