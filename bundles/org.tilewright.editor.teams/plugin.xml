<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.views">
    <view id="org.tilewright.editor.conflicts" name="Conflicts" icon="icons/conflicts.svg"
          category="org.tilewright.editor.views" class="org.tilewright.editor.teams.internal.ConflictsView"/>
  </extension>

  <extension point="org.eclipse.ui.startup">
    <startup class="org.tilewright.editor.teams.internal.Startup"/>
  </extension>
</plugin>
