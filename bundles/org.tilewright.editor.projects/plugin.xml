<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.views">
    <view id="org.tilewright.editor.projectFiles" name="Project" icon="icons/project.svg" category="org.tilewright.editor.views"
        class="org.tilewright.editor.projects.internal.ProjectView"/>
    <view id="org.tilewright.editor.problems" name="Problems" icon="icons/problems.svg" category="org.tilewright.editor.views"
        class="org.tilewright.editor.projects.internal.ProblemsView"/>
    <view id="org.tilewright.editor.search" name="Find and Replace" icon="icons/search.svg"
          category="org.tilewright.editor.views" class="org.tilewright.editor.projects.internal.SearchView"/>
    <view id="org.tilewright.editor.console" name="Console" icon="icons/command.svg" category="org.tilewright.editor.views"
        class="org.tilewright.editor.projects.internal.ConsoleView"/>
  </extension>

  <extension point="org.eclipse.ui.editors">
    <editor id="org.tilewright.editor.project" name="Project Editor" icon="icons/project.svg"
        class="org.tilewright.editor.projects.internal.ProjectEditor"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.tilewright.editor.newProject" name="New Project" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.projects.internal.ProjectHandler:NEW"/>
    <command id="org.tilewright.editor.openProject" name="Open Project" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.projects.internal.ProjectHandler:OPEN"/>
    <command id="org.tilewright.editor.closeProject" name="Close Project" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.projects.internal.ProjectHandler:CLOSE"/>
    <command id="org.tilewright.editor.editProject" name="Edit Classes, Enums and Commands" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.projects.internal.ProjectHandler:EDIT"/>
    <command id="org.tilewright.editor.findFile" name="Find File" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.projects.internal.ProjectHandler:FIND"/>
    <command id="org.tilewright.editor.findInMaps" name="Find and Replace" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.editor.projects.internal.ProjectHandler:SEARCH"/>
    <command id="org.tilewright.editor.runCommand" name="Run" categoryId="org.tilewright.editor.commands"
        defaultHandler="org.tilewright.editor.projects.internal.RunHandler">
      <commandParameter id="org.tilewright.editor.commandIndex" name="Command" optional="false"
          values="org.tilewright.editor.projects.internal.CommandsMenu"/>
    </command>
  </extension>

  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.tilewright.editor.editProject" icon="icons/class.svg"/>
    <image commandId="org.tilewright.editor.openProject" icon="icons/project.svg"/>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <key sequence="M1+M2+F" commandId="org.tilewright.editor.findInMaps"
         contextId="org.tilewright.editor.document" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+P" commandId="org.tilewright.editor.findFile" contextId="org.tilewright.editor.document"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.tilewright.menu.project?after=project">
      <command commandId="org.tilewright.editor.newProject" label="New Project…" mnemonic="N"/>
      <command commandId="org.tilewright.editor.openProject" label="Open Project…" mnemonic="O"/>
      <command commandId="org.tilewright.editor.closeProject" mnemonic="C"/>
      <command commandId="org.tilewright.editor.findFile" label="Find File…" mnemonic="F"/>
      <command commandId="org.tilewright.editor.findInMaps" mnemonic="R"/>
      <command commandId="org.tilewright.editor.editProject" label="Classes, Enums and Commands" mnemonic="E"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.menu.project?after=commands">
      <dynamic id="org.tilewright.editor.projectCommands" class="org.tilewright.editor.projects.internal.CommandsMenu"/>
    </menuContribution>
  </extension>
</plugin>
