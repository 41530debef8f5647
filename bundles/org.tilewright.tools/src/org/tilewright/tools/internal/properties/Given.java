package org.tilewright.tools.internal.properties;

/** Something that is inherited, and from where, as in "template door.tx". */
record Given<V>(String source, V value) {}
