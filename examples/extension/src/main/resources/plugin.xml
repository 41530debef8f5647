<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.views">
    <view id="org.tilewright.examples.census" name="Tile Census"
          icon="org/tilewright/examples/extension/scatter.svg"
          class="org.tilewright.examples.extension.CensusView"/>
  </extension>
</plugin>
