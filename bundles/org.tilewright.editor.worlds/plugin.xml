<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.editors">
    <editor id="org.tilewright.editor.world" name="World Editor" icon="icons/world.svg"
        class="org.tilewright.editor.worlds.internal.WorldEditor"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.tilewright.editor.newWorld" name="New World" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.worlds.internal.WorldHandler"/>
    <command id="org.tilewright.editor.showWorld" name="Show World" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.worlds.internal.WorldHandler"/>
  </extension>

  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.tilewright.editor.showWorld" icon="icons/world.svg"/>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <key sequence="N" commandId="org.tilewright.editor.showWorld" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.tilewright.menu.project?after=worlds">
      <command commandId="org.tilewright.editor.newWorld" label="New World…" mnemonic="W"/>
      <command commandId="org.tilewright.editor.showWorld" mnemonic="h"/>
    </menuContribution>
  </extension>
</plugin>
