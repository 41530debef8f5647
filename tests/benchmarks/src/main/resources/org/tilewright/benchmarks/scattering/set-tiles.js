// Tiled's side of target 7. TiledScript.java writes the files that this reads from the working folder.

function readText(name) {
  const file = new TextFile(name, TextFile.ReadOnly);
  const text = file.readAll();
  file.close();
  return text;
}

// Each edit is three numbers: x, y and a tile's id.
function timeEdits(map, edits) {
  const tiles = [];
  map.tilesets[0].tiles.forEach(tile => tiles[tile.id] = tile);
  const edit = map.layerAt(0).edit();
  const start = Date.now();
  for (let i = 0; i < edits.length; i += 3) {
    edit.setTile(edits[i], edits[i + 1], tiles[edits[i + 2]]);
  }
  edit.apply();
  return Date.now() - start;
}

tiled.registerMapFormat("set-tiles", {
  name: "The milliseconds of each run",
  extension: "txt",
  write: function (readOnlyMap, fileName) {
    const tmx = tiled.mapFormat("tmx");
    const edits = new Int32Array(new BinaryFile("edits.bin", BinaryFile.ReadOnly).readAll());
    const millis = new TextFile(fileName, TextFile.WriteOnly);
    let map;
    for (let runs = Number(readText("runs.txt")); runs > 0; runs--) {
      map = tmx.read(readText("world.txt"));
      millis.writeLine(timeEdits(map, edits));
    }
    tmx.write(map, FileInfo.joinPaths(FileInfo.path(fileName), "edited.tmx"));
    millis.commit();
  }
});
