<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.tilewright.standalone" label="Tilewright Standalone" version="0.1.0.qualifier" provider-name="Tilewright">
  <description>The application, its command line, its example, and the platform that they run on.</description>
  <plugin id="org.tilewright.extensions" version="0.0.0"/>
  <plugin id="org.tilewright.cli" version="0.0.0"/>
  <plugin id="org.tilewright.app" version="0.0.0"/>
  <plugin id="org.eclipse.osgi" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.launcher" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.simpleconfigurator" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.event" version="0.0.0"/>
  <plugin id="org.eclipse.core.runtime" version="0.0.0"/>
  <plugin id="org.eclipse.ui" version="0.0.0"/>
  <plugin id="org.eclipse.ui.themes" version="0.0.0"/>
  <plugin id="org.eclipse.swt.svg" version="0.0.0"/>
  <plugin id="org.apache.felix.scr" version="0.0.0"/>
  <plugin id="org.apache.batik.css" version="0.0.0"/>
  <plugin id="org.apache.batik.util" version="0.0.0"/>
  <plugin id="org.apache.batik.i18n" version="0.0.0"/>
  <plugin id="org.apache.batik.constants" version="0.0.0"/>
  <plugin id="org.apache.xmlgraphics.commons" version="0.0.0"/>
  <plugin id="org.w3c.css.sac" version="0.0.0"/>
  <plugin id="org.eclipse.e4.ui.swt.gtk" os="linux" version="0.0.0"/>
  <plugin id="org.eclipse.e4.ui.swt.win32" os="win32" version="0.0.0"/>
  <plugin id="org.eclipse.e4.ui.workbench.renderers.swt.cocoa" os="macosx" version="0.0.0"/>
  <plugin id="org.eclipse.swt.gtk.linux.x86_64" os="linux" ws="gtk" arch="x86_64" version="0.0.0"/>
  <plugin id="org.eclipse.swt.gtk.linux.aarch64" os="linux" ws="gtk" arch="aarch64" version="0.0.0"/>
  <plugin id="org.eclipse.swt.win32.win32.x86_64" os="win32" ws="win32" arch="x86_64" version="0.0.0"/>
  <plugin id="org.eclipse.swt.cocoa.macosx.x86_64" os="macosx" ws="cocoa" arch="x86_64" version="0.0.0"/>
  <plugin id="org.eclipse.swt.cocoa.macosx.aarch64" os="macosx" ws="cocoa" arch="aarch64" version="0.0.0"/>
</feature>
