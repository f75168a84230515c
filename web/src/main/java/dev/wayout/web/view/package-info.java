/** What the page shows of one version of a scenario: results, images, outlines and wording. It knows nothing of HTTP or files. */
@NullMarked
package dev.wayout.web.view;

import org.jspecify.annotations.NullMarked;
