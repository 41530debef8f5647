/** Open maps and the tilesets that they share. The editor and the command line both open and save through these. */
@NullMarked
package org.tilewright.documents;

import org.jspecify.annotations.NullMarked;
