<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.views">
    <view id="org.tilewright.editor.layers" name="Layers" icon="icons/layers.svg" category="org.tilewright.editor.views"
          class="org.tilewright.editor.maps.internal.LayersView"/>
    <view id="org.tilewright.editor.history" name="History" icon="icons/history.svg" category="org.tilewright.editor.views"
          class="org.tilewright.editor.maps.internal.HistoryView"/>
  </extension>

  <extension point="org.eclipse.ui.newWizards">
    <wizard id="org.tilewright.editor.maps.newMap" name="Map" category="org.tilewright.wizards" icon="icons/new-map.svg"
            class="org.tilewright.editor.maps.internal.NewMapWizard">
      <description>Create a tile map.</description>
    </wizard>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.tilewright.editor.resizeMap" name="Resize Map" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.maps.internal.MapCommand:RESIZE"/>
    <command id="org.tilewright.editor.offsetMap" name="Offset Map" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.maps.internal.MapCommand:OFFSET"/>
    <command id="org.tilewright.editor.cropToSelection" name="Crop to Selection" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.maps.internal.MapCommand:CROP"/>
    <command id="org.tilewright.editor.autocrop" name="Autocrop" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.maps.internal.MapCommand:AUTOCROP"/>
    <command id="org.tilewright.editor.makeInfinite" name="Make Map Infinite" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.maps.internal.MapCommand:MAKE_INFINITE"/>
    <command id="org.tilewright.editor.makeFinite" name="Make Map Finite" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.maps.internal.MapCommand:MAKE_FINITE"/>
    <command id="org.tilewright.editor.mapProperties" name="Map Properties" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.maps.internal.MapCommand:PROPERTIES"/>
    <command id="org.tilewright.editor.goToCell" name="Go to Cell" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.maps.internal.MapCommand:GO_TO_CELL"/>
    <command id="org.tilewright.editor.newTileLayer" name="New Tile Layer" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.maps.internal.LayerCommand:ADD_TILE"/>
    <command id="org.tilewright.editor.newObjectLayer" name="New Object Layer" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.maps.internal.LayerCommand:ADD_OBJECT"/>
    <command id="org.tilewright.editor.newImageLayer" name="New Image Layer" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.maps.internal.LayerCommand:ADD_IMAGE"/>
    <command id="org.tilewright.editor.newGroupLayer" name="New Group" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.maps.internal.LayerCommand:ADD_GROUP"/>
    <command id="org.tilewright.editor.renameLayer" name="Rename Layer" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.maps.internal.LayerCommand:RENAME"/>
    <command id="org.tilewright.editor.duplicateLayer" name="Duplicate Layer" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.maps.internal.LayerCommand:DUPLICATE"/>
    <command id="org.tilewright.editor.deleteLayer" name="Delete Layer" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.maps.internal.LayerCommand:DELETE"/>
    <command id="org.tilewright.editor.mergeDown" name="Merge Layer Down" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.maps.internal.LayerCommand:MERGE_DOWN"/>
    <command id="org.tilewright.editor.groupLayers" name="Group Layers" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.maps.internal.LayerCommand:GROUP"/>
    <command id="org.tilewright.editor.ungroupLayers" name="Ungroup Layers" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.maps.internal.LayerCommand:UNGROUP"/>
    <command id="org.tilewright.editor.raiseLayer" name="Raise Layer" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.maps.internal.LayerCommand:RAISE"/>
    <command id="org.tilewright.editor.lowerLayer" name="Lower Layer" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.maps.internal.LayerCommand:LOWER"/>
    <command id="org.tilewright.editor.layerAbove" name="Select Layer Above" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.maps.internal.LayerCommand:SELECT_ABOVE"/>
    <command id="org.tilewright.editor.layerBelow" name="Select Layer Below" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.maps.internal.LayerCommand:SELECT_BELOW"/>
    <command id="org.tilewright.editor.allLayers" name="Select All Layers" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.maps.internal.LayerCommand:SELECT_ALL"/>
    <command id="org.tilewright.editor.toggleLayer" name="Hide or Show Layer" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.maps.internal.LayerCommand:HIDE"/>
    <command id="org.tilewright.editor.lockLayer" name="Lock or Unlock Layer" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.maps.internal.LayerCommand:LOCK"/>
    <command id="org.tilewright.editor.toggleOtherLayers" name="Hide or Show Other Layers" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.maps.internal.LayerCommand:HIDE_OTHERS"/>
    <command id="org.tilewright.editor.lockOtherLayers" name="Lock or Unlock Other Layers" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.maps.internal.LayerCommand:LOCK_OTHERS"/>
    <command id="org.tilewright.editor.highlightLayer" name="Highlight Current Layer" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.maps.internal.HighlightHandler"/>
    <command id="org.tilewright.editor.layerProperties" name="Layer Properties" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.maps.internal.LayerCommand:PROPERTIES"/>
    <command id="org.tilewright.editor.newMap" name="New Map" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.maps.internal.NewMapHandler"/>
  </extension>

  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.tilewright.editor.newTileLayer" icon="icons/layer-tile.svg"/>
    <image commandId="org.tilewright.editor.newObjectLayer" icon="icons/layer-object.svg"/>
    <image commandId="org.tilewright.editor.newImageLayer" icon="icons/layer-image.svg"/>
    <image commandId="org.tilewright.editor.newGroupLayer" icon="icons/layer-group.svg"/>
    <image commandId="org.tilewright.editor.duplicateLayer" icon="icons/duplicate.svg"/>
    <image commandId="org.tilewright.editor.deleteLayer" icon="icons/delete.svg"/>
    <image commandId="org.tilewright.editor.raiseLayer" icon="icons/raise.svg"/>
    <image commandId="org.tilewright.editor.lowerLayer" icon="icons/lower.svg"/>
    <image commandId="org.tilewright.editor.highlightLayer" icon="icons/highlight.svg"/>
    <image commandId="org.tilewright.editor.newMap" icon="icons/new-map.svg"/>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <key sequence="M1+M2+G" commandId="org.tilewright.editor.goToCell"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+N" commandId="org.tilewright.editor.newTileLayer"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="F2" commandId="org.tilewright.editor.renameLayer"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+D" commandId="org.tilewright.editor.duplicateLayer"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+ARROW_UP" commandId="org.tilewright.editor.raiseLayer"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+ARROW_DOWN" commandId="org.tilewright.editor.lowerLayer"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+PAGE_UP" commandId="org.tilewright.editor.layerAbove"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+PAGE_DOWN" commandId="org.tilewright.editor.layerBelow"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M3+A" commandId="org.tilewright.editor.allLayers"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+H" commandId="org.tilewright.editor.toggleLayer"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+L" commandId="org.tilewright.editor.lockLayer"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+H" commandId="org.tilewright.editor.toggleOtherLayers"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+L" commandId="org.tilewright.editor.lockOtherLayers"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M" commandId="org.tilewright.editor.selectTool"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.tool" value="org.tilewright.offset"/>
    </key>
    <key sequence="H" commandId="org.tilewright.editor.highlightLayer"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.tilewright.menu.file?before=new">
      <command commandId="org.tilewright.editor.newMap" label="New Map…" mnemonic="N"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.menu.map">
      <separator name="size" visible="true"/>
      <command commandId="org.tilewright.editor.resizeMap" label="Resize Map…" mnemonic="z"/>
      <command commandId="org.tilewright.editor.offsetMap" label="Offset Map…" mnemonic="e"/>
      <command commandId="org.tilewright.editor.cropToSelection" mnemonic="C"/>
      <command commandId="org.tilewright.editor.autocrop" mnemonic="A"/>
      <command commandId="org.tilewright.editor.makeInfinite" mnemonic="n"/>
      <command commandId="org.tilewright.editor.makeFinite" mnemonic="k"/>
      <separator name="rules" visible="true"/>
      <separator name="properties" visible="true"/>
      <command commandId="org.tilewright.editor.goToCell" label="Go to Cell…" mnemonic="G"/>
      <command commandId="org.tilewright.editor.mapProperties" label="Map Properties…" mnemonic="P"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.menu.layer">
      <menu id="org.tilewright.editor.newLayer" label="New" mnemonic="N">
        <command commandId="org.tilewright.editor.newTileLayer" label="Tile Layer" mnemonic="T"/>
        <command commandId="org.tilewright.editor.newObjectLayer" label="Object Layer" mnemonic="O"/>
        <command commandId="org.tilewright.editor.newImageLayer" label="Image Layer" mnemonic="I"/>
        <command commandId="org.tilewright.editor.newGroupLayer" label="Group" mnemonic="G"/>
      </menu>
      <command commandId="org.tilewright.editor.renameLayer" mnemonic="e"/>
      <command commandId="org.tilewright.editor.duplicateLayer" mnemonic="D"/>
      <command commandId="org.tilewright.editor.mergeDown" mnemonic="M"/>
      <command commandId="org.tilewright.editor.deleteLayer" mnemonic="t"/>
      <separator name="arrange" visible="true"/>
      <command commandId="org.tilewright.editor.groupLayers" mnemonic="G"/>
      <command commandId="org.tilewright.editor.ungroupLayers" mnemonic="U"/>
      <command commandId="org.tilewright.editor.raiseLayer" mnemonic="R"/>
      <command commandId="org.tilewright.editor.lowerLayer" mnemonic="w"/>
      <separator name="select" visible="true"/>
      <command commandId="org.tilewright.editor.layerAbove" mnemonic="A"/>
      <command commandId="org.tilewright.editor.layerBelow" mnemonic="B"/>
      <command commandId="org.tilewright.editor.allLayers" mnemonic="S"/>
      <separator name="switches" visible="true"/>
      <command commandId="org.tilewright.editor.toggleLayer" mnemonic="H"/>
      <command commandId="org.tilewright.editor.lockLayer" mnemonic="L"/>
      <command commandId="org.tilewright.editor.toggleOtherLayers" mnemonic="O"/>
      <command commandId="org.tilewright.editor.lockOtherLayers" mnemonic="k"/>
      <command commandId="org.tilewright.editor.highlightLayer" mnemonic="i" style="toggle"/>
      <separator name="properties" visible="true"/>
      <command commandId="org.tilewright.editor.layerProperties" label="Layer Properties…" mnemonic="P"/>
    </menuContribution>
    <menuContribution locationURI="popup:org.tilewright.editor.layers">
      <menu id="org.tilewright.editor.newLayerHere" label="New" mnemonic="N">
        <command commandId="org.tilewright.editor.newTileLayer" label="Tile Layer" mnemonic="T"/>
        <command commandId="org.tilewright.editor.newObjectLayer" label="Object Layer" mnemonic="O"/>
        <command commandId="org.tilewright.editor.newImageLayer" label="Image Layer" mnemonic="I"/>
        <command commandId="org.tilewright.editor.newGroupLayer" label="Group" mnemonic="G"/>
      </menu>
      <command commandId="org.tilewright.editor.renameLayer" mnemonic="e"/>
      <command commandId="org.tilewright.editor.duplicateLayer" mnemonic="D"/>
      <command commandId="org.tilewright.editor.mergeDown" mnemonic="M"/>
      <command commandId="org.tilewright.editor.deleteLayer" mnemonic="t"/>
      <separator name="arrange" visible="true"/>
      <command commandId="org.tilewright.editor.groupLayers" mnemonic="G"/>
      <command commandId="org.tilewright.editor.ungroupLayers" mnemonic="U"/>
      <command commandId="org.tilewright.editor.raiseLayer" mnemonic="R"/>
      <command commandId="org.tilewright.editor.lowerLayer" mnemonic="w"/>
      <separator name="switches" visible="true"/>
      <command commandId="org.tilewright.editor.toggleLayer" mnemonic="H"/>
      <command commandId="org.tilewright.editor.lockLayer" mnemonic="L"/>
      <command commandId="org.tilewright.editor.toggleOtherLayers" mnemonic="O"/>
      <command commandId="org.tilewright.editor.lockOtherLayers" mnemonic="k"/>
      <separator name="properties" visible="true"/>
      <command commandId="org.tilewright.editor.layerProperties" label="Layer Properties…" mnemonic="P"/>
    </menuContribution>
    <menuContribution locationURI="toolbar:org.tilewright.editor.layers">
      <command commandId="org.tilewright.editor.newTileLayer" id="org.tilewright.editor.layers.new" style="pulldown" icon="icons/new-layer.svg"/>
      <command commandId="org.tilewright.editor.raiseLayer"/>
      <command commandId="org.tilewright.editor.lowerLayer"/>
      <command commandId="org.tilewright.editor.duplicateLayer"/>
      <command commandId="org.tilewright.editor.deleteLayer"/>
      <command commandId="org.tilewright.editor.highlightLayer" style="toggle"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.editor.layers.new">
      <command commandId="org.tilewright.editor.newTileLayer" label="Tile Layer" mnemonic="T"/>
      <command commandId="org.tilewright.editor.newObjectLayer" label="Object Layer" mnemonic="O"/>
      <command commandId="org.tilewright.editor.newImageLayer" label="Image Layer" mnemonic="I"/>
      <command commandId="org.tilewright.editor.newGroupLayer" label="Group" mnemonic="G"/>
    </menuContribution>
  </extension>
</plugin>
