<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.views">
    <view id="org.tilewright.editor.tilesets" name="Tilesets" icon="icons/tilesets.svg" category="org.tilewright.editor.views"
          class="org.tilewright.editor.tilesets.internal.TilesetsView"/>
  </extension>

  <extension point="org.eclipse.ui.editors">
    <editor id="org.tilewright.editor.tileset" name="Tileset Editor" icon="icons/tilesets.svg"
            class="org.tilewright.editor.tilesets.internal.editing.TilesetEditor"/>
    <editor id="org.tilewright.editor.embeddedTileset" name="Embedded Tileset Editor" icon="icons/tilesets.svg"
            class="org.tilewright.editor.tilesets.internal.editing.EmbeddedTilesetEditor"/>
  </extension>

  <extension point="org.eclipse.ui.newWizards">
    <wizard id="org.tilewright.editor.tilesets.newTileset" name="Tileset" category="org.tilewright.wizards" icon="icons/new-tileset.svg"
            class="org.tilewright.editor.tilesets.internal.wizard.NewTilesetWizard">
      <description>Create a tileset from images.</description>
    </wizard>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.tilewright.editor.newTileset" name="New Tileset" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.tilesets.internal.wizard.NewTilesetHandler"/>
    <command id="org.tilewright.editor.tilesets.add" name="Add Tileset File" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.tilesets.internal.TilesetHandler:ADD"/>
    <command id="org.tilewright.editor.tilesets.edit" name="Edit Tileset" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.tilesets.internal.TilesetHandler:EDIT"/>
    <command id="org.tilewright.editor.tilesets.remove" name="Remove Tileset" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.tilesets.internal.TilesetHandler:REMOVE"/>
    <command id="org.tilewright.editor.tilesets.replace" name="Replace Tileset" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.tilesets.internal.TilesetHandler:REPLACE"/>
    <command id="org.tilewright.editor.tilesets.embed" name="Embed Tileset" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.tilesets.internal.TilesetHandler:EMBED"/>
    <command id="org.tilewright.editor.tilesets.export" name="Export Tileset" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.tilesets.internal.TilesetHandler:EXPORT"/>
    <command id="org.tilewright.editor.tilesets.remap" name="Remap Tiles" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.tilesets.internal.TilesetHandler:REMAP"/>
    <command id="org.tilewright.editor.tilesets.reload" name="Reload Tilesets" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.tilesets.internal.TilesetHandler:RELOAD"/>
    <command id="org.tilewright.editor.tilesets.next" name="Next Tileset" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.tilesets.internal.TilesetHandler:NEXT"/>
    <command id="org.tilewright.editor.tilesets.previous" name="Previous Tileset" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.tilesets.internal.TilesetHandler:PREVIOUS"/>
    <command id="org.tilewright.editor.tilesets.find" name="Filter Tiles" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.tilesets.internal.TilesetHandler:FIND"/>
  </extension>

  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.tilewright.editor.newTileset" icon="icons/new-tileset.svg"/>
    <image commandId="org.tilewright.editor.tilesets.add" icon="icons/add-tileset.svg"/>
    <image commandId="org.tilewright.editor.tilesets.edit" icon="icons/edit-tileset.svg"/>
    <image commandId="org.tilewright.editor.tilesets.remove" icon="icons/remove-tileset.svg"/>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <key sequence="M1+T" commandId="org.tilewright.editor.tilesets.reload"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="[" commandId="org.tilewright.editor.tilesets.previous"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="]" commandId="org.tilewright.editor.tilesets.next"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+F" commandId="org.tilewright.editor.tilesets.find"
         contextId="org.tilewright.editor.document" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.tilewright.menu.file?after=new">
      <command commandId="org.tilewright.editor.newTileset" label="New Tileset…" mnemonic="T"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.menu.tileset">
      <command commandId="org.tilewright.editor.newTileset" label="New Tileset…" mnemonic="N"/>
      <command commandId="org.tilewright.editor.tilesets.add" label="Add Tileset File…" mnemonic="A"/>
      <separator name="current" visible="true"/>
      <command commandId="org.tilewright.editor.tilesets.edit" mnemonic="E"/>
      <command commandId="org.tilewright.editor.tilesets.replace" label="Replace Tileset…" mnemonic="p"/>
      <command commandId="org.tilewright.editor.tilesets.embed" mnemonic="b"/>
      <command commandId="org.tilewright.editor.tilesets.export" label="Export Tileset…" mnemonic="x"/>
      <command commandId="org.tilewright.editor.tilesets.remap" label="Remap Tiles…" mnemonic="m"/>
      <command commandId="org.tilewright.editor.tilesets.remove" mnemonic="R"/>
      <separator name="all" visible="true"/>
      <command commandId="org.tilewright.editor.tilesets.find" mnemonic="F"/>
      <command commandId="org.tilewright.editor.tilesets.previous" mnemonic="v"/>
      <command commandId="org.tilewright.editor.tilesets.next" mnemonic="t"/>
      <command commandId="org.tilewright.editor.tilesets.reload" mnemonic="l"/>
    </menuContribution>
    <menuContribution locationURI="popup:org.tilewright.editor.tilesets.menu">
      <command commandId="org.tilewright.editor.tilesets.edit" mnemonic="E"/>
      <command commandId="org.tilewright.editor.tilesets.replace" label="Replace Tileset…" mnemonic="p"/>
      <command commandId="org.tilewright.editor.tilesets.embed" mnemonic="b"/>
      <command commandId="org.tilewright.editor.tilesets.export" label="Export Tileset…" mnemonic="x"/>
      <command commandId="org.tilewright.editor.tilesets.remap" label="Remap Tiles…" mnemonic="m"/>
      <command commandId="org.tilewright.editor.tilesets.remove" mnemonic="R"/>
      <separator name="additions" visible="true"/>
      <command commandId="org.tilewright.editor.newTileset" label="New Tileset…" mnemonic="N"/>
      <command commandId="org.tilewright.editor.tilesets.add" label="Add Tileset File…" mnemonic="A"/>
    </menuContribution>
    <menuContribution locationURI="toolbar:org.tilewright.editor.tilesets">
      <command commandId="org.tilewright.editor.newTileset"/>
      <command commandId="org.tilewright.editor.tilesets.add"/>
      <command commandId="org.tilewright.editor.tilesets.edit"/>
      <command commandId="org.tilewright.editor.tilesets.remove"/>
    </menuContribution>
  </extension>
</plugin>
