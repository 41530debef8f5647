<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.tilewright.feature" label="Tilewright" version="0.1.0.qualifier" provider-name="Tilewright">
  <description>The map editor, and the libraries that an Eclipse workbench lacks.</description>
  <plugin id="org.tilewright.model" version="0.0.0"/>
  <plugin id="org.tilewright.registry" version="0.0.0"/>
  <plugin id="org.tilewright.accelerator" version="0.0.0"/>
  <plugin id="org.tilewright.formats" version="0.0.0"/>
  <plugin id="org.tilewright.formats.tiled" version="0.0.0"/>
  <plugin id="org.tilewright.formats.ldtk" version="0.0.0"/>
  <plugin id="org.tilewright.compare" version="0.0.0"/>
  <plugin id="org.tilewright.documents" version="0.0.0"/>
  <plugin id="org.tilewright.project" version="0.0.0"/>
  <plugin id="org.tilewright.render" version="0.0.0"/>
  <plugin id="org.tilewright.render.gl" version="0.0.0"/>
  <plugin id="org.tilewright.tools" version="0.0.0"/>
  <plugin id="org.tilewright.rules" version="0.0.0"/>
  <plugin id="org.tilewright.overlays" version="0.0.0"/>
  <plugin id="org.tilewright.editor" version="0.0.0"/>
  <plugin id="org.tilewright.editor.tools" version="0.0.0"/>
  <plugin id="org.tilewright.editor.tilesets" version="0.0.0"/>
  <plugin id="org.tilewright.editor.maps" version="0.0.0"/>
  <plugin id="org.tilewright.editor.objects" version="0.0.0"/>
  <plugin id="org.tilewright.editor.properties" version="0.0.0"/>
  <plugin id="org.tilewright.editor.projects" version="0.0.0"/>
  <plugin id="org.tilewright.editor.worlds" version="0.0.0"/>
  <plugin id="org.tilewright.editor.rules" version="0.0.0"/>
  <plugin id="org.tilewright.editor.teams" version="0.0.0"/>
  <plugin id="com.fasterxml.jackson.core.jackson-core" version="0.0.0"/>
  <plugin id="com.fasterxml.woodstox.woodstox-core" version="0.0.0"/>
  <plugin id="stax2-api" version="0.0.0"/>
  <plugin id="com.github.luben.zstd-jni" version="0.0.0"/>
  <plugin id="org.jctools.core" version="0.0.0"/>
  <plugin id="org.lwjgl.lwjgl" version="0.0.0"/>
  <plugin id="org.lwjgl.lwjgl-opengl" version="0.0.0"/>
  <plugin id="org.lwjgl.lwjgl.linux.x86_64" os="linux" arch="x86_64" version="0.0.0"/>
  <plugin id="org.lwjgl.lwjgl.linux.aarch64" os="linux" arch="aarch64" version="0.0.0"/>
  <plugin id="org.lwjgl.lwjgl.win32.x86_64" os="win32" arch="x86_64" version="0.0.0"/>
  <plugin id="org.lwjgl.lwjgl.macosx.x86_64" os="macosx" arch="x86_64" version="0.0.0"/>
  <plugin id="org.lwjgl.lwjgl.macosx.aarch64" os="macosx" arch="aarch64" version="0.0.0"/>
  <plugin id="org.lwjgl.lwjgl-opengl.linux.x86_64" os="linux" arch="x86_64" version="0.0.0"/>
  <plugin id="org.lwjgl.lwjgl-opengl.linux.aarch64" os="linux" arch="aarch64" version="0.0.0"/>
  <plugin id="org.lwjgl.lwjgl-opengl.win32.x86_64" os="win32" arch="x86_64" version="0.0.0"/>
  <plugin id="org.lwjgl.lwjgl-opengl.macosx.x86_64" os="macosx" arch="x86_64" version="0.0.0"/>
  <plugin id="org.lwjgl.lwjgl-opengl.macosx.aarch64" os="macosx" arch="aarch64" version="0.0.0"/>
</feature>
