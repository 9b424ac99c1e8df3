/**
 * What the images of all puzzles share. Every drawing is ASCII and is made from numbers and fixed
 * words alone, so it needs no escaping. Internal: it may change in any release.
 */
@NullMarked
package gridsolver.api.picture;

import org.jspecify.annotations.NullMarked;
