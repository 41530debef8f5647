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
    <command id="org.tilewright.editor.flipHorizontally" name="Flip Horizontally" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.TurnStampHandler:FLIP_HORIZONTALLY"/>
    <command id="org.tilewright.editor.flipVertically" name="Flip Vertically" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.TurnStampHandler:FLIP_VERTICALLY"/>
    <command id="org.tilewright.editor.turnRight" name="Turn Right" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.TurnStampHandler:RIGHT"/>
    <command id="org.tilewright.editor.turnLeft" name="Turn Left" categoryId="org.tilewright.editor.commands"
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
    <command id="org.tilewright.editor.duplicateObjects" name="Duplicate Objects" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.ObjectHandler:DUPLICATE"/>
    <command id="org.tilewright.editor.snapObjects" name="Move Objects to Grid" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.ObjectHandler:SNAP"/>
    <command id="org.tilewright.editor.openOrClose" name="Open or Close Polygon" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.ObjectHandler:OPEN_OR_CLOSE"/>
    <command id="org.tilewright.editor.endLine" name="End Polyline" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.ObjectHandler:END_LINE"/>
    <command id="org.tilewright.editor.dropPoint" name="Drop Last Point" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.ObjectHandler:DROP_POINT"/>
    <command id="org.tilewright.editor.raiseObjects" name="Raise Objects" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.RestackHandler:RAISE"/>
    <command id="org.tilewright.editor.lowerObjects" name="Lower Objects" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.RestackHandler:LOWER"/>
    <command id="org.tilewright.editor.objectsToTop" name="Raise Objects to Top" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.RestackHandler:TO_TOP"/>
    <command id="org.tilewright.editor.objectsToBottom" name="Lower Objects to Bottom" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.RestackHandler:TO_BOTTOM"/>
    <command id="org.tilewright.editor.snapToGrid" name="Snap to Grid" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.SnappingHandler:GRID"/>
    <command id="org.tilewright.editor.snapToPixels" name="Snap to Pixels" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.SnappingHandler:PIXELS"/>
    <command id="org.tilewright.editor.snapToNothing" name="No Snapping" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.SnappingHandler:FREE"/>
    <command id="org.tilewright.editor.alignLeft" name="Align Left Edges" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.AlignHandler:LEFT"/>
    <command id="org.tilewright.editor.alignCentre" name="Align Centres Across" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.AlignHandler:CENTRE"/>
    <command id="org.tilewright.editor.alignRight" name="Align Right Edges" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.AlignHandler:RIGHT"/>
    <command id="org.tilewright.editor.alignTop" name="Align Top Edges" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.AlignHandler:TOP"/>
    <command id="org.tilewright.editor.alignMiddle" name="Align Centres Down" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.AlignHandler:MIDDLE"/>
    <command id="org.tilewright.editor.alignBottom" name="Align Bottom Edges" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.AlignHandler:BOTTOM"/>
    <command id="org.tilewright.editor.nudgeLeft" name="Nudge Left" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.NudgeHandler:LEFT"/>
    <command id="org.tilewright.editor.nudgeFarLeft" name="Nudge Left by a Cell" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.NudgeHandler:FAR_LEFT"/>
    <command id="org.tilewright.editor.nudgeRight" name="Nudge Right" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.NudgeHandler:RIGHT"/>
    <command id="org.tilewright.editor.nudgeFarRight" name="Nudge Right by a Cell" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.NudgeHandler:FAR_RIGHT"/>
    <command id="org.tilewright.editor.nudgeUp" name="Nudge Up" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.NudgeHandler:UP"/>
    <command id="org.tilewright.editor.nudgeFarUp" name="Nudge Up by a Cell" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.NudgeHandler:FAR_UP"/>
    <command id="org.tilewright.editor.nudgeDown" name="Nudge Down" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.NudgeHandler:DOWN"/>
    <command id="org.tilewright.editor.nudgeFarDown" name="Nudge Down by a Cell" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.NudgeHandler:FAR_DOWN"/>
    <command id="org.tilewright.editor.saveTemplate" name="Save as Template" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.TemplateHandler:SAVE"/>
    <command id="org.tilewright.editor.placeTemplate" name="Place Template" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.TemplateHandler:PLACE"/>
    <command id="org.tilewright.editor.replaceWithTemplate" name="Replace with Template" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.TemplateHandler:REPLACE"/>
    <command id="org.tilewright.editor.editTemplate" name="Edit Template" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.TemplateHandler:EDIT"/>
    <command id="org.tilewright.editor.resetToTemplate" name="Reset to Template" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.TemplateHandler:RESET"/>
    <command id="org.tilewright.editor.detachFromTemplate" name="Detach from Template" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.tools.internal.TemplateHandler:DETACH"/>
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
      <activeWhen><reference definitionId="org.tilewright.editor.stagePartActive"/></activeWhen>
    </handler>
    <handler commandId="org.eclipse.ui.edit.copy" class="org.tilewright.editor.tools.internal.SelectionHandler">
      <activeWhen><reference definitionId="org.tilewright.editor.stagePartActive"/></activeWhen>
    </handler>
    <handler commandId="org.eclipse.ui.edit.paste" class="org.tilewright.editor.tools.internal.SelectionHandler">
      <activeWhen><reference definitionId="org.tilewright.editor.stagePartActive"/></activeWhen>
    </handler>
    <handler commandId="org.eclipse.ui.edit.delete" class="org.tilewright.editor.tools.internal.SelectionHandler">
      <activeWhen><reference definitionId="org.tilewright.editor.stagePartActive"/></activeWhen>
    </handler>
    <handler commandId="org.eclipse.ui.edit.selectAll" class="org.tilewright.editor.tools.internal.SelectionHandler">
      <activeWhen><reference definitionId="org.tilewright.editor.stagePartActive"/></activeWhen>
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
    <key sequence="M1+D" commandId="org.tilewright.editor.duplicateObjects" contextId="org.tilewright.editor.objects"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="CR" commandId="org.tilewright.editor.endLine" contextId="org.tilewright.editor.objectsOnCanvas"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="BS" commandId="org.tilewright.editor.dropPoint" contextId="org.tilewright.editor.objectsOnCanvas"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="PAGE_UP" commandId="org.tilewright.editor.raiseObjects" contextId="org.tilewright.editor.objectsOnCanvas"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="PAGE_DOWN" commandId="org.tilewright.editor.lowerObjects" contextId="org.tilewright.editor.objectsOnCanvas"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="HOME" commandId="org.tilewright.editor.objectsToTop" contextId="org.tilewright.editor.objectsOnCanvas"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="END" commandId="org.tilewright.editor.objectsToBottom" contextId="org.tilewright.editor.objectsOnCanvas"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="ARROW_LEFT" commandId="org.tilewright.editor.nudgeLeft" contextId="org.tilewright.editor.objectsOnCanvas"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+ARROW_LEFT" commandId="org.tilewright.editor.nudgeFarLeft" contextId="org.tilewright.editor.objectsOnCanvas"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="ARROW_RIGHT" commandId="org.tilewright.editor.nudgeRight" contextId="org.tilewright.editor.objectsOnCanvas"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+ARROW_RIGHT" commandId="org.tilewright.editor.nudgeFarRight" contextId="org.tilewright.editor.objectsOnCanvas"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="ARROW_UP" commandId="org.tilewright.editor.nudgeUp" contextId="org.tilewright.editor.objectsOnCanvas"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+ARROW_UP" commandId="org.tilewright.editor.nudgeFarUp" contextId="org.tilewright.editor.objectsOnCanvas"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="ARROW_DOWN" commandId="org.tilewright.editor.nudgeDown" contextId="org.tilewright.editor.objectsOnCanvas"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+ARROW_DOWN" commandId="org.tilewright.editor.nudgeFarDown" contextId="org.tilewright.editor.objectsOnCanvas"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="S" commandId="org.tilewright.editor.selectTool" contextId="org.tilewright.editor.objects"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.tool" value="org.tilewright.selectObjects"/>
    </key>
    <key sequence="O" commandId="org.tilewright.editor.selectTool" contextId="org.tilewright.editor.objects"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.tool" value="org.tilewright.editPoints"/>
    </key>
    <key sequence="R" commandId="org.tilewright.editor.selectTool" contextId="org.tilewright.editor.objects"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.tool" value="org.tilewright.insertRectangle"/>
    </key>
    <key sequence="I" commandId="org.tilewright.editor.selectTool" contextId="org.tilewright.editor.objects"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.tool" value="org.tilewright.insertPoint"/>
    </key>
    <key sequence="C" commandId="org.tilewright.editor.selectTool" contextId="org.tilewright.editor.objects"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.tool" value="org.tilewright.insertEllipse"/>
    </key>
    <key sequence="M2+C" commandId="org.tilewright.editor.selectTool" contextId="org.tilewright.editor.objects"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.tool" value="org.tilewright.insertCapsule"/>
    </key>
    <key sequence="P" commandId="org.tilewright.editor.selectTool" contextId="org.tilewright.editor.objects"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.tool" value="org.tilewright.insertPolygon"/>
    </key>
    <key sequence="T" commandId="org.tilewright.editor.selectTool" contextId="org.tilewright.editor.objects"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.tool" value="org.tilewright.insertTile"/>
    </key>
    <key sequence="E" commandId="org.tilewright.editor.selectTool" contextId="org.tilewright.editor.objects"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.tool" value="org.tilewright.insertText"/>
    </key>
    <key sequence="V" commandId="org.tilewright.editor.selectTool" contextId="org.tilewright.editor.objects"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.tool" value="org.tilewright.insertTemplate"/>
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
    <menuContribution locationURI="menu:org.tilewright.menu.object">
      <command commandId="org.tilewright.editor.duplicateObjects" mnemonic="D"/>
      <menu label="Move to Layer" mnemonic="M">
        <dynamic id="org.tilewright.editor.objectLayers" class="org.tilewright.editor.tools.internal.ObjectLayersMenu"/>
      </menu>
      <menu label="Order" mnemonic="O">
        <command commandId="org.tilewright.editor.objectsToTop"/>
        <command commandId="org.tilewright.editor.raiseObjects"/>
        <command commandId="org.tilewright.editor.lowerObjects"/>
        <command commandId="org.tilewright.editor.objectsToBottom"/>
      </menu>
      <menu label="Align" mnemonic="A">
        <command commandId="org.tilewright.editor.alignLeft"/>
        <command commandId="org.tilewright.editor.alignCentre"/>
        <command commandId="org.tilewright.editor.alignRight"/>
        <command commandId="org.tilewright.editor.alignTop"/>
        <command commandId="org.tilewright.editor.alignMiddle"/>
        <command commandId="org.tilewright.editor.alignBottom"/>
        <command commandId="org.tilewright.editor.snapObjects"/>
      </menu>
      <menu label="Flip and Turn" mnemonic="F">
        <command commandId="org.tilewright.editor.flipHorizontally"/>
        <command commandId="org.tilewright.editor.flipVertically"/>
        <command commandId="org.tilewright.editor.turnRight"/>
        <command commandId="org.tilewright.editor.turnLeft"/>
      </menu>
      <command commandId="org.tilewright.editor.openOrClose" mnemonic="P"/>
      <separator name="templates" visible="true"/>
      <separator name="snapping" visible="true"/>
      <command commandId="org.tilewright.editor.snapToGrid" mnemonic="G" style="radio"/>
      <command commandId="org.tilewright.editor.snapToPixels" mnemonic="x" style="radio"/>
      <command commandId="org.tilewright.editor.snapToNothing" mnemonic="N" style="radio"/>
    </menuContribution>
    <menuContribution locationURI="popup:org.tilewright.editor.objects">
      <command commandId="org.eclipse.ui.edit.cut"/>
      <command commandId="org.eclipse.ui.edit.copy"/>
      <command commandId="org.eclipse.ui.edit.paste"/>
      <command commandId="org.eclipse.ui.edit.delete"/>
      <separator name="arrange" visible="true"/>
      <command commandId="org.tilewright.editor.duplicateObjects" mnemonic="D"/>
      <menu label="Move to Layer" mnemonic="M">
        <dynamic id="org.tilewright.editor.objectLayersPopup" class="org.tilewright.editor.tools.internal.ObjectLayersMenu"/>
      </menu>
      <menu label="Order" mnemonic="O">
        <command commandId="org.tilewright.editor.objectsToTop"/>
        <command commandId="org.tilewright.editor.raiseObjects"/>
        <command commandId="org.tilewright.editor.lowerObjects"/>
        <command commandId="org.tilewright.editor.objectsToBottom"/>
      </menu>
      <menu label="Align" mnemonic="A">
        <command commandId="org.tilewright.editor.alignLeft"/>
        <command commandId="org.tilewright.editor.alignCentre"/>
        <command commandId="org.tilewright.editor.alignRight"/>
        <command commandId="org.tilewright.editor.alignTop"/>
        <command commandId="org.tilewright.editor.alignMiddle"/>
        <command commandId="org.tilewright.editor.alignBottom"/>
        <command commandId="org.tilewright.editor.snapObjects"/>
      </menu>
      <menu label="Flip and Turn" mnemonic="F">
        <command commandId="org.tilewright.editor.flipHorizontally"/>
        <command commandId="org.tilewright.editor.flipVertically"/>
        <command commandId="org.tilewright.editor.turnRight"/>
        <command commandId="org.tilewright.editor.turnLeft"/>
      </menu>
      <command commandId="org.tilewright.editor.openOrClose" mnemonic="P"/>
      <separator name="templates" visible="true"/>
    </menuContribution>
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
