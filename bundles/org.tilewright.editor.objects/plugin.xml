<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.views">
    <view id="org.tilewright.editor.objects" name="Objects" icon="icons/objects.svg" category="org.tilewright.editor.views"
        class="org.tilewright.editor.objects.internal.ObjectsView"/>
  </extension>

  <extension point="org.eclipse.ui.editors">
    <editor id="org.tilewright.editor.template" name="Template Editor" icon="icons/template.svg"
        class="org.tilewright.editor.objects.internal.TemplateEditor"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.tilewright.editor.saveTemplate" name="Save as Template" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.objects.internal.TemplateHandler:SAVE"/>
    <command id="org.tilewright.editor.placeTemplate" name="Place Template" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.objects.internal.TemplateHandler:PLACE"/>
    <command id="org.tilewright.editor.replaceWithTemplate" name="Replace with Template" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.objects.internal.TemplateHandler:REPLACE"/>
    <command id="org.tilewright.editor.editTemplate" name="Edit Template" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.objects.internal.TemplateHandler:EDIT"/>
    <command id="org.tilewright.editor.resetToTemplate" name="Reset to Template" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.objects.internal.TemplateHandler:RESET"/>
    <command id="org.tilewright.editor.detachFromTemplate" name="Detach from Template" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.objects.internal.TemplateHandler:DETACH"/>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <key sequence="V" commandId="org.tilewright.editor.selectTool" contextId="org.tilewright.editor.objects"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.tool" value="org.tilewright.insertTemplate"/>
    </key>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.tilewright.menu.object?after=templates">
      <command commandId="org.tilewright.editor.saveTemplate" label="Save as Template…" mnemonic="S"/>
      <command commandId="org.tilewright.editor.placeTemplate" label="Place Template…" mnemonic="l"/>
      <command commandId="org.tilewright.editor.replaceWithTemplate" label="Replace with Template…" mnemonic="w"/>
      <command commandId="org.tilewright.editor.editTemplate" mnemonic="E"/>
      <command commandId="org.tilewright.editor.resetToTemplate" mnemonic="R"/>
      <command commandId="org.tilewright.editor.detachFromTemplate" mnemonic="h"/>
    </menuContribution>
    <menuContribution locationURI="popup:org.tilewright.editor.objects?after=templates">
      <command commandId="org.tilewright.editor.saveTemplate" label="Save as Template…" mnemonic="S"/>
      <command commandId="org.tilewright.editor.placeTemplate" label="Place Template…" mnemonic="l"/>
      <command commandId="org.tilewright.editor.replaceWithTemplate" label="Replace with Template…" mnemonic="w"/>
      <command commandId="org.tilewright.editor.editTemplate" mnemonic="E"/>
      <command commandId="org.tilewright.editor.resetToTemplate" mnemonic="R"/>
      <command commandId="org.tilewright.editor.detachFromTemplate" mnemonic="h"/>
    </menuContribution>
  </extension>
</plugin>
