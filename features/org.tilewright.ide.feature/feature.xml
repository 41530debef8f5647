<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.tilewright.ide.feature" label="Tilewright Map Editor" version="0.1.0.qualifier" provider-name="Tilewright">
  <description>Edits Tiled's tile maps in the Eclipse IDE.</description>
  <includes id="org.tilewright.feature" version="0.0.0"/>
  <plugin id="org.tilewright.ide" version="0.0.0"/>
</feature>
