/** Turns maps into pictures: the scene, the camera, the compositor and the page pyramid. */
@NullMarked
package org.tilewright.render;

import org.jspecify.annotations.NullMarked;
