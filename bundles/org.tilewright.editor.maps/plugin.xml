<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.views">
    <view id="org.tilewright.editor.layers" name="Layers" icon="icons/layers.svg" category="org.tilewright.editor.views"
          class="org.tilewright.editor.maps.internal.LayersView"/>
  </extension>

  <extension point="org.eclipse.ui.newWizards">
    <wizard id="org.tilewright.editor.maps.newMap" name="Map" category="org.tilewright.wizards" icon="icons/new-map.svg"
            class="org.tilewright.editor.maps.internal.NewMapWizard">
      <description>Create a tile map.</description>
    </wizard>
  </extension>

  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.tilewright.editor.newMap" icon="icons/new-map.svg"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.tilewright.editor.newMap" name="New Map" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.maps.internal.NewMapHandler"/>
    <command id="org.tilewright.editor.toggleLayer" name="Hide or Show Layer" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.maps.internal.ToggleLayerHandler"/>
    <command id="org.tilewright.editor.layerAbove" name="Select Layer Above" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.maps.internal.StepLayerHandler"/>
    <command id="org.tilewright.editor.layerBelow" name="Select Layer Below" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.maps.internal.StepLayerHandler"/>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <key sequence="M1+H" commandId="org.tilewright.editor.toggleLayer"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+PAGE_UP" commandId="org.tilewright.editor.layerAbove"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+PAGE_DOWN" commandId="org.tilewright.editor.layerBelow"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.tilewright.menu.file?before=new">
      <command commandId="org.tilewright.editor.newMap" label="New Map…" mnemonic="N"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.menu.layer">
      <command commandId="org.tilewright.editor.layerAbove" mnemonic="A"/>
      <command commandId="org.tilewright.editor.layerBelow" mnemonic="B"/>
      <command commandId="org.tilewright.editor.toggleLayer" mnemonic="H"/>
    </menuContribution>
  </extension>
</plugin>
