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
</plugin>
