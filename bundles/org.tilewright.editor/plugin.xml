<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.editors">
    <editor id="org.tilewright.editor.map" name="Map Editor" icon="icons/map.svg"
            class="org.tilewright.editor.internal.MapEditor"/>
  </extension>

  <extension point="org.eclipse.ui.views">
    <category id="org.tilewright.editor.views" name="Tilewright"/>
    <view id="org.tilewright.editor.panel" name="Map Panel" icon="icons/map.svg" allowMultiple="true"
          class="org.tilewright.editor.internal.views.PanelView"/>
  </extension>

  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="*">
      <view id="org.tilewright.editor.panel:*" relative="org.tilewright.editor.layers" relationship="stack" visible="false"/>
    </perspectiveExtension>
  </extension>

  <extension point="org.eclipse.ui.newWizards">
    <category id="org.tilewright.wizards" name="Tilewright"/>
  </extension>

  <extension point="org.eclipse.ui.contexts">
    <context id="org.tilewright.editor.context" name="Editing a Map" parentId="org.eclipse.ui.contexts.window"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <category id="org.tilewright.editor.commands" name="Map"/>
    <command id="org.tilewright.editor.open" name="Open Map" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.internal.commands.OpenHandler"/>
    <command id="org.tilewright.editor.import" name="Import Another Editor's Project" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.internal.commands.ImportHandler"/>
    <command id="org.tilewright.editor.reload" name="Reload" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.internal.commands.ReloadHandler"/>
    <command id="org.tilewright.editor.zoomIn" name="Zoom In" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.internal.commands.ZoomHandler"/>
    <command id="org.tilewright.editor.zoomOut" name="Zoom Out" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.internal.commands.ZoomHandler"/>
    <command id="org.tilewright.editor.zoomActual" name="Actual Size" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.internal.commands.ZoomHandler"/>
    <command id="org.tilewright.editor.zoomFit" name="Fit Map" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.internal.commands.ZoomHandler"/>
    <command id="org.tilewright.editor.selectTool" name="Select Tool" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.internal.commands.SelectToolHandler">
      <commandParameter id="org.tilewright.editor.tool" name="Tool" optional="false"/>
    </command>
    <command id="org.tilewright.editor.toggleOverlay" name="Toggle Overlay" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.internal.commands.ToggleOverlayHandler">
      <commandParameter id="org.tilewright.editor.overlay" name="Overlay" optional="false"/>
    </command>
    <command id="org.tilewright.editor.selectRenderer" name="Select Renderer" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.internal.commands.SelectRendererHandler">
      <commandParameter id="org.tilewright.editor.renderer" name="Renderer" optional="true"/>
    </command>
    <command id="org.tilewright.editor.freeze" name="Freeze or Resume the Inspector"
             categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.internal.commands.FreezeHandler"/>
  </extension>

  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.tilewright.editor.open" icon="icons/open.svg"/>
    <image commandId="org.tilewright.editor.zoomIn" icon="icons/zoom-in.svg"/>
    <image commandId="org.tilewright.editor.zoomOut" icon="icons/zoom-out.svg"/>
    <image commandId="org.tilewright.editor.zoomFit" icon="icons/zoom-fit.svg"/>
  </extension>

  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="org.tilewright.editor.mapPartActive">
      <and>
        <with variable="activeEditorId">
          <equals value="org.tilewright.editor.map"/>
        </with>
        <with variable="activeContexts">
          <iterate operator="or" ifEmpty="false">
            <equals value="org.tilewright.editor.context"/>
          </iterate>
        </with>
      </and>
    </definition>
  </extension>

  <extension point="org.eclipse.ui.handlers">
    <handler commandId="org.eclipse.ui.file.save" class="org.tilewright.editor.internal.commands.SaveHandler">
      <activeWhen><reference definitionId="org.tilewright.editor.mapPartActive"/></activeWhen>
    </handler>
    <handler commandId="org.eclipse.ui.file.close" class="org.tilewright.editor.internal.commands.CloseHandler">
      <activeWhen><reference definitionId="org.tilewright.editor.mapPartActive"/></activeWhen>
    </handler>
    <handler commandId="org.eclipse.ui.edit.undo" class="org.tilewright.editor.internal.commands.HistoryHandler$Undo">
      <activeWhen><reference definitionId="org.tilewright.editor.mapPartActive"/></activeWhen>
    </handler>
    <handler commandId="org.eclipse.ui.edit.redo" class="org.tilewright.editor.internal.commands.HistoryHandler$Redo">
      <activeWhen><reference definitionId="org.tilewright.editor.mapPartActive"/></activeWhen>
    </handler>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <key sequence="M1+M2+S" commandId="org.eclipse.ui.file.saveAs"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+R" commandId="org.tilewright.editor.reload"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+Y" commandId="org.eclipse.ui.edit.redo"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+Z" commandId="org.eclipse.ui.edit.redo"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+=" commandId="org.tilewright.editor.zoomIn"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1++" commandId="org.tilewright.editor.zoomIn"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+NUMPAD_ADD" commandId="org.tilewright.editor.zoomIn"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+-" commandId="org.tilewright.editor.zoomOut"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+NUMPAD_SUBTRACT" commandId="org.tilewright.editor.zoomOut"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+0" commandId="org.tilewright.editor.zoomActual"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+/" commandId="org.tilewright.editor.zoomFit"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+G" commandId="org.tilewright.editor.toggleOverlay"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.overlay" value="org.tilewright.grid"/>
    </key>
    <key sequence="F8" commandId="org.tilewright.editor.freeze"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
</plugin>
