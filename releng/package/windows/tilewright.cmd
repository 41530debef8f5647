@echo off
rem Starts the editor or runs a command; see --help. Keep it in step with the tilewright shell script.
rem It jumps and has no blocks, because a bracket in a folder's name would end one.
setlocal EnableExtensions DisableDelayedExpansion
set "NoDefaultCurrentDirectoryInExePath=1"
for %%d in ("%~dp0.") do set "product=%%~fd"

rem A first argument that looks like a file is one; any other word or option is for the command line.
set "first=%~1"
if not defined first set "first=."
set "windowed="
if not "%first:.=%"=="%first%" set "windowed=true"
if not "%first:\=%"=="%first%" set "windowed=true"
if not "%first:/=%"=="%first%" set "windowed=true"
if "%first:~0,1%"=="-" set "windowed="

if defined JAVA_HOME set "PATH=%JAVA_HOME%\bin;%PATH%"
set "version="
for /f "tokens=4" %%v in ('java -fullversion 2^>^&1 ^| findstr /c:"full version"') do set "version=%%~v"
if not defined version goto no_java
for /f "delims=.+-" %%m in ("%version%") do if %%m LSS 17 goto old_java

set "own=%LOCALAPPDATA%\Tilewright"
if defined TILEWRIGHT_HOME for %%d in ("%TILEWRIGHT_HOME%\.") do set "own=%%~fd"
mkdir "%own%\cache" 2>nul
if not exist "%own%\cache\" goto no_folder

rem Equinox caches what it learns of the bundles, so each build gets a cache of its own.
for %%j in ("%product%\plugins\org.tilewright.app_*.jar") do set "cache=%own%\cache\equinox-%%~nj"
for %%j in ("%product%\plugins\org.eclipse.equinox.launcher_*.jar") do set "launcher=%%~fj"
set options=--enable-native-access=ALL-UNNAMED "-Dtilewright.home=%own%" "-Dtilewright.script=%~f0" ^
 "-Dosgi.sharedConfiguration.area=%product%\configuration" -Dosgi.configuration.cascaded=true ^
 "-Dorg.lwjgl.system.SharedLibraryExtractPath=%cache%\lwjgl" -jar "%launcher%" -configuration "%cache%"

if defined windowed goto editor
java %options% -application org.tilewright.cli.application -data @none %*
exit /b %ERRORLEVEL%

:editor
start "" javaw %options% -data "%own%\workspace" %*
exit /b 0

:no_java
>&2 echo tilewright: Java 17 or newer is needed, and java was not found. Install it, or set JAVA_HOME to its folder.
goto fail

:old_java
>&2 echo tilewright: Java 17 or newer is needed, and java is version %version%. Install it, or set JAVA_HOME to its folder.
goto fail

:no_folder
>&2 echo tilewright: Cannot write to "%own%"; set TILEWRIGHT_HOME to a folder for Tilewright's own files.

:fail
rem After a double click, the console would close before anyone could read it.
if defined windowed pause
exit /b 2
