package org.tilewright.cli.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs the usual commands on the example map, in a folder that it is given, so that Java can archive the classes that they load. */
public final class Rehearsal {
    private Rehearsal() {}

    /** Takes the map and the folder. */
    public static void main(String[] arguments) {
        String map = arguments[0];
        String json = Path.of(arguments[1], "map.tmj").toString();
        String xml = Path.of(arguments[1], "map.tmx").toString();
        Stream.of(
                        List.of("convert", map, json, "--encoding=zlib"),
                        List.of("convert", json, xml),
                        List.of("paint", xml, "--layer=Props", "--rect=0,0,1,1", "--tile=1"),
                        List.of("info", json),
                        List.of("check", xml),
                        List.of("diff", map, xml),
                        List.of("merge", json, xml, json),
                        List.of("render", xml, Path.of(arguments[1], "map.png").toString()))
                .forEach(words -> new BuiltIns().commands().runAsProcess("", words.toArray(String[]::new)));
    }
}
