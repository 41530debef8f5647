<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.commands">
    <command id="org.tilewright.editor.cancel" name="Cancel Tool" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.CancelHandler"/>
    <command id="org.tilewright.editor.pasteInPlace" name="Paste in Place" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.SelectionHandler"/>
    <command id="org.tilewright.editor.selectNone" name="Select None" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.SelectionHandler"/>
    <command id="org.tilewright.editor.invertSelection" name="Invert Selection" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.SelectionHandler"/>
    <command id="org.tilewright.editor.layerViaCopy" name="Layer via Copy" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.SelectionHandler"/>
    <command id="org.tilewright.editor.layerViaCut" name="Layer via Cut" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.SelectionHandler"/>
    <command id="org.tilewright.editor.copyPosition" name="Copy Cell Position" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.CopyPositionHandler"/>
    <command id="org.tilewright.editor.flipHorizontally" name="Flip Stamp Horizontally" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.TurnStampHandler:FLIP_HORIZONTALLY"/>
    <command id="org.tilewright.editor.flipVertically" name="Flip Stamp Vertically" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.TurnStampHandler:FLIP_VERTICALLY"/>
    <command id="org.tilewright.editor.turnRight" name="Turn Stamp Right" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.TurnStampHandler:RIGHT"/>
    <command id="org.tilewright.editor.turnLeft" name="Turn Stamp Left" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.TurnStampHandler:LEFT"/>
    <command id="org.tilewright.editor.randomMode" name="Random Mode" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.BrushSwitchHandler:RANDOM"/>
    <command id="org.tilewright.editor.roundBrush" name="Round Brush" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.BrushSwitchHandler:ROUND"/>
    <command id="org.tilewright.editor.hollowShapes" name="Hollow Shapes" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.BrushSwitchHandler:HOLLOW"/>
    <command id="org.tilewright.editor.brushLarger" name="Larger Brush" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.BrushSizeHandler"/>
    <command id="org.tilewright.editor.brushSmaller" name="Smaller Brush" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.BrushSizeHandler"/>
    <command id="org.tilewright.editor.storeStamp" name="Store Stamp" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.SavedStampHandler">
      <commandParameter id="org.tilewright.editor.stampNumber" name="Number" optional="false"
          values="org.tilewright.editor.tools.internal.SavedStampHandler$Numbers"/>
    </command>
    <command id="org.tilewright.editor.recallStamp" name="Recall Stamp" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.SavedStampHandler">
      <commandParameter id="org.tilewright.editor.stampNumber" name="Number" optional="false"
          values="org.tilewright.editor.tools.internal.SavedStampHandler$Numbers"/>
    </command>
  </extension>

  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.tilewright.editor.flipHorizontally" icon="icons/flip-horizontally.svg"/>
    <image commandId="org.tilewright.editor.flipVertically" icon="icons/flip-vertically.svg"/>
    <image commandId="org.tilewright.editor.turnRight" icon="icons/turn-right.svg"/>
    <image commandId="org.tilewright.editor.turnLeft" icon="icons/turn-left.svg"/>
    <image commandId="org.tilewright.editor.randomMode" icon="icons/random.svg"/>
    <image commandId="org.tilewright.editor.roundBrush" icon="icons/round.svg"/>
    <image commandId="org.tilewright.editor.hollowShapes" icon="icons/hollow.svg"/>
  </extension>

  <extension point="org.eclipse.ui.handlers">
    <handler commandId="org.eclipse.ui.edit.cut" class="org.tilewright.editor.tools.internal.SelectionHandler">
      <activeWhen><reference definitionId="org.tilewright.editor.mapPartActive"/></activeWhen>
    </handler>
    <handler commandId="org.eclipse.ui.edit.copy" class="org.tilewright.editor.tools.internal.SelectionHandler">
      <activeWhen><reference definitionId="org.tilewright.editor.mapPartActive"/></activeWhen>
    </handler>
    <handler commandId="org.eclipse.ui.edit.paste" class="org.tilewright.editor.tools.internal.SelectionHandler">
      <activeWhen><reference definitionId="org.tilewright.editor.mapPartActive"/></activeWhen>
    </handler>
    <handler commandId="org.eclipse.ui.edit.delete" class="org.tilewright.editor.tools.internal.SelectionHandler">
      <activeWhen><reference definitionId="org.tilewright.editor.mapPartActive"/></activeWhen>
    </handler>
    <handler commandId="org.eclipse.ui.edit.selectAll" class="org.tilewright.editor.tools.internal.SelectionHandler">
      <activeWhen><reference definitionId="org.tilewright.editor.mapPartActive"/></activeWhen>
    </handler>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <key sequence="B" commandId="org.tilewright.editor.selectTool" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.tool" value="org.tilewright.stamp"/>
    </key>
    <key sequence="L" commandId="org.tilewright.editor.selectTool" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.tool" value="org.tilewright.line"/>
    </key>
    <key sequence="P" commandId="org.tilewright.editor.selectTool" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.tool" value="org.tilewright.rectangle"/>
    </key>
    <key sequence="C" commandId="org.tilewright.editor.selectTool" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.tool" value="org.tilewright.ellipse"/>
    </key>
    <key sequence="F" commandId="org.tilewright.editor.selectTool" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.tool" value="org.tilewright.bucket"/>
    </key>
    <key sequence="E" commandId="org.tilewright.editor.selectTool" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.tool" value="org.tilewright.eraser"/>
    </key>
    <key sequence="R" commandId="org.tilewright.editor.selectTool" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.tool" value="org.tilewright.select"/>
    </key>
    <key sequence="W" commandId="org.tilewright.editor.selectTool" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.tool" value="org.tilewright.wand"/>
    </key>
    <key sequence="S" commandId="org.tilewright.editor.selectTool" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.tool" value="org.tilewright.same"/>
    </key>
    <key sequence="V" commandId="org.tilewright.editor.selectTool" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.tool" value="org.tilewright.move"/>
    </key>
    <key sequence="ESC" commandId="org.tilewright.editor.cancel" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+V" commandId="org.tilewright.editor.pasteInPlace" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+A" commandId="org.tilewright.editor.selectNone" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+I" commandId="org.tilewright.editor.invertSelection" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+J" commandId="org.tilewright.editor.layerViaCopy" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+J" commandId="org.tilewright.editor.layerViaCut" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M3+C" commandId="org.tilewright.editor.copyPosition" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="X" commandId="org.tilewright.editor.flipHorizontally" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="Y" commandId="org.tilewright.editor.flipVertically" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="Z" commandId="org.tilewright.editor.turnRight" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+Z" commandId="org.tilewright.editor.turnLeft" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="D" commandId="org.tilewright.editor.randomMode" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+B" commandId="org.tilewright.editor.roundBrush" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="O" commandId="org.tilewright.editor.hollowShapes" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="." commandId="org.tilewright.editor.brushLarger" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="," commandId="org.tilewright.editor.brushSmaller" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="1" commandId="org.tilewright.editor.recallStamp" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.stampNumber" value="1"/>
    </key>
    <key sequence="M1+1" commandId="org.tilewright.editor.storeStamp" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.stampNumber" value="1"/>
    </key>
    <key sequence="2" commandId="org.tilewright.editor.recallStamp" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.stampNumber" value="2"/>
    </key>
    <key sequence="M1+2" commandId="org.tilewright.editor.storeStamp" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.stampNumber" value="2"/>
    </key>
    <key sequence="3" commandId="org.tilewright.editor.recallStamp" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.stampNumber" value="3"/>
    </key>
    <key sequence="M1+3" commandId="org.tilewright.editor.storeStamp" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.stampNumber" value="3"/>
    </key>
    <key sequence="4" commandId="org.tilewright.editor.recallStamp" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.stampNumber" value="4"/>
    </key>
    <key sequence="M1+4" commandId="org.tilewright.editor.storeStamp" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.stampNumber" value="4"/>
    </key>
    <key sequence="5" commandId="org.tilewright.editor.recallStamp" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.stampNumber" value="5"/>
    </key>
    <key sequence="M1+5" commandId="org.tilewright.editor.storeStamp" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.stampNumber" value="5"/>
    </key>
    <key sequence="6" commandId="org.tilewright.editor.recallStamp" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.stampNumber" value="6"/>
    </key>
    <key sequence="M1+6" commandId="org.tilewright.editor.storeStamp" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.stampNumber" value="6"/>
    </key>
    <key sequence="7" commandId="org.tilewright.editor.recallStamp" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.stampNumber" value="7"/>
    </key>
    <key sequence="M1+7" commandId="org.tilewright.editor.storeStamp" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.stampNumber" value="7"/>
    </key>
    <key sequence="8" commandId="org.tilewright.editor.recallStamp" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.stampNumber" value="8"/>
    </key>
    <key sequence="M1+8" commandId="org.tilewright.editor.storeStamp" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.stampNumber" value="8"/>
    </key>
    <key sequence="9" commandId="org.tilewright.editor.recallStamp" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.stampNumber" value="9"/>
    </key>
    <key sequence="M1+9" commandId="org.tilewright.editor.storeStamp" contextId="org.tilewright.editor.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.stampNumber" value="9"/>
    </key>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.tilewright.menu.edit?after=editing">
      <separator name="clipboard" visible="true"/>
      <command commandId="org.eclipse.ui.edit.cut" mnemonic="t"/>
      <command commandId="org.eclipse.ui.edit.copy" mnemonic="C"/>
      <command commandId="org.eclipse.ui.edit.paste" mnemonic="P"/>
      <command commandId="org.tilewright.editor.pasteInPlace" mnemonic="l"/>
      <command commandId="org.eclipse.ui.edit.delete" mnemonic="D"/>
      <separator name="selection" visible="true"/>
      <command commandId="org.eclipse.ui.edit.selectAll" mnemonic="A"/>
      <command commandId="org.tilewright.editor.selectNone" mnemonic="N"/>
      <command commandId="org.tilewright.editor.invertSelection" mnemonic="I"/>
      <command commandId="org.tilewright.editor.copyPosition" mnemonic="o"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.editor.newLayer">
      <separator name="selection" visible="true"/>
      <command commandId="org.tilewright.editor.layerViaCopy" mnemonic="y"/>
      <command commandId="org.tilewright.editor.layerViaCut"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.menu.tools?after=options">
      <separator name="stamp" visible="true"/>
      <command commandId="org.tilewright.editor.flipHorizontally" mnemonic="H"/>
      <command commandId="org.tilewright.editor.flipVertically" mnemonic="V"/>
      <command commandId="org.tilewright.editor.turnRight" mnemonic="R"/>
      <command commandId="org.tilewright.editor.turnLeft" mnemonic="L"/>
      <menu label="Store Stamp" mnemonic="S">
        <command commandId="org.tilewright.editor.storeStamp" label="Stamp 1" mnemonic="1">
          <parameter name="org.tilewright.editor.stampNumber" value="1"/>
        </command>
        <command commandId="org.tilewright.editor.storeStamp" label="Stamp 2" mnemonic="2">
          <parameter name="org.tilewright.editor.stampNumber" value="2"/>
        </command>
        <command commandId="org.tilewright.editor.storeStamp" label="Stamp 3" mnemonic="3">
          <parameter name="org.tilewright.editor.stampNumber" value="3"/>
        </command>
        <command commandId="org.tilewright.editor.storeStamp" label="Stamp 4" mnemonic="4">
          <parameter name="org.tilewright.editor.stampNumber" value="4"/>
        </command>
        <command commandId="org.tilewright.editor.storeStamp" label="Stamp 5" mnemonic="5">
          <parameter name="org.tilewright.editor.stampNumber" value="5"/>
        </command>
        <command commandId="org.tilewright.editor.storeStamp" label="Stamp 6" mnemonic="6">
          <parameter name="org.tilewright.editor.stampNumber" value="6"/>
        </command>
        <command commandId="org.tilewright.editor.storeStamp" label="Stamp 7" mnemonic="7">
          <parameter name="org.tilewright.editor.stampNumber" value="7"/>
        </command>
        <command commandId="org.tilewright.editor.storeStamp" label="Stamp 8" mnemonic="8">
          <parameter name="org.tilewright.editor.stampNumber" value="8"/>
        </command>
        <command commandId="org.tilewright.editor.storeStamp" label="Stamp 9" mnemonic="9">
          <parameter name="org.tilewright.editor.stampNumber" value="9"/>
        </command>
      </menu>
      <menu label="Recall Stamp" mnemonic="c">
        <command commandId="org.tilewright.editor.recallStamp" label="Stamp 1" mnemonic="1">
          <parameter name="org.tilewright.editor.stampNumber" value="1"/>
        </command>
        <command commandId="org.tilewright.editor.recallStamp" label="Stamp 2" mnemonic="2">
          <parameter name="org.tilewright.editor.stampNumber" value="2"/>
        </command>
        <command commandId="org.tilewright.editor.recallStamp" label="Stamp 3" mnemonic="3">
          <parameter name="org.tilewright.editor.stampNumber" value="3"/>
        </command>
        <command commandId="org.tilewright.editor.recallStamp" label="Stamp 4" mnemonic="4">
          <parameter name="org.tilewright.editor.stampNumber" value="4"/>
        </command>
        <command commandId="org.tilewright.editor.recallStamp" label="Stamp 5" mnemonic="5">
          <parameter name="org.tilewright.editor.stampNumber" value="5"/>
        </command>
        <command commandId="org.tilewright.editor.recallStamp" label="Stamp 6" mnemonic="6">
          <parameter name="org.tilewright.editor.stampNumber" value="6"/>
        </command>
        <command commandId="org.tilewright.editor.recallStamp" label="Stamp 7" mnemonic="7">
          <parameter name="org.tilewright.editor.stampNumber" value="7"/>
        </command>
        <command commandId="org.tilewright.editor.recallStamp" label="Stamp 8" mnemonic="8">
          <parameter name="org.tilewright.editor.stampNumber" value="8"/>
        </command>
        <command commandId="org.tilewright.editor.recallStamp" label="Stamp 9" mnemonic="9">
          <parameter name="org.tilewright.editor.stampNumber" value="9"/>
        </command>
      </menu>
      <separator name="brush" visible="true"/>
      <command commandId="org.tilewright.editor.randomMode" mnemonic="d" style="toggle"/>
      <command commandId="org.tilewright.editor.roundBrush" mnemonic="u" style="toggle"/>
      <command commandId="org.tilewright.editor.hollowShapes" mnemonic="o" style="toggle"/>
      <command commandId="org.tilewright.editor.brushLarger" mnemonic="g"/>
      <command commandId="org.tilewright.editor.brushSmaller" mnemonic="m"/>
    </menuContribution>
    <menuContribution locationURI="toolbar:org.eclipse.ui.main.toolbar?after=additions">
      <toolbar id="org.tilewright.editor.tools.options" label="Brush">
        <command commandId="org.tilewright.editor.flipHorizontally">
          <visibleWhen checkEnabled="false"><reference definitionId="org.tilewright.editor.toolbarWanted"/></visibleWhen>
        </command>
        <command commandId="org.tilewright.editor.flipVertically">
          <visibleWhen checkEnabled="false"><reference definitionId="org.tilewright.editor.toolbarWanted"/></visibleWhen>
        </command>
        <command commandId="org.tilewright.editor.turnLeft">
          <visibleWhen checkEnabled="false"><reference definitionId="org.tilewright.editor.toolbarWanted"/></visibleWhen>
        </command>
        <command commandId="org.tilewright.editor.turnRight">
          <visibleWhen checkEnabled="false"><reference definitionId="org.tilewright.editor.toolbarWanted"/></visibleWhen>
        </command>
        <command commandId="org.tilewright.editor.randomMode" style="toggle">
          <visibleWhen checkEnabled="false"><reference definitionId="org.tilewright.editor.toolbarWanted"/></visibleWhen>
        </command>
        <command commandId="org.tilewright.editor.hollowShapes" style="toggle">
          <visibleWhen checkEnabled="false"><reference definitionId="org.tilewright.editor.toolbarWanted"/></visibleWhen>
        </command>
        <command commandId="org.tilewright.editor.roundBrush" style="toggle">
          <visibleWhen checkEnabled="false"><reference definitionId="org.tilewright.editor.toolbarWanted"/></visibleWhen>
        </command>
        <control id="org.tilewright.editor.tools.size" class="org.tilewright.editor.tools.internal.BrushSizeField">
          <visibleWhen checkEnabled="false"><reference definitionId="org.tilewright.editor.toolbarWanted"/></visibleWhen>
        </control>
      </toolbar>
    </menuContribution>
  </extension>
</plugin>
