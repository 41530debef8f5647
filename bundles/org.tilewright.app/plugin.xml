<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension id="application" point="org.eclipse.core.runtime.applications">
    <application>
      <run class="org.tilewright.app.EditorApplication"/>
    </application>
  </extension>

  <extension id="product" point="org.eclipse.core.runtime.products">
    <product application="org.tilewright.app.application" name="Tilewright">
      <property name="appName" value="Tilewright"/>
      <property name="windowImages"
                value="icons/tilewright-16.png,icons/tilewright-32.png,icons/tilewright-64.png,icons/tilewright-256.png"/>
      <property name="aboutImage" value="icons/tilewright-128.png"/>
      <property name="aboutText"
                value="Tilewright {0}&#10;&#10;A 2D tile map editor for Tiled maps.&#10;&#10;Built on Eclipse and LWJGL. See THIRD-PARTY-NOTICES.txt."/>
      <property name="cssTheme" value="org.eclipse.e4.ui.css.theme.e4_dark"/>
      <property name="applicationCSSResources" value="platform:/plugin/org.eclipse.ui.themes/images/"/>
      <property name="preferenceCustomization" value="plugin_customization.ini"/>
    </product>
  </extension>

  <extension point="org.eclipse.e4.ui.css.swt.theme">
    <stylesheet uri="css/common.css">
      <themeid refid="org.eclipse.e4.ui.css.theme.e4_dark"/>
      <themeid refid="org.eclipse.e4.ui.css.theme.e4_default"/>
    </stylesheet>
    <stylesheet uri="css/light.css">
      <themeid refid="org.eclipse.e4.ui.css.theme.e4_default"/>
    </stylesheet>
    <stylesheet uri="css/dark.css">
      <themeid refid="org.eclipse.e4.ui.css.theme.e4_dark"/>
    </stylesheet>
  </extension>

  <extension point="org.eclipse.ui.perspectives">
    <perspective id="org.tilewright.app.perspective" name="Map" class="org.tilewright.app.MapPerspective"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.tilewright.app.openExample" name="Open the Example" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.app.WindowHandler"/>
    <command id="org.tilewright.app.reopenClosed" name="Reopen Closed File" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.app.WindowHandler"/>
    <command id="org.tilewright.app.resetLayout" name="Reset Layout" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.app.WindowHandler"/>
    <command id="org.tilewright.app.theme" name="Theme" categoryId="org.tilewright.editor.commands"
             defaultHandler="org.tilewright.app.ThemeHandler">
      <commandParameter id="org.tilewright.app.theme" name="Theme" optional="false" values="org.tilewright.app.ThemeHandler$Names"/>
    </command>
  </extension>

  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.tilewright.app.openExample" icon="platform:/plugin/org.tilewright.editor/icons/map.svg"/>
  </extension>

  <!-- These keys work with no map open. A scheme of our own lets them take the place of the platform's. -->
  <extension point="org.eclipse.ui.bindings">
    <scheme id="org.tilewright.app.keys" name="Tilewright" parentId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+N" commandId="org.tilewright.editor.newMap" schemeId="org.tilewright.app.keys"/>
    <key sequence="M1+O" commandId="org.tilewright.editor.open" schemeId="org.tilewright.app.keys"/>
    <key sequence="M1+M2+S" commandId="org.eclipse.ui.file.saveAs" schemeId="org.tilewright.app.keys"/>
    <key sequence="M1+R" commandId="org.tilewright.editor.reload" schemeId="org.tilewright.app.keys"/>
    <key sequence="M1+E" commandId="org.tilewright.editor.export" schemeId="org.tilewright.app.keys"/>
    <key sequence="M1+M2+E" commandId="org.tilewright.editor.exportAs" schemeId="org.tilewright.app.keys"/>
    <key sequence="M1+M2+T" commandId="org.tilewright.app.reopenClosed" schemeId="org.tilewright.app.keys"/>
    <key sequence="M1+P" commandId="org.tilewright.editor.findFile" schemeId="org.tilewright.app.keys"/>
    <key sequence="M1+M2+F" commandId="org.tilewright.editor.findInMaps" schemeId="org.tilewright.app.keys"/>
    <key sequence="M1+Q" commandId="org.eclipse.ui.file.exit" schemeId="org.tilewright.app.keys"/>
    <key sequence="M1+M2+P" commandId="org.tilewright.editor.findCommand" schemeId="org.tilewright.app.keys"/>
    <key sequence="M1+," commandId="org.eclipse.ui.window.preferences" schemeId="org.tilewright.app.keys"/>
    <key sequence="CTRL+TAB" commandId="org.tilewright.editor.nextDocument" schemeId="org.tilewright.app.keys"/>
    <key sequence="CTRL+M2+TAB" commandId="org.tilewright.editor.previousDocument" schemeId="org.tilewright.app.keys"/>
    <!-- On macOS these step through the words of a text field, so there they rest with the map's keys. -->
    <key sequence="M3+ARROW_RIGHT" commandId="org.tilewright.editor.nextDocument" schemeId="org.tilewright.app.keys"
        platform="gtk"/>
    <key sequence="M3+ARROW_RIGHT" commandId="org.tilewright.editor.nextDocument" schemeId="org.tilewright.app.keys"
        platform="win32"/>
    <key sequence="M3+ARROW_RIGHT" commandId="org.tilewright.editor.nextDocument" schemeId="org.tilewright.app.keys"
        platform="cocoa" contextId="org.tilewright.editor.context"/>
    <key sequence="M3+ARROW_LEFT" commandId="org.tilewright.editor.previousDocument" schemeId="org.tilewright.app.keys"
        platform="gtk"/>
    <key sequence="M3+ARROW_LEFT" commandId="org.tilewright.editor.previousDocument" schemeId="org.tilewright.app.keys"
        platform="win32"/>
    <key sequence="M3+ARROW_LEFT" commandId="org.tilewright.editor.previousDocument" schemeId="org.tilewright.app.keys"
        platform="cocoa" contextId="org.tilewright.editor.context"/>
  </extension>

  <extension point="org.eclipse.ui.editors">
    <editor id="org.tilewright.app.start" name="Start" icon="icons/tilewright-16.png" class="org.tilewright.app.StartPage"/>
  </extension>

  <extension point="org.eclipse.ui.preferencePages">
    <page id="org.tilewright.preferences.keys" name="Keys" category="org.tilewright.preferences"
          class="org.eclipse.ui.ExtensionFactory:newKeysPreferencePage"/>
  </extension>

  <!-- An activity that is never enabled keeps the platform's commands off the Keys page, but for those in our menus. -->
  <extension point="org.eclipse.ui.activities">
    <activity id="org.tilewright.app.unusedCommands" name="Unused Commands"/>
    <activityPatternBinding activityId="org.tilewright.app.unusedCommands"
        pattern="org\.eclipse\.(?!ui\.(file\.(save|saveAs|saveAll|close|closeAll|exit)|edit\.(undo|redo|cut|copy|paste|delete|selectAll)|window\.preferences|help\.aboutAction)$)[^/]*"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.eclipse.ui.main.menu">
      <menu id="org.tilewright.menu.file" label="File" mnemonic="F">
        <separator name="new"/>
        <separator name="open" visible="true"/>
        <command commandId="org.tilewright.editor.open" label="Open…" mnemonic="O"/>
        <menu id="recent" label="Recent Files" mnemonic="R">
          <dynamic id="org.tilewright.app.recent" class="org.tilewright.app.RecentMenu"/>
        </menu>
        <command commandId="org.tilewright.app.reopenClosed" mnemonic="p"/>
        <separator name="save" visible="true"/>
        <command commandId="org.eclipse.ui.file.save" mnemonic="S" icon="platform:/plugin/org.tilewright.editor/icons/save.svg"/>
        <command commandId="org.eclipse.ui.file.saveAs" label="Save As…" mnemonic="A" icon="platform:/plugin/org.tilewright.editor/icons/save.svg"/>
        <command commandId="org.eclipse.ui.file.saveAll" mnemonic="v" icon="platform:/plugin/org.tilewright.editor/icons/save-all.svg"/>
        <command commandId="org.tilewright.editor.reload" mnemonic="d"/>
        <separator name="export" visible="true"/>
        <command commandId="org.tilewright.editor.import" label="Import…" mnemonic="I"/>
        <command commandId="org.tilewright.editor.export" mnemonic="E"/>
        <command commandId="org.tilewright.editor.exportAs" label="Export As…" mnemonic="x"/>
        <command commandId="org.tilewright.editor.exportImage" label="Export as Image…" mnemonic="g"/>
        <separator name="close" visible="true"/>
        <command commandId="org.eclipse.ui.file.close" mnemonic="C"/>
        <command commandId="org.eclipse.ui.file.closeAll" mnemonic="l"/>
        <command commandId="org.eclipse.ui.file.exit" label="Quit" mnemonic="Q"/>
      </menu>
      <menu id="org.tilewright.menu.edit" label="Edit" mnemonic="E">
        <command commandId="org.eclipse.ui.edit.undo" icon="platform:/plugin/org.tilewright.editor/icons/undo.svg"/>
        <command commandId="org.eclipse.ui.edit.redo" icon="platform:/plugin/org.tilewright.editor/icons/redo.svg"/>
        <!-- Not "additions": what is added there may be placed before this menu's own items exist. -->
        <separator name="editing" visible="true"/>
        <separator name="preferences" visible="true"/>
        <command commandId="org.eclipse.ui.window.preferences" id="preferences.item" label="Preferences…" mnemonic="f"/>
      </menu>
      <menu id="org.tilewright.menu.view" label="View" mnemonic="V">
        <dynamic id="org.tilewright.app.overlays" class="org.tilewright.editor.internal.commands.ServiceItems$OverlaysMenu"/>
        <separator name="zoom" visible="true"/>
        <command commandId="org.tilewright.editor.zoomIn" mnemonic="I"/>
        <command commandId="org.tilewright.editor.zoomOut" mnemonic="O"/>
        <command commandId="org.tilewright.editor.zoomActual" mnemonic="A"/>
        <command commandId="org.tilewright.editor.zoomFit" mnemonic="F"/>
        <separator name="renderer" visible="true"/>
        <menu id="renderers" label="Renderer" mnemonic="R">
          <dynamic id="org.tilewright.app.renderers" class="org.tilewright.editor.internal.commands.ServiceItems$RenderersMenu"/>
        </menu>
        <menu id="themes" label="Theme" mnemonic="T">
          <command commandId="org.tilewright.app.theme" label="Dark" mnemonic="D" style="radio">
            <parameter name="org.tilewright.app.theme" value="org.eclipse.e4.ui.css.theme.e4_dark"/>
          </command>
          <command commandId="org.tilewright.app.theme" label="Light" mnemonic="L" style="radio">
            <parameter name="org.tilewright.app.theme" value="org.eclipse.e4.ui.css.theme.e4_default"/>
          </command>
        </menu>
        <separator name="window" visible="true"/>
        <menu id="panels" label="Panels" mnemonic="P">
          <dynamic id="org.tilewright.app.views" class="org.tilewright.editor.internal.views.OwnViews"/>
          <dynamic id="org.tilewright.app.panels" class="org.tilewright.editor.internal.views.PanelsMenu"/>
        </menu>
        <command commandId="org.tilewright.editor.togglePanels" mnemonic="H"/>
        <command commandId="org.tilewright.app.resetLayout" mnemonic="L"/>
        <separator name="documents" visible="true"/>
        <command commandId="org.tilewright.editor.nextDocument" mnemonic="N"/>
        <command commandId="org.tilewright.editor.previousDocument" mnemonic="v"/>
      </menu>
      <menu id="org.tilewright.menu.map" label="Map" mnemonic="M"/>
      <menu id="org.tilewright.menu.layer" label="Layer" mnemonic="L"/>
      <menu id="org.tilewright.menu.object" label="Object" mnemonic="O"/>
      <menu id="org.tilewright.menu.tileset" label="Tileset" mnemonic="s"/>
      <menu id="org.tilewright.menu.tools" label="Tools" mnemonic="T">
        <dynamic id="org.tilewright.app.tools" class="org.tilewright.editor.internal.commands.ServiceItems$ToolsMenu"/>
        <separator name="options" visible="true"/>
      </menu>
      <menu id="org.tilewright.menu.project" label="Project" mnemonic="P">
        <separator name="project"/>
        <separator name="worlds" visible="true"/>
        <separator name="commands" visible="true"/>
      </menu>
      <menu id="extensions" label="Extensions" mnemonic="x">
        <dynamic id="org.tilewright.app.extensions" class="org.tilewright.app.ExtensionsMenu"/>
      </menu>
      <menu id="help" label="Help" mnemonic="H">
        <command commandId="org.tilewright.editor.findCommand" label="Find Command…" mnemonic="F"/>
        <command commandId="org.tilewright.app.openExample" mnemonic="E"/>
        <command commandId="org.eclipse.ui.help.aboutAction" id="about" label="About Tilewright" mnemonic="A"/>
      </menu>
    </menuContribution>

    <menuContribution locationURI="toolbar:org.tilewright.app.fileBar">
      <command commandId="org.tilewright.editor.newMap"/>
      <command commandId="org.tilewright.editor.open"/>
      <command commandId="org.eclipse.ui.file.save" id="org.tilewright.app.save" tooltip="Save"
               icon="platform:/plugin/org.tilewright.editor/icons/save.svg"
               disabledIcon="platform:/plugin/org.tilewright.editor/icons/save-disabled.svg"/>
      <command commandId="org.eclipse.ui.edit.undo" id="org.tilewright.app.undo" tooltip="Undo"
               icon="platform:/plugin/org.tilewright.editor/icons/undo.svg"
               disabledIcon="platform:/plugin/org.tilewright.editor/icons/undo-disabled.svg"/>
      <command commandId="org.eclipse.ui.edit.redo" id="org.tilewright.app.redo" tooltip="Redo"
               icon="platform:/plugin/org.tilewright.editor/icons/redo.svg"
               disabledIcon="platform:/plugin/org.tilewright.editor/icons/redo-disabled.svg"/>
    </menuContribution>
    <menuContribution locationURI="toolbar:org.tilewright.app.toolBar">
      <control id="org.tilewright.app.toolButtons"
               class="org.tilewright.editor.internal.commands.ServiceItems$ToolButtons"/>
    </menuContribution>
    <menuContribution locationURI="toolbar:org.tilewright.app.viewBar">
      <command commandId="org.tilewright.editor.toggleOverlay" style="toggle" tooltip="Grid" icon="platform:/plugin/org.tilewright.editor/icons/grid.svg">
        <parameter name="org.tilewright.editor.overlay" value="org.tilewright.grid"/>
      </command>
      <command commandId="org.tilewright.editor.zoomOut"/>
      <command commandId="org.tilewright.editor.zoomIn"/>
      <command commandId="org.tilewright.editor.zoomFit"/>
    </menuContribution>

    <menuContribution locationURI="toolbar:org.eclipse.ui.trim.status">
      <toolbar id="org.tilewright.app.statusBar">
        <control id="org.tilewright.app.problems" class="org.tilewright.editor.projects.internal.ProblemCount"/>
        <control id="org.tilewright.app.status" class="org.tilewright.editor.internal.commands.StatusBar"/>
      </toolbar>
    </menuContribution>
  </extension>
</plugin>
