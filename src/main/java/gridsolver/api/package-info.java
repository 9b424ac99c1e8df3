/**
 * Turns a request into a reply, for any puzzle: parsing, options, limits, errors and rendering.
 * Internal.
 */
@NullMarked
package gridsolver.api;

import org.jspecify.annotations.NullMarked;
