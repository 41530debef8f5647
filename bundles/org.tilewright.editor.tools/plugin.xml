<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.commands">
    <command id="org.tilewright.editor.cancel" name="Cancel Tool" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.tools.internal.CancelHandler"/>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <key sequence="ESC" commandId="org.tilewright.editor.cancel"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="B" commandId="org.tilewright.editor.selectTool"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.tool" value="org.tilewright.stamp"/>
    </key>
    <key sequence="F" commandId="org.tilewright.editor.selectTool"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.tool" value="org.tilewright.bucket"/>
    </key>
    <key sequence="E" commandId="org.tilewright.editor.selectTool"
         contextId="org.tilewright.editor.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="org.tilewright.editor.tool" value="org.tilewright.eraser"/>
    </key>
  </extension>
</plugin>
