<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.views">
    <view id="org.tilewright.editor.tilesets" name="Tilesets" icon="icons/tilesets.svg" category="org.tilewright.editor.views"
          class="org.tilewright.editor.tilesets.internal.TilesetsView"/>
  </extension>
</plugin>
