<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.views">
    <view id="org.tilewright.editor.terrains" name="Terrains" icon="icons/terrains.svg" category="org.tilewright.editor.views"
        class="org.tilewright.editor.rules.internal.TerrainsView"/>
  </extension>

  <extension point="org.eclipse.ui.editors">
    <editor id="org.tilewright.editor.rules" name="Live Rules Editor" icon="icons/file-rules.svg"
        class="org.tilewright.editor.rules.internal.RulesEditor"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.tilewright.editor.autoMap" name="AutoMap" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.rules.internal.RulesHandler:AUTOMAP"/>
    <command id="org.tilewright.editor.autoMapWhileDrawing" name="AutoMap While Drawing" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.rules.internal.RulesHandler:WHILE_DRAWING"/>
    <command id="org.tilewright.editor.addSpecialTiles" name="Add AutoMapping Tiles" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.rules.internal.RulesHandler:SPECIAL_TILES"/>
    <command id="org.tilewright.editor.newRules" name="New Live Rules" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.rules.internal.RulesHandler:NEW"/>
    <command id="org.tilewright.editor.useRules" name="Use Live Rules from a File" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.rules.internal.RulesHandler:USE"/>
    <command id="org.tilewright.editor.editRules" name="Edit Live Rules" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.rules.internal.RulesHandler:EDIT"/>
    <command id="org.tilewright.editor.releaseCells" name="Release Hand-Painted Cells" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.rules.internal.RulesHandler:RELEASE"/>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <key sequence="M1+M" commandId="org.tilewright.editor.autoMap" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="T" commandId="org.tilewright.editor.selectTool" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.tool" value="org.tilewright.terrain"/>
    </key>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.tilewright.menu.map?endof=rules">
      <command commandId="org.tilewright.editor.autoMap" mnemonic="M"/>
      <command commandId="org.tilewright.editor.autoMapWhileDrawing" mnemonic="W" style="toggle"/>
      <command commandId="org.tilewright.editor.addSpecialTiles" mnemonic="u"/>
      <menu label="Live Rules" mnemonic="R">
        <command commandId="org.tilewright.editor.newRules" label="New" mnemonic="N"/>
        <command commandId="org.tilewright.editor.useRules" label="Use a File…" mnemonic="U"/>
        <command commandId="org.tilewright.editor.editRules" label="Edit" mnemonic="E"/>
        <command commandId="org.tilewright.editor.releaseCells" mnemonic="R"/>
      </menu>
    </menuContribution>
  </extension>
</plugin>
