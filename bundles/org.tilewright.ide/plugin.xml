<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <!-- The priority is low, so that a guess from the name alone prefers any other type for .xml and .json. -->
  <extension point="org.eclipse.core.contenttype.contentTypes">
    <content-type id="org.tilewright.ide.xmlMap" name="Tiled Map (XML)" base-type="org.eclipse.core.runtime.xml"
                  file-extensions="tmx,xml" priority="low" describer="org.tilewright.ide.internal.XmlMapDescriber"/>
    <content-type id="org.tilewright.ide.json" name="Tiled JSON" base-type="org.eclipse.core.runtime.text"/>
    <content-type id="org.tilewright.ide.jsonMap" name="Tiled Map (JSON)" base-type="org.tilewright.ide.json"
                  file-extensions="tmj" default-charset="UTF-8"/>
    <content-type id="org.tilewright.ide.plainJsonMap" name="Tiled Map (.json)" base-type="org.tilewright.ide.jsonMap"
                  file-extensions="json" priority="low" describer="org.tilewright.ide.internal.JsonMapDescriber"/>
    <content-type id="org.tilewright.ide.xmlTileset" name="Tiled Tileset (XML)" base-type="org.eclipse.core.runtime.xml"
                  file-extensions="tsx" priority="low" describer="org.tilewright.ide.internal.XmlMapDescriber:tileset"/>
    <content-type id="org.tilewright.ide.jsonTileset" name="Tiled Tileset (JSON)" base-type="org.tilewright.ide.json"
                  file-extensions="tsj" default-charset="UTF-8"/>
    <content-type id="org.tilewright.ide.xmlTemplate" name="Tiled Template (XML)"
        base-type="org.eclipse.core.runtime.xml" file-extensions="tx"/>
    <content-type id="org.tilewright.ide.jsonTemplate" name="Tiled Template (JSON)" base-type="org.tilewright.ide.json"
        file-extensions="tj" default-charset="UTF-8"/>
    <content-type id="org.tilewright.ide.world" name="Tiled World" base-type="org.tilewright.ide.json"
        file-extensions="world" default-charset="UTF-8"/>
    <content-type id="org.tilewright.ide.rules" name="Tilewright Live Rules" base-type="org.tilewright.ide.json"
        file-extensions="tilerules" default-charset="UTF-8"/>
    <content-type id="org.tilewright.ide.project" name="Tiled Project" base-type="org.tilewright.ide.json"
        file-extensions="tiled-project" default-charset="UTF-8"/>
    <!-- No content matches this type. An IDE that has no type for JSON guesses it from the name, where it would otherwise
      guess a map and give every .json file our icon. The shallowest type wins a guess, so the IDE's own comes first.
    -->
    <content-type id="org.tilewright.ide.otherJson" name="Not a Map" base-type="org.tilewright.ide.json"
                  file-extensions="json" priority="low" describer="org.tilewright.ide.internal.NothingDescriber"/>
  </extension>

  <extension point="org.eclipse.ui.editors">
    <editorContentTypeBinding editorId="org.tilewright.editor.map" contentTypeId="org.tilewright.ide.xmlMap"/>
    <editorContentTypeBinding editorId="org.tilewright.editor.map" contentTypeId="org.tilewright.ide.jsonMap"/>
    <editorContentTypeBinding editorId="org.tilewright.editor.tileset" contentTypeId="org.tilewright.ide.xmlTileset"/>
    <editorContentTypeBinding editorId="org.tilewright.editor.tileset" contentTypeId="org.tilewright.ide.jsonTileset"/>
    <editorContentTypeBinding editorId="org.tilewright.editor.template" contentTypeId="org.tilewright.ide.xmlTemplate"/>
    <editorContentTypeBinding editorId="org.tilewright.editor.template" contentTypeId="org.tilewright.ide.jsonTemplate"/>
    <editorContentTypeBinding editorId="org.tilewright.editor.rules" contentTypeId="org.tilewright.ide.rules"/>
    <editorContentTypeBinding editorId="org.tilewright.editor.world" contentTypeId="org.tilewright.ide.world"/>
    <editorContentTypeBinding editorId="org.tilewright.editor.project" contentTypeId="org.tilewright.ide.project"/>
  </extension>

  <extension point="org.eclipse.compare.contentMergeViewers">
    <viewer id="org.tilewright.ide.mapCompare" label="Map Compare" extensions="tmx,tmj"
            class="org.tilewright.ide.internal.MapCompareViewers"/>
    <contentTypeBinding contentMergeViewerId="org.tilewright.ide.mapCompare" contentTypeId="org.tilewright.ide.xmlMap"/>
    <contentTypeBinding contentMergeViewerId="org.tilewright.ide.mapCompare" contentTypeId="org.tilewright.ide.jsonMap"/>
  </extension>

  <extension point="org.eclipse.core.runtime.adapters">
    <factory adaptableType="org.tilewright.editor.internal.MapEditor" class="org.tilewright.ide.internal.MapEditorSetup">
      <adapter type="org.tilewright.editor.internal.files.HostSetup"/>
    </factory>
  </extension>

  <extension id="org.tilewright.ide.problem" name="Map Problem" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <super type="org.eclipse.core.resources.textmarker"/>
    <persistent value="false"/>
  </extension>

  <extension point="org.eclipse.ui.perspectives">
    <perspective id="org.tilewright.ide.perspective" name="Tilewright" class="org.tilewright.ide.internal.IdePerspective"
                 icon="platform:/plugin/org.tilewright.editor/icons/map.svg">
      <description>Edit tile maps, with their layers and tilesets.</description>
    </perspective>
  </extension>

  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="org.tilewright.ide.mapInFront">
      <with variable="activeEditor">
        <instanceof value="org.tilewright.editor.internal.DocumentEditor"/>
      </with>
    </definition>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.eclipse.ui.main.menu?after=additions">
      <menu id="org.tilewright.menu.map" label="Map" mnemonic="M">
        <visibleWhen checkEnabled="false"><reference definitionId="org.tilewright.ide.mapInFront"/></visibleWhen>
        <separator name="submenus" visible="true"/>
        <menu id="org.tilewright.menu.tools" label="Tools" mnemonic="s">
          <dynamic id="org.tilewright.ide.tools" class="org.tilewright.editor.internal.commands.ServiceItems$ToolsMenu"/>
          <separator name="options" visible="true"/>
        </menu>
        <menu id="org.tilewright.menu.edit" label="Edit" mnemonic="i">
          <separator name="editing"/>
        </menu>
        <menu id="org.tilewright.menu.layer" label="Layer" mnemonic="L"/>
        <menu id="org.tilewright.menu.object" label="Object" mnemonic="O"/>
        <menu id="org.tilewright.menu.tileset" label="Tileset" mnemonic="T"/>
        <menu id="org.tilewright.menu.project" label="Project" mnemonic="j">
          <separator name="project"/>
          <separator name="worlds" visible="true"/>
          <separator name="commands" visible="true"/>
        </menu>
        <menu id="org.tilewright.menu.view" label="View" mnemonic="V">
          <dynamic id="org.tilewright.ide.overlays" class="org.tilewright.editor.internal.commands.ServiceItems$OverlaysMenu"/>
          <separator name="zoom" visible="true"/>
          <command commandId="org.tilewright.editor.zoomIn" mnemonic="I"/>
          <command commandId="org.tilewright.editor.zoomOut" mnemonic="O"/>
          <command commandId="org.tilewright.editor.zoomActual" mnemonic="A"/>
          <command commandId="org.tilewright.editor.zoomFit" mnemonic="F"/>
          <separator name="renderer" visible="true"/>
          <menu id="org.tilewright.ide.renderersMenu" label="Renderer" mnemonic="R">
            <dynamic id="org.tilewright.ide.renderers" class="org.tilewright.editor.internal.commands.ServiceItems$RenderersMenu"/>
          </menu>
          <menu id="org.tilewright.ide.panelsMenu" label="Panels" mnemonic="P">
            <dynamic id="org.tilewright.ide.views" class="org.tilewright.editor.internal.views.OwnViews"/>
            <dynamic id="org.tilewright.ide.panels" class="org.tilewright.editor.internal.views.PanelsMenu"/>
          </menu>
          <command commandId="org.tilewright.editor.togglePanels" mnemonic="H"/>
        </menu>
        <separator name="file" visible="true"/>
        <command commandId="org.tilewright.editor.reload" mnemonic="d"/>
        <command commandId="org.tilewright.editor.export" mnemonic="x"/>
        <command commandId="org.tilewright.editor.exportAs" label="Export As…"/>
        <command commandId="org.tilewright.editor.exportImage" label="Export as Image…"/>
        <command commandId="org.tilewright.editor.findCommand" label="Find Command…" mnemonic="F"/>
        <separator name="additions" visible="true"/>
      </menu>
    </menuContribution>

    <menuContribution locationURI="menu:file?after=import.ext">
      <command commandId="org.tilewright.editor.import" label="Import LDtk Project…" mnemonic="k"/>
    </menuContribution>

    <menuContribution locationURI="toolbar:org.eclipse.ui.main.toolbar?after=additions">
      <toolbar id="org.tilewright.ide.toolBar" label="Map Tools">
        <control id="org.tilewright.ide.toolButtons" class="org.tilewright.editor.internal.commands.ServiceItems$ToolButtons">
          <visibleWhen checkEnabled="false"><reference definitionId="org.tilewright.ide.mapInFront"/></visibleWhen>
        </control>
      </toolbar>
      <toolbar id="org.tilewright.ide.viewBar" label="Map View">
        <command commandId="org.tilewright.editor.toggleOverlay" style="toggle" tooltip="Grid" icon="platform:/plugin/org.tilewright.editor/icons/grid.svg">
          <parameter name="org.tilewright.editor.overlay" value="org.tilewright.grid"/>
          <visibleWhen checkEnabled="false"><reference definitionId="org.tilewright.ide.mapInFront"/></visibleWhen>
        </command>
        <command commandId="org.tilewright.editor.zoomFit">
          <visibleWhen checkEnabled="false"><reference definitionId="org.tilewright.ide.mapInFront"/></visibleWhen>
        </command>
        <command commandId="org.tilewright.editor.export">
          <visibleWhen checkEnabled="false"><reference definitionId="org.tilewright.ide.mapInFront"/></visibleWhen>
        </command>
      </toolbar>
    </menuContribution>
  </extension>
</plugin>
