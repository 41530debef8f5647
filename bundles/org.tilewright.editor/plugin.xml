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

  <extension point="org.eclipse.ui.elementFactories">
    <factory id="org.tilewright.editor.fileInputs" class="org.tilewright.editor.internal.files.MapFileInputs"/>
  </extension>

  <extension point="org.eclipse.ui.preferencePages">
    <page id="org.tilewright.preferences" name="Tilewright" class="org.tilewright.editor.internal.preferences.SettingsPage$Canvas"/>
    <page id="org.tilewright.preferences.grid" name="Grid" category="org.tilewright.preferences"
          class="org.tilewright.editor.internal.preferences.SettingsPage$GridLines"/>
    <page id="org.tilewright.preferences.export" name="Export" category="org.tilewright.preferences"
          class="org.tilewright.editor.internal.preferences.SettingsPage$Export"/>
    <page id="org.tilewright.preferences.accelerator" name="Accelerator" category="org.tilewright.preferences"
          class="org.tilewright.editor.internal.preferences.SettingsPage$Acceleration"/>
  </extension>

  <extension point="org.eclipse.ui.contexts">
    <context id="org.tilewright.editor.document" name="Editing a Tilewright File" parentId="org.eclipse.ui.contexts.window"/>
    <context id="org.tilewright.editor.context" name="Editing a Map" parentId="org.eclipse.ui.contexts.window"/>
    <context id="org.tilewright.editor.objects" name="Editing Objects" parentId="org.tilewright.editor.context"/>
    <context id="org.tilewright.editor.objectsOnCanvas" name="Editing Objects on the Canvas" parentId="org.tilewright.editor.objects"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <category id="org.tilewright.editor.commands" name="Map"/>
    <command id="org.tilewright.editor.open" name="Open Map" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.internal.commands.OpenHandler"/>
    <command id="org.tilewright.editor.import" name="Import Another Editor's Project" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.internal.commands.ImportHandler"/>
    <command id="org.tilewright.editor.reload" name="Reload" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.internal.commands.ReloadHandler"/>
    <command id="org.tilewright.editor.export" name="Export" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.internal.commands.ExportHandler"/>
    <command id="org.tilewright.editor.exportAs" name="Export As" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.internal.commands.ExportHandler"/>
    <command id="org.tilewright.editor.exportImage" name="Export as Image" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.internal.commands.ExportHandler"/>
    <command id="org.tilewright.editor.findCommand" name="Find Command" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.internal.finder.FindCommandHandler"/>
    <command id="org.tilewright.editor.nextDocument" name="Next Document" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.internal.commands.StepDocumentHandler"/>
    <command id="org.tilewright.editor.previousDocument" name="Previous Document" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.internal.commands.StepDocumentHandler"/>
    <command id="org.tilewright.editor.togglePanels" name="Hide or Show Panels" categoryId="org.tilewright.editor.commands"/>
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
      <commandParameter id="org.tilewright.editor.tool" name="Tool" optional="false"
                        values="org.tilewright.editor.internal.commands.ServiceNames$OfTools"/>
    </command>
    <command id="org.tilewright.editor.toggleOverlay" name="Toggle Overlay" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.internal.commands.ToggleOverlayHandler">
      <commandParameter id="org.tilewright.editor.overlay" name="Overlay" optional="false"
                        values="org.tilewright.editor.internal.commands.ServiceNames$OfOverlays"/>
    </command>
    <command id="org.tilewright.editor.selectRenderer" name="Select Renderer" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.internal.commands.SelectRendererHandler">
      <commandParameter id="org.tilewright.editor.renderer" name="Renderer" optional="true"
                        values="org.tilewright.editor.internal.commands.ServiceNames$OfRenderers"/>
    </command>
    <command id="org.tilewright.editor.freeze" name="Freeze or Resume the Inspector"
             categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.internal.commands.FreezeHandler"/>
  </extension>

  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.tilewright.editor.open" icon="icons/open.svg"/>
    <image commandId="org.tilewright.editor.reload" icon="icons/reload.svg"/>
    <image commandId="org.tilewright.editor.export" icon="icons/export.svg"/>
    <image commandId="org.tilewright.editor.exportImage" icon="icons/export-image.svg"/>
    <image commandId="org.tilewright.editor.findCommand" icon="icons/find-command.svg"/>
    <image commandId="org.tilewright.editor.zoomIn" icon="icons/zoom-in.svg"/>
    <image commandId="org.tilewright.editor.zoomOut" icon="icons/zoom-out.svg"/>
    <image commandId="org.tilewright.editor.zoomFit" icon="icons/zoom-fit.svg"/>
  </extension>

  <extension point="org.eclipse.core.expressions.definitions">
    <!-- An IDE's toolbar has our buttons only while one of our editors is in front. The standalone window always has them. -->
    <definition id="org.tilewright.editor.toolbarWanted">
      <or>
        <with variable="activeEditor">
          <instanceof value="org.tilewright.editor.internal.DocumentEditor"/>
        </with>
        <systemTest property="eclipse.product" value="org.tilewright.app.product"/>
      </or>
    </definition>
    <!-- One of our editors is in front, and it or one of our views has the focus. -->
    <definition id="org.tilewright.editor.partActive">
      <and>
        <with variable="activeEditor">
          <instanceof value="org.tilewright.editor.internal.DocumentEditor"/>
        </with>
        <with variable="activeContexts">
          <iterate operator="or" ifEmpty="false">
            <equals value="org.tilewright.editor.document"/>
          </iterate>
        </with>
      </and>
    </definition>
    <!-- The same, while the keys of tools are in force. -->
    <definition id="org.tilewright.editor.stagePartActive">
      <and>
        <with variable="activeEditor">
          <instanceof value="org.tilewright.editor.internal.DocumentEditor"/>
        </with>
        <with variable="activeContexts">
          <iterate operator="or" ifEmpty="false">
            <equals value="org.tilewright.editor.context"/>
          </iterate>
        </with>
      </and>
    </definition>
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
      <activeWhen><reference definitionId="org.tilewright.editor.partActive"/></activeWhen>
    </handler>
    <handler commandId="org.tilewright.editor.togglePanels" class="org.tilewright.editor.internal.commands.TogglePanelsHandler">
      <activeWhen>
        <with variable="activeEditor"><instanceof value="org.eclipse.ui.IEditorPart"/></with>
      </activeWhen>
    </handler>
    <handler commandId="org.eclipse.ui.edit.undo" class="org.tilewright.editor.internal.commands.HistoryHandler$Undo">
      <activeWhen><reference definitionId="org.tilewright.editor.partActive"/></activeWhen>
    </handler>
    <handler commandId="org.eclipse.ui.edit.redo" class="org.tilewright.editor.internal.commands.HistoryHandler$Redo">
      <activeWhen><reference definitionId="org.tilewright.editor.partActive"/></activeWhen>
    </handler>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <key sequence="M1+M2+S" commandId="org.eclipse.ui.file.saveAs"
         contextId="org.tilewright.editor.document" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+R" commandId="org.tilewright.editor.reload"
         contextId="org.tilewright.editor.document" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+E" commandId="org.tilewright.editor.export"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+E" commandId="org.tilewright.editor.exportAs"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+P" commandId="org.tilewright.editor.findCommand"
         contextId="org.tilewright.editor.document" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="TAB" commandId="org.tilewright.editor.togglePanels"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="CTRL+TAB" commandId="org.tilewright.editor.nextDocument"
         contextId="org.tilewright.editor.document" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="CTRL+M2+TAB" commandId="org.tilewright.editor.previousDocument"
         contextId="org.tilewright.editor.document" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+Y" commandId="org.eclipse.ui.edit.redo"
         contextId="org.tilewright.editor.document" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+Z" commandId="org.eclipse.ui.edit.redo"
         contextId="org.tilewright.editor.document" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+=" commandId="org.tilewright.editor.zoomIn"
         contextId="org.tilewright.editor.document" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1++" commandId="org.tilewright.editor.zoomIn"
         contextId="org.tilewright.editor.document" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+NUMPAD_ADD" commandId="org.tilewright.editor.zoomIn"
         contextId="org.tilewright.editor.document" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+-" commandId="org.tilewright.editor.zoomOut"
         contextId="org.tilewright.editor.document" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+NUMPAD_SUBTRACT" commandId="org.tilewright.editor.zoomOut"
         contextId="org.tilewright.editor.document" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+0" commandId="org.tilewright.editor.zoomActual"
         contextId="org.tilewright.editor.document" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+/" commandId="org.tilewright.editor.zoomFit"
         contextId="org.tilewright.editor.document" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+G" commandId="org.tilewright.editor.toggleOverlay"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.overlay" value="org.tilewright.grid"/>
    </key>
    <key sequence="F8" commandId="org.tilewright.editor.freeze"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
</plugin>
