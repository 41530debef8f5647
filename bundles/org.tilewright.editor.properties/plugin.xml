<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.views">
    <view id="org.tilewright.editor.properties" name="Properties" icon="icons/properties.svg" category="org.tilewright.editor.views"
        class="org.tilewright.editor.properties.internal.PropertiesView"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.tilewright.editor.renameObjects" name="Rename Objects" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.properties.internal.RenameHandler"/>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <key sequence="F2" commandId="org.tilewright.editor.renameObjects" contextId="org.tilewright.editor.objectsOnCanvas"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
</plugin>
