<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension id="application" point="org.eclipse.core.runtime.applications">
    <application>
      <run class="org.tilewright.cli.internal.CliApplication"/>
    </application>
  </extension>
</plugin>
