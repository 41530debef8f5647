package org.tilewright.tools;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.tilewright.accelerator.Settings;
import org.tilewright.documents.AssetFiles;
import org.tilewright.documents.MapDocument;
import org.tilewright.model.Progress;
import org.tilewright.model.TileMap;
import org.tilewright.testing.Product;
import org.tilewright.testing.Rows;
import org.tilewright.testing.Tmx;
import org.tilewright.tools.internal.properties.Row;
import org.tilewright.tools.internal.properties.SessionTopics;
import org.tilewright.tools.internal.properties.Topics;

/** A small game on disk, with a project, a tileset and a template, whose map is open in a session. */
final class GameRig implements AutoCloseable {
    static final String PROJECT = """
            {
                "folders": [
                    "."
                ],
                "propertyTypes": [
                    {
                        "id": 1,
                        "members": [
                            {
                                "name": "facing",
                                "propertyType": "Way",
                                "type": "string",
                                "value": "south"
                            },
                            {
                                "name": "life",
                                "type": "int",
                                "value": 10
                            },
                            {
                                "name": "weight",
                                "type": "float",
                                "value": 1
                            }
                        ],
                        "name": "Thing",
                        "type": "class",
                        "useAs": [
                            "property",
                            "object"
                        ]
                    },
                    {
                        "id": 2,
                        "name": "Way",
                        "storageType": "string",
                        "type": "enum",
                        "values": [
                            "north",
                            "south"
                        ],
                        "valuesAsFlags": false
                    },
                    {
                        "id": 3,
                        "name": "Harm",
                        "storageType": "int",
                        "type": "enum",
                        "values": [
                            "fire",
                            "ice",
                            "acid"
                        ],
                        "valuesAsFlags": true
                    }
                ]
            }
            """;
    static final String TILESET = """
            <tileset name="tiles" tilewidth="8" tileheight="8">
             <image source="tiles.png" width="32" height="8"/>
             <tile id="2" type="Thing">
              <properties>
               <property name="weight" type="float" value="5"/>
              </properties>
             </tile>
            </tileset>
            """;
    static final String TEMPLATE = """
            <template>
             <tileset firstgid="1" source="tiles.tsx"/>
             <object name="crate" gid="3" width="40" height="40">
              <properties>
               <property name="life" type="int" value="3"/>
              </properties>
             </object>
            </template>
            """;
    private static final String BODY = """
             <tileset firstgid="1" source="tiles.tsx"/>
             <!-- Kept as it is. -->
             <layer id="1" name="ground"><data encoding="csv">%s</data></layer>
             <objectgroup id="2" name="things" unknown='kept'>
              <object id="1" name="door" type="gate" x="10.10" y="20" width="60" height="40">
               <properties>
                <property name="key" type="object" value="3"/>
                <property name="label" value="a &amp; b"/>
               </properties>
              </object>
              <object id="2" x="120" y="30" rotation="30"><polygon points="0,0 70.5,10 20,60"/></object>
              <object id="3" gid="2" x="40" y="160" width="48" height="48"/>
              <object id="4" template="crate.tx" x="150" y="200"/>
             </objectgroup>
             <group id="3" name="more" offsetx="5">
              <objectgroup id="4" name="signs" draworder="index">
               <object id="5" x="200" y="100" width="50" height="30"><text wrap="1">Hello</text></object>
               <object id="7" x="100" y="120"><point/></object>
               <object id="8" x="180" y="10" width="60" height="30"><ellipse/></object>
              </objectgroup>
             </group>
            """.formatted("1,".repeat(32 * 32 - 1) + "2");

    final Product product = new Product();
    final AssetFiles assets = product.documents.assets();
    final Path folder;
    final MapDocument document;
    final ObjectRig objects;
    final EditSession session;
    final Topics topics;

    GameRig(Path folder, String extension) throws Exception {
        this.folder = folder.toRealPath();
        Files.writeString(file("game.tiled-project"), PROJECT);
        Files.writeString(file("tiles.tsx"), TILESET);
        Files.writeString(file("crate.tx"), TEMPLATE);
        try (MapDocument first =
                product.open(Tmx.write(this.folder, Tmx.map(32, 32, " nextlayerid=\"5\" nextobjectid=\"9\"", BODY)))) {
            first.saveAs(file("map." + extension)).await();
        }
        List<MapDocument> opened = new ArrayList<>();
        objects = new ObjectRig(new ToolRig(owner -> {
            opened.add(assertDoesNotThrow(
                    () -> product.documents.open(file("map." + extension), owner, Settings.DEFAULT, Progress.IGNORED)));
            return opened.get(0).accelerator();
        }));
        document = opened.get(0);
        session = objects.session;
        topics = new SessionTopics(
                        session,
                        document::file,
                        () -> product.documents.projects().projectFor(document.file()))
                .ofMap();
    }

    Path file(String name) {
        return folder.resolve(name);
    }

    GameRig select(Integer... ids) {
        objects.run(unused -> session.objects().select(List.of(ids)));
        topics.turnTo(Topics.OBJECT);
        return this;
    }

    /** Of the sheet as it is now. */
    Row row(String label, String... inside) {
        objects.tiles.settle();
        return Rows.of(topics.sheet().orElseThrow(), label, inside);
    }

    GameRig add(String name, String type) {
        Rows.add(row("Properties"), name, type);
        return this;
    }

    String saved() throws Exception {
        objects.tiles.settle();
        document.save().await();
        return Files.readString(document.file());
    }

    TileMap readBack() throws Exception {
        saved();
        try (MapDocument again = new Product().open(document.file())) {
            return again.map();
        }
    }

    @Override
    public void close() {
        document.close();
    }
}
